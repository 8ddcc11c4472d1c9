"""A layout in three panels: a card for each seat, a frame for the game's scenery, and a tray."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple, Self

from truhla.games.dice.common.scenes.tray import GAP, RIM, tag
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment, Player
from truhla.scenes.palette import (
    ACCENT,
    CARD,
    DARK_WOOD,
    HIGHLIGHT,
    INK,
    PAPER,
    PENCIL,
    SHADE,
    faded,
)
from truhla.scenes.props.prompt import VERB_HEIGHT
from truhla.scenes.props.seats import likeness
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, group, outline, rect, text

_CORNER = 16
_CUP = (96, 150)
_SHELF_HEIGHT = 48
_WIDE_CARD = 168
_FLIGHT_MS = 560


class Panels(NamedTuple):
    cards: list[Box]
    stage: Box
    tray: Box
    field: Box
    cup: Box
    shelf: Box
    """Neither this nor `verbs` has any height unless the game asks for a shelf."""
    verbs: Box

    @classmethod
    def of(cls, scene: Scene, players: int, *, shelf: bool = False) -> Self:
        room = scene.box.inset(8, 4).shifted(dy=-2)
        if scene.upright:
            tray, rest = room.cut_bottom(240 if shelf else 148, 6)
        else:
            tray, rest = room.cut_right(max(304, room.width * 0.37) if shelf else 214, GAP)
        columns = 2 if players == 4 else min(players, 3)
        rows = ceil(players / columns)
        strip, stage = rest.cut_top({1: 52, 2: 92, 3: 128}[rows], 6)
        cards = strip.grid(columns, rows, 4)[:players]

        inside = tray.inset(RIM + GAP)
        verbs, inside = inside.cut_bottom(VERB_HEIGHT * shelf, 5 * shelf)
        ledge, inside = inside.cut_bottom(_SHELF_HEIGHT * shelf, 2 * shelf)
        if scene.upright:
            cup, field = inside.cut_right(_CUP[0])
        elif shelf:
            cup, field = inside.cut_right(_CUP[0])
            cup = cup.cut_bottom(_CUP[1])[0]
        else:
            cup, field = inside.cut_bottom(_CUP[1])
            cup = cup.centre.box(cup.height * 0.8, cup.height)
        return cls(cards, stage, tray, field, cup, ledge, verbs)


class Card(NamedTuple):
    """What a seat's card says."""

    score: str
    spoken: str
    """The score with its unit."""
    remark: str = ""
    sign: Art | None = None
    """A small picture of the unit."""


def lay_cards(scene: Scene, at: Moment[Any], boxes: Sequence[Box], cards: Sequence[Card]) -> None:
    for seat, (player, box, card) in enumerate(zip(at.players, boxes, cards, strict=True)):
        lit = seat in at.winners if at.over else seat == at.turn
        scene.put(f"card-{seat}", _card(box, player, card, lit), ORIGIN)
        scene.describe(f"{player.name}: {card.spoken}. {card.remark}".strip())


@lru_cache(maxsize=64)
def _card(box: Box, player: Player, card: Card, lit: bool) -> Art:
    ink, soft = (INK, PENCIL) if lit else (PAPER, faded(PAPER, 0.85))
    ground = rect(box.inset(1), PAPER, 11, stroke=HIGHLIGHT, width=2.5, shadow=2)
    inner, wide = box.inset(8, 0), box.width >= _WIDE_CARD
    size, radius = (23, 11) if wide else (16, 7)
    figures = len(card.score) * size * 0.6
    taken = figures + (size * 1.15 if card.sign else 0) + 4
    upper, lower = (inner.at(0, down).y for down in (0.31, 0.71))
    left = inner.x + 2 * radius + 5
    score = Point(inner.right, box.centre.y if wide else lower)
    name = Point(left, box.centre.y if wide and not card.remark else upper)
    start = left if wide else inner.x
    room = inner.right - left - taken * wide
    shapes = [
        ground if lit else rect(box, SHADE, 12),
        likeness(player, (inner.x + radius, box.centre.y if wide else upper), radius, grow=4),
        text(player.name, name, 15 if wide else 13, ink, font="display", align="left", fit=room),
        text(card.remark, (start, lower), 12, soft, align="left", fit=inner.right - start - taken),
        text(card.score, score, size, ink, font="display", align="right"),
    ]
    if card.sign:
        scale = size * 0.85 / card.sign.bounds.width
        shapes.append(card.sign.placed(score.shifted(-figures - size * 0.7), scale))
    return sketch(box, shapes)


Scenery = Callable[..., Iterable[Shape]]
"""A function that paints the box given as its first argument. What spills over is cut off."""


def lay_stage(scene: Scene, box: Box, scenery: Scenery, *details: Hashable) -> None:
    scene.put("stage", _framed(box, scenery, details), ORIGIN, layer=-1)


@lru_cache(maxsize=16)
def _framed(box: Box, scenery: Scenery, details: tuple[Hashable, ...]) -> Art:
    shapes = [
        rect(box, DARK_WOOD, _CORNER, shadow=3),
        group(scenery(box, *details), clip=outline(box.inset(1), _CORNER)),
        rect(box.inset(1.5), radius=_CORNER - 1, stroke=DARK_WOOD, width=3),
    ]
    return sketch(box, shapes)


def caption(scene: Scene, stage: Box, words: str) -> None:
    """A slip of paper in the stage's corner, such as for the round."""
    box = Box(stage.x + 9, stage.y + 9, 16 + 6.6 * len(words), 21)
    label = text(words, box.centre, 12.5, INK, font="bold", fit=box.width - 8)
    scene.draw("caption", box, [rect(box, PAPER, 11, shadow=1), label], layer=4)
    scene.describe(words)


def notice(box: Box, lines: Sequence[str], *, bad: bool) -> Iterator[Shape]:
    """How a turn ended. It is flat and wide, so that it is not taken for a button."""
    yield rect(box, CARD if bad else "#00000038", 13)
    size, ink = 16 if len(lines) == 1 else 13, ACCENT if bad else PAPER
    for words, row in zip(lines, box.inset(8, 4).rows(len(lines)), strict=True):
        yield text(
            words, row.centre, size, ink, font="display", fit=row.width, lines=3 - len(lines)
        )


def send_points(scene: Scene, words: str, source: Point, to: Point, key: str = "banked") -> None:
    """Fly a gold tag to a score, and move the clock past it."""
    flying = scene.put(key, tag(words), to, alpha=0, layer=6)
    track = flying.starts(scene.clock, at=source, scale=1.6, alpha=0).to(60, alpha=1)
    scene.clock = track.to(_FLIGHT_MS, arc=40, at=to, scale=1).time
    track.lands(200)
    scene.sound("good")
