"""Where the cards of Pairs lie, and the players round them."""

from math import ceil, sqrt
from typing import NamedTuple

from truhla.games.common.scenes.fans import Spot
from truhla.games.picture_cards.scenes.faces import SIDE
from truhla.scenes.geometry import Box
from truhla.scenes.scene import Scene

_MARGIN = 6
_LEAST_STRIP, _LEAST_COLUMN = 80, 132
_PLATE = (150, 42)
_LARGEST_CELL = 150


class Place(NamedTuple):
    plate: Box
    pile: Box


class Layout(NamedTuple):
    board: Box
    cells: list[Box]
    """One for each card."""
    places: list[Place]
    """Clockwise round the table."""

    def spot(self, place: int) -> Spot:
        cell = self.cells[place]
        return Spot(cell.centre, round(cell.width * 0.95 / SIDE, 3))


def layout(scene: Scene, cards: int, players: int) -> Layout:
    """The grid is the same on every screen, so turning the device moves no card."""
    columns = ceil(sqrt(cards))
    rows = ceil(cards / columns)
    whole, near = scene.box.inset(_MARGIN), ceil(players / 2)
    sides = min(2, players)
    if scene.upright:
        side = min(whole.width / columns, (whole.height - sides * _LEAST_STRIP) / rows)
    else:
        side = min((whole.width - sides * _LEAST_COLUMN) / columns, whole.height / rows)
    side = min(side, _LARGEST_CELL)
    if scene.upright:
        strip = min(190, (whole.height - side * rows) / sides)
        first, middle = whole.inset(4, 0).cut_bottom(strip)
        second, middle = middle.cut_top(strip * (sides - 1))
        seats = first.inset(0, 4).columns(near, 6)[::-1]
        seats += second.inset(0, 4).columns(max(1, players - near), 6)
    else:
        strip = min(260, (whole.width - side * columns) / sides)
        first, middle = whole.inset(0, 4).cut_left(strip)
        second, middle = middle.cut_right(strip * (sides - 1))
        seats = first.inset(5, 0).rows(near, 6)[::-1]
        seats += second.inset(5, 0).rows(max(1, players - near), 6)
    board = middle.centre.box(side * columns, side * rows)
    return Layout(board, _cells(board, columns, rows, cards), [*map(_place, seats[:players])])


def _cells(board: Box, columns: int, rows: int, cards: int) -> list[Box]:
    """One spare cell is left in the very middle. With more, the last row is centred."""
    cells, spare = board.grid(columns, rows), columns * rows - cards
    if spare == 1:
        del cells[len(cells) // 2]
        return cells
    last = columns * (rows - 1)
    return cells[:last] + [it.shifted(spare * it.width / 2) for it in cells[last:cards]]


def _place(cell: Box) -> Place:
    if cell.width > 2 * _PLATE[0] and cell.height < 120:
        name, pile = cell.cut_left(_PLATE[0], 8)
        return Place(name.centre.box(*_PLATE), pile)
    name, pile = cell.cut_top(min(_PLATE[1], cell.height / 2), 2)
    return Place(name._replace(width=min(name.width, 200)), pile.inset(6, 0))
