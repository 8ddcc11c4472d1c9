"""Where everything lies on the board, which is turned on end for an upright screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from truhla.games.backgammon.rules.board import BACK, BAR, FIRST, HOME, OFF, STOCK
from truhla.scenes.geometry import Box, Point
from truhla.scenes.props.seats import PLATE_HEIGHT
from truhla.scenes.props.stones import STONE
from truhla.scenes.scene import Scene

NEAR, FAR = 1, -1
"""The two rows of points. Upright, the near one is on the left."""
COLUMNS = 12
RIM = 20
"""The width of the frame along the rows, which has room for signs."""
WALL = 8
LANE = 31
"""From the middle line to the tips of the points. The dice fall here."""

_TRAY, _BAR = 1.08, 0.98
"""In widths of a point."""
_LARGEST_MAN = 44
_TRAY_GAP = 24
_GAP, _MARGIN = 7, 4
_CARD_HEIGHT = 270
_COLUMN = (188, 236)

Counts = Sequence[Sequence[int]]
"""Men by seat and place."""


@dataclass(frozen=True)
class Board:
    """The board's geometry.

    `along` runs from the end with the trays, and `across` from the middle to the near row.
    """

    box: Box
    near: int
    """The seat whose home is on the near row."""
    same_way: bool

    @cached_property
    def upright(self) -> bool:
        return self.box.height > self.box.width

    @cached_property
    def length(self) -> float:
        return max(self.box.width, self.box.height)

    @cached_property
    def edge(self) -> float:
        """The distance from the middle line to the bases of the points."""
        return min(self.box.width, self.box.height) / 2 - RIM

    @cached_property
    def pitch(self) -> float:
        return (self.length - 3 * WALL) / (COLUMNS + _TRAY + _BAR)

    @cached_property
    def man(self) -> float:
        return min(_LARGEST_MAN, self.pitch * 0.96)

    @property
    def scale(self) -> float:
        return self.man / STONE

    @cached_property
    def tray(self) -> float:
        """How far along the middle of the trays is."""
        return WALL + self.pitch * _TRAY / 2

    @cached_property
    def bar(self) -> float:
        return (self.column(HOME - 1) + self.column(HOME)) / 2

    def column(self, column: float) -> float:
        return 2 * WALL + self.pitch * (_TRAY + column + 0.5 + _BAR * (column >= HOME))

    def at(self, along: float, across: float) -> Point:
        x, y, width, height = self.box
        if self.upright:
            return Point(x + width / 2 - across, y + height - along)
        return Point(x + width - along, y + height / 2 + across)

    def area(self, along: float, across: float, length: float, width: float) -> Box:
        """A box with its middle there."""
        return self.at(along, across).box(*((width, length) if self.upright else (length, width)))

    def heading(self, *, outward: bool) -> float:
        """The angle of an arrow that leads away from the trays, or back. At 0 it points right."""
        return (180 if outward else 0) + (90 if self.upright else 0)

    def half(self, index: int, width: float) -> Box:
        """The middle strip of the half by the trays (0), or of the other."""
        middle = self.column(index * HOME + (HOME - 1) / 2)
        return self.area(middle, 0, HOME * self.pitch, width)

    def trough(self, row: int) -> Box:
        outer = self.edge + RIM - WALL
        middle = row * (outer + _TRAY_GAP) / 2
        return self.area(self.tray, middle, self.pitch * _TRAY, outer - _TRAY_GAP)

    def side_of(self, seat: int) -> int:
        return NEAR if seat == self.near else FAR

    def entry_row(self, seat: int) -> int:
        return FAR if self.same_way else -self.side_of(seat)

    def whereabouts(self, seat: int, point: int) -> tuple[float, int]:
        """How far along the seat's point is, and its row."""
        if point >= BACK:
            return self.column(FIRST - point), self.entry_row(seat)
        return self.column(point - 1), -self.entry_row(seat)

    def room(self, seat: int, place: int) -> Box:
        """The box of a whole point, of the seat's half of the bar, or of a trough."""
        if place in (OFF, STOCK):
            return self.trough(self._trough_row(seat, place))
        along, row = (
            (self.bar, -self.side_of(seat)) if place == BAR else self.whereabouts(seat, place)
        )
        return self.area(along, row * (self.edge + LANE) / 2, self.pitch, self.edge - LANE)

    def pile(self, seat: int, place: int, counts: Counts, more: int = 0) -> list[Point]:
        """Where each man of a place lies, with so many more. A long row closes up."""
        count, radius = counts[seat][place] + more, self.man / 2
        if place in (OFF, STOCK):
            return self._in_trough(seat, place, counts, count)
        if place == BAR:
            along, row = self.bar, -self.side_of(seat)
            first, way, room = LANE - 4 + radius, 1, self.edge - LANE - 1.6 * self.man
        else:
            along, row = self.whereabouts(seat, place)
            first, way, room = self.edge - radius - 1, -1, self.edge - LANE - self.man
        step = min(self.man, room / max(1, count - 1))
        return [self.at(along, row * (first + way * step * index)) for index in range(count)]

    def _trough_row(self, seat: int, place: int) -> int:
        return self.entry_row(seat) * (1 if place == STOCK else -1)

    def _in_trough(self, seat: int, place: int, counts: Counts, count: int) -> list[Point]:
        """Where the men lie in a trough. Two piles share one, each starting from its own end."""
        other = counts[1 - seat][place if self.same_way else OFF + STOCK - place]
        inner, outer = _TRAY_GAP + self.man / 2 + 2, self.edge + RIM - WALL - self.man / 2 - 2
        room = outer - inner - (self.man if other else 0)
        step = min(self.man * 0.3, room / max(1, count - 1 + max(0, other - 1)))
        from_outside = seat == self.near if self.same_way else place == OFF
        first, way = (outer, -step) if from_outside else (inner, step)
        row = self._trough_row(seat, place)
        return [self.at(self.tray, row * (first + way * index)) for index in range(count)]


class Layout(NamedTuple):
    board: Box
    near: Box
    far: Box
    """The far player's name plate."""
    card: Box | None
    """The box for the card with the game's own rules, where there is room for it."""


def lay_out(scene: Scene) -> Layout:
    room = scene.box.inset(_MARGIN)
    if scene.upright:
        plates, board = room.cut_top(PLATE_HEIGHT - 2, _GAP - 2)
        near, far = plates.columns(2, _GAP)
        return Layout(board, near, far, None)
    width = min(_COLUMN[1], max(_COLUMN[0], room.width - room.height * 1.5))
    column, board = room.cut_right(width, _GAP)
    far, rest = column.cut_top(PLATE_HEIGHT, _GAP)
    near, rest = rest.cut_bottom(PLATE_HEIGHT, _GAP)
    card = rest.centre.box(rest.width, min(rest.height, _CARD_HEIGHT))
    return Layout(board.cut_bottom(2)[1], near, far, card)
