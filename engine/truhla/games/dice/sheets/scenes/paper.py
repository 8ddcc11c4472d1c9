"""Draws the score sheet: tabs for the seats, printed boxes, and what is pencilled in them."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Player
from truhla.scenes.palette import (
    ACCENT,
    CARD,
    GOLD,
    HIGHLIGHT,
    INK,
    PAPER,
    PENCIL,
    faded,
    mix,
)
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.seats import likeness
from truhla.scenes.shapes import XY, Shape, ellipse, group, line, path, rect, text
from truhla.text import number

BALLPOINT = "#24509a"
RULED = "#ddd0b4"
ENTRY = (46, 30)
_TABS = 44
_HEADING = 26
_WIDEST_TAB = 188


class Paper(NamedTuple):
    tabs: tuple[Box, ...]
    page: Box
    heading: Box
    cells: tuple[Box, ...]
    """Down the left half, then down the right."""

    @classmethod
    def within(cls, box: Box, players: int, rows: int) -> Self:
        strip, page = box.cut_top(_TABS)
        strip = strip.cut_left(min(strip.width, _WIDEST_TAB * players))[0]
        heading, body = page.cut_top(_HEADING, 2)
        halves = body.cut_bottom(3)[1].inset(4, 0).columns(2, 6)
        cells = tuple(cell for half in halves for cell in half.rows(rows))
        return cls(tuple(strip.columns(players, 2)), page, heading, cells)


def slot(cell: Box) -> Box:
    """Where the points go."""
    end = cell.cut_right(min(62, cell.width * 0.29))[0]
    return end.centre.box(end.width - 4, min(42, end.height - 7))


def printed_die(face: int, at: XY, side: float) -> Shape:
    border = rect(Point(*at).box(side + 1), "#a8946a", side / 4.5)
    return group([border, die(face, flat=True).placed(at, (side - 0.6) / DIE)])


def blank_page(paper: Paper, colour: str) -> Iterator[Shape]:
    yield rect(paper.page.shifted(dy=2), RULED, 5, shadow=3)
    yield rect(paper.page, CARD, 5)
    yield rect(paper.heading, colour, 2)
    rows = len(paper.cells) // 2
    for nth, cell in enumerate(paper.cells):
        if nth % rows % 2:
            yield rect(cell, mix(CARD, colour, 0.07), 4)
    fold = paper.page.centre.x
    yield line(
        [(fold, paper.heading.bottom + 5), (fold, paper.page.bottom - 5)],
        stroke=faded(colour, 0.4),
        width=1,
    )


def tab(
    box: Box, player: Player, total: int, colour: str, *, shown: bool, lit: bool
) -> Iterator[Shape]:
    face = box.cut_top(0 if shown else 3)[1]
    ground, ink = (colour, CARD) if shown else (mix(PAPER, PENCIL, 0.16), INK)
    foot = face.bottom + shown
    shape = f"M{face.x} {foot}V{face.y + 9}q0-9 9-9H{face.right - 9}q9 0 9 9V{foot}Z"
    yield path(shape, ground)
    if lit:
        yield rect(face.inset(2), radius=7.5, stroke=HIGHLIGHT, width=3)
    inner, points = face.inset(9, 0), number(total)
    if box.width >= 150:
        seal, score, size = inner.at(0, 0.5).shifted(10), inner.at(1, 0.5), 21
        room = inner.width - 30 - 13 * len(points)
        yield text(player.name, seal.shifted(15), 15, ink, font="display", align="left", fit=room)
    elif box.width >= 88:
        seal, score, size = inner.at(0, 0.69).shifted(8), inner.at(1, 0.69), 16
        yield text(
            player.name, inner.at(0, 0.29), 12.5, ink, font="display", align="left", fit=inner.width
        )
    else:
        seal, score, size = face.at(0.5, 0.31), face.at(0.5, 0.73), 14
    radius = 10 if size > 16 else 7
    yield ellipse(seal, radius + 1, radius + 1, CARD)
    yield likeness(player, seal, radius, grow=4)
    yield text(points, score, size, ink, font="display", align="right" if size > 14 else "center")


@art(*ENTRY)
def offer(points: int | None) -> Iterator[Shape]:
    """What a free box would score. None is a question mark."""
    scores = points != 0
    if scores:
        yield rect(ORIGIN.box(*ENTRY).inset(1), HIGHLIGHT, 8, stroke=GOLD, width=1, shadow=1.5)
    yield text(
        "?" if points is None else str(points),
        ORIGIN,
        18 if scores else 15,
        INK if scores else faded(PENCIL, 0.6),
        font="display",
    )


@art(ENTRY[0] + 8, ENTRY[1] + 6)
def entry(points: int, *, ringed: bool) -> Iterator[Shape]:
    """The pencilled points in a box. A box that scores nothing is struck through."""
    if points:
        yield group([text(str(points), ORIGIN, 20, BALLPOINT, font="display")], turn=-4)
    else:
        yield path("M-13 5Q0 1 13-5", stroke=BALLPOINT, width=2.2)
    if ringed:
        yield path("M14-14C-34-22-34 16 0 15S34-12 2-16", stroke=ACCENT, width=1.8)
