"""The standings as a race: a lane for each seat, with a pawn that runs when points come."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from truhla.games.dice.common.scenes.outdoors import chequers, snail
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment, Player
from truhla.scenes.palette import ACCENT, BOARD, CARD, HIGHLIGHT, INK, PENCIL, SEATS, faded
from truhla.scenes.props.pawn import pawn
from truhla.scenes.props.seats import likeness
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, line, rect, text
from truhla.text import number

HEADING = 26
FOOT = 5
_TWO_LINES = 43
"""From this height on, a lane has its words above its road."""
_REMARK = 54
_SCORE = 42
_NAME_SHARE = 0.37
"""The most of a lane that names take, where they are beside the road."""
_LETTER = 7.2
_BEFORE_NAME = 15
_PAWN_HEIGHT = 62
_LARGEST_PAWN = 0.72
_SHELL = "#a9773f"
_RUN_MS = 420
_MOST_STEPS = 12


class Lane(NamedTuple):
    name: str
    look: int | None
    """None for the pacemaker that someone who plays alone runs against."""
    score: str
    way: float
    """From 0 at the start to 1 at the flag."""
    remark: str = ""
    """How the round has gone."""
    best: bool = False
    out: bool = False
    lit: bool = False
    picture: str = ""


def seat_lane(at: Moment[Any], seat: int, score: int, way: float, remark: str) -> Lane:
    player = at.players[seat]
    lit = seat in at.winners if at.over else seat == at.turn
    return Lane(
        player.name, player.look, number(score), way, remark, lit=lit, picture=player.picture
    )


def lane_boxes(box: Box, count: int) -> list[Box]:
    return box.cut_top(HEADING)[1].cut_bottom(FOOT)[1].inset(5, 0).rows(count)


def race(scene: Scene, box: Box, title: str, news: str, lanes: Sequence[Lane], steps: int) -> None:
    """`steps` marks the road off in equal parts, where it is run in whole steps."""
    scene.draw("race", box, [rect(box, CARD, 12, shadow=3)], layer=-1)
    heading = box.cut_top(HEADING)[0].inset(12, 0).shifted(dy=2)
    room = heading.width * (0.33 if news else 1)
    shapes = [text(title, heading.at(0, 0.5), 14, INK, font="display", align="left", fit=room)]
    if news:
        end, rest = heading.at(1, 0.5), heading.width - room - 4
        shapes.append(text(news, end, 13, ACCENT, font="bold", align="right", fit=rest))
    scene.draw("race-title", heading, shapes)
    scene.describe(f"{title}. {news}" if news else title)
    names = _BEFORE_NAME + 8 + _LETTER * max(len(lane.name) for lane in lanes)
    names = min(names, box.width * _NAME_SHARE)
    for nth, (lane, strip) in enumerate(zip(lanes, lane_boxes(box, len(lanes)), strict=True)):
        words, road = _parts(strip, names)
        scene.draw(f"lane-{nth}", strip, _words(lane, strip, words, names))
        size = min(_LARGEST_PAWN, road.height / _PAWN_HEIGHT)
        start, tall = road.at(0, 0.5).shifted(dy=size * 15), max(18, size * 46)
        scene.put(f"road-{nth}", _road(road.width, tall, lane.look, steps), start)
        spot = start.shifted(_along(road.width, tall, min(1, max(0, lane.way))), -size)
        figure = snail(_SHELL) if lane.look is None else pawn(lane.look)
        alpha = 0.45 if lane.out else 1
        runner = scene.put(f"runner-{nth}", figure, spot, size, alpha=alpha, layer=1)
        if scene.clock:
            runner.starts(scene.clock).lands(_RUN_MS)
        scene.describe(", ".join(filter(None, (f"{lane.name}: {lane.score}", lane.remark))))


def _parts(strip: Box, names: float) -> tuple[Box, Box]:
    """The line of words, and the road."""
    inner = strip.inset(7, 0)
    if strip.height >= _TWO_LINES:
        return inner.inset(0, 1.5).cut_top(max(18, strip.height * 0.36))
    beside_name = inner.cut_left(names)[1]
    return inner, beside_name.cut_right(_REMARK + _SCORE + 5)[1]


def _words(lane: Lane, strip: Box, row: Box, names: float) -> Iterator[Shape]:
    roomy = strip.height >= _TWO_LINES
    size = min(17, strip.height * 0.31) if roomy else 13
    ink = PENCIL if lane.out or lane.look is None else INK
    if lane.lit:
        yield rect(strip.inset(0, 0.5), faded(HIGHLIGHT, 0.42), 8)
    score, rest = row.cut_right(54 if roomy else _SCORE)
    remark, rest = rest.cut_right(_REMARK + 14 * roomy)
    if lane.look is not None:
        yield likeness(
            Player(lane.name, 0, lane.look, picture=lane.picture),
            row.at(0, 0.5).shifted(4),
            6,
            grow=3.5,
            bare=True,
        )
    room = (rest.width if roomy else names) - _BEFORE_NAME - 3
    start = row.at(0, 0.5).shifted(_BEFORE_NAME)
    yield text(lane.name, start, size, ink, font="display", align="left", fit=room)
    end = score.at(1, 0.5)
    yield text(
        lane.score,
        end,
        size + (4 if roomy else 2),
        ink,
        font="display",
        align="right",
        fit=score.width - 3,
    )
    if lane.remark:
        pill = remark.centre.box(remark.width, 17)
        yield rect(pill, HIGHLIGHT if lane.best else faded(PENCIL, 0.12), 9)
        colour = ACCENT if lane.out else INK
        yield text(lane.remark, pill.centre, 12, colour, font="bold", fit=pill.width - 5)


def _along(length: float, tall: float, way: float) -> float:
    margin = tall * 0.45
    return margin + (length - 2 * margin - tall * 0.4) * way


def _road(length: float, tall: float, look: int | None, steps: int) -> Art:
    colour = PENCIL if look is None else SEATS[look].colour
    return _paved(length, tall, colour, steps if steps <= _MOST_STEPS else 0)


@lru_cache(maxsize=32)
def _paved(length: float, tall: float, colour: str, steps: int) -> Art:
    bed = Box(0, -tall * 0.26, length, tall * 0.52)
    shapes = [rect(bed, BOARD, tall, stroke=faded(colour, 0.55), width=1)]
    middle = bed.centre.y
    ends = [(_along(length, tall, way), middle) for way in (0, 1)]
    shapes.append(line(ends, stroke=faded(colour, 0.5), width=1.3, dash=(3, 5)))
    for step in range(steps + 1 if steps else 0):
        spot = (_along(length, tall, step / steps), middle)
        shapes.append(circle(spot, tall * 0.16, CARD, stroke=colour, width=1.2))
    pole, square = Point(length - tall * 0.45, -tall * 0.62), tall * 0.14
    shapes.append(line([pole, (pole.x, middle + 2)], stroke=INK, width=1.2))
    shapes += chequers(Box(*pole, 3 * square, 3 * square), 3, 3)
    return sketch(Box(0, -tall * 0.7, length, tall), shapes)
