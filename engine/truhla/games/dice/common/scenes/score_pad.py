"""The paper pad beside the tray: each score on its way to a goal, and what dice are worth."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

from truhla.core.events import Faces
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment, Player
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, PENCIL, mix
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.seats import likeness
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, line, rect, text
from truhla.text import number

_MARGIN = 8
_INDENT = 11
_TITLE_HEIGHT = 28
_LEGEND_LEADING = 6.5
_MOST_ABREAST = 4
_LETTER = 6.2
"""About the width of a letter in the legend."""
_ROOMY_ROW = 50
"""A row this high has a line for a remark."""
_RULED = "#ddd0b4"


class Score(NamedTuple):
    points: int
    at_risk: int = 0
    remark: str = ""
    strikes: int = 0
    """Crosses against the player, such as busts in a row."""
    written: str = ""
    """What to write instead of the points."""


class Worth(NamedTuple):
    """An entry in the legend."""

    faces: Faces
    words: str


class ScorePad:
    """The score pad. It lies at the top or on the right, and leaves the `rest` for the tray."""

    def __init__(self, scene: Scene, players: int, legend: tuple[Worth, ...] = ()) -> None:
        self._scene = scene
        room = scene.box.inset(_MARGIN, _MARGIN / 2).shifted(dy=-2)
        columns = 2 if scene.upright and players > 1 else 1
        rows = ceil(players / columns)
        width = room.width if scene.upright else min(250, room.width * 0.275)
        roomy = not scene.upright and players <= 3
        self._side = 11.5 if scene.upright else 20 if roomy else 15
        """The side of a die in the legend."""
        self._legend = (
            tuple((entry,) for entry in legend)
            if roomy
            else _wrapped(legend, width - 2 * _INDENT, self._side)
        )
        legend_height = len(self._legend) * (self._side + _LEGEND_LEADING) + (10 if legend else 2)
        if scene.upright:
            fixed = _TITLE_HEIGHT + legend_height
            row = max(30, min(54, (room.height * 0.34 - fixed) / rows))
            self.box, self.rest = room.cut_top(fixed + rows * row + 2, _MARGIN)
        else:
            self.box, self.rest = room.cut_right(width, _MARGIN + 2)
        self._title, body = self.box.cut_top(_TITLE_HEIGHT)
        self._foot, body = body.cut_bottom(legend_height, 2)
        body = body.cut_top(min(body.height, rows * 72))[0]
        self.rows = body.inset(4, 0).grid(columns, rows)[:players]
        """By seat."""

    def draw(self, at: Moment[Any], title: str, goal: int, scores: Sequence[Score]) -> None:
        scene = self._scene
        scene.put("pad", _paper(self.box, self._foot, self._legend, self._side), ORIGIN, layer=-1)
        start, room = self._title.at(0, 0.55).shifted(_INDENT), self._title.width - 2 * _INDENT
        heading = text(title, start, 15, INK, font="display", align="left", fit=room)
        scene.draw("pad-title", self._title, [heading])
        scene.describe(title)
        for seat, (player, score) in enumerate(zip(at.players, scores, strict=True)):
            lit = seat in at.winners if at.over else seat == at.turn
            box = self.rows[seat]
            scene.draw(f"score-{seat}", box, self.row(box, player, score, goal, lit))
            written = score.written or number(score.points)
            scene.describe(f"{player.name}: {written}. {score.remark}".strip())

    def row(self, box: Box, player: Player, score: Score, goal: int, lit: bool) -> Iterator[Shape]:
        """A name, a score and a bar. A game with a look of its own overrides it."""
        return _row(box, player, score, goal, lit)


def _row(box: Box, player: Player, score: Score, goal: int, lit: bool) -> Iterator[Shape]:
    if lit:
        yield rect(box.inset(0, 0.5), mix(CARD, HIGHLIGHT, 0.42), 8)
    roomy = box.height >= _ROOMY_ROW
    inner = box.inset(_INDENT - 4, 0)
    size = 17 if box.height >= 62 else 15 if box.height >= 38 else 13.5
    name_y, bar_y = (inner.at(0, down).y for down in ((0.26, 0.55) if roomy else (0.38, 0.78)))
    points = score.written or number(score.points)
    points_left = inner.right - len(points) * (size + 2) * 0.62
    left = inner.x + 17
    yield likeness(player, (inner.x + 5, name_y), 6.5, grow=3.5, bare=True)
    room = points_left - left - 6
    yield text(player.name, (left, name_y), size, INK, font="display", align="left", fit=room)
    yield text(points, (inner.right, name_y), size + 2, INK, font="display", align="right")

    thickness = 7 if box.height >= 38 else 5
    bar = Box(inner.x, bar_y - thickness / 2, inner.width - 11 * score.strikes, thickness)
    yield rect(bar, "#e9dec6", thickness)
    pale = mix(player.colour, CARD, 0.58)
    for reached, colour in ((score.points + score.at_risk, pale), (score.points, player.colour)):
        if reached > 0:
            width = max(thickness, bar.width * min(1, reached / max(1, goal)))
            yield rect(bar._replace(width=width), colour, thickness)
    for strike in range(score.strikes):
        cross = Point(bar.right + 8 + 11 * strike, bar_y).box(6)
        for start in (0, 1):
            yield line([cross.at(start, 0), cross.at(1 - start, 1)], stroke=ACCENT, width=1.8)
    if roomy and score.remark:
        yield text(score.remark, inner.at(0, 0.8), 11.5, PENCIL, align="left", fit=inner.width)


def _width(entry: Worth, side: float) -> float:
    return len(entry.faces) * (side + 1) + 4 + len(entry.words) * _LETTER


def _wrapped(legend: tuple[Worth, ...], width: float, side: float) -> tuple[tuple[Worth, ...], ...]:
    lines: list[tuple[Worth, ...]] = []
    for entry in legend:
        joined = (*lines[-1], entry) if lines else ()
        if (
            0 < len(joined) <= _MOST_ABREAST
            and sum(_width(it, side) + 5 for it in joined) <= width + 5
        ):
            lines[-1] = joined
        else:
            lines.append((entry,))
    return tuple(lines)


@lru_cache(maxsize=8)
def _paper(box: Box, foot: Box, legend: tuple[tuple[Worth, ...], ...], side: float) -> Art:
    foot = foot.inset(_INDENT, 0)
    shapes = [rect(box.shifted(dy=2), _RULED, 5, shadow=3), rect(box, CARD, 5)]
    if legend:
        shapes.append(line([foot.at(0, 0), foot.at(1, 0)], stroke=_RULED, width=1.2))
    for index, entries in enumerate(legend):
        x, y = foot.x, foot.y + 5 + (index + 0.5) * (side + _LEGEND_LEADING)
        spare = foot.width - sum(_width(entry, side) for entry in entries)
        for entry in entries:
            for face in entry.faces:
                spot = Point(x + side / 2, y)
                shapes += [
                    rect(spot.box(side + 0.8), "#b9a67c", side / 4),
                    die(face, flat=True).placed(spot, (side - 0.6) / DIE),
                ]
                x += side + 1
            if len(entries) == 1:
                shapes.append(
                    text(entry.words, (foot.right, y), 12, INK, font="bold", align="right")
                )
            else:
                shapes.append(text(entry.words, (x + 3, y), 11.5, INK, font="bold", align="left"))
                x += 4 + len(entry.words) * _LETTER + spare / (len(entries) - 1)
    return sketch(box, shapes)
