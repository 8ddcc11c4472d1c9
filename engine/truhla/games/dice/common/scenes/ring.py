"""Places for two to eight seats round a table, with the middle left free for the game.

Upright, the seats line the top and the bottom edge; sideways, the left and the right. Either way
the middle is at least 374 × 420 units, so that one layout of it serves both.
"""

from functools import lru_cache
from typing import Any, NamedTuple

from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import GOLD, PAPER, darker, faded, lighter, mix
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import line, rect

_MARGIN = (8, 6)
_GAP = 6
_ROW_DEPTH = (72, 92)
"""The depth of an upright row of places: with names beside their things, and above or below."""
_WIDEST_IN_ROW = 300
_COLUMN_WIDTH = (144, 184)
_TALLEST_IN_COLUMN = 190
_RUNNER = 290
"""A mat this long has room for embroidery at both ends."""
_LEAST_MIDDLE = 424
_PLATE = (140, 34)


class Place(NamedTuple):
    box: Box
    plate: Box
    """For the name, as `props.seats.plate` draws it without a detail."""
    things: Box
    """For what the seat holds. With eight on a phone it is about 89 × 56."""
    mat: Box
    """All of the seat's share of the edge."""


class Ring(NamedTuple):
    places: tuple[Place, ...]
    """By seat. They run clockwise, so a seat's left neighbour is the next one."""
    middle: Box


def ring(scene: Scene, at: Moment[Any], deeper: float = 0, wider: float = 0) -> Ring:
    """`deeper` takes so much more from the middle for each upright row, where things need room.

    `wider` gives the middle so much more of the columns of a sideways table.
    """
    room, count = scene.box.inset(*_MARGIN), len(at.players)
    places, middle = _rows(room, count, deeper) if scene.upright else _columns(room, count, wider)
    return Ring(tuple(places[player.place] for player in at.players), middle)


def lay_place(scene: Scene, at: Moment[Any], seat: int, place: Place) -> None:
    """A mat in the seat's colour, which ties its things to its name."""
    scene.put(f"place-{seat}", _mat(place, at.players[seat].colour), ORIGIN, layer=-1)


@lru_cache(maxsize=16)
def _mat(place: Place, colour: str) -> Art:
    mat, thread = place.mat, faded(lighter(colour, 0.4), 0.55)
    shapes = [
        rect(mat, darker(mix(colour, "#4a3320", 0.5), 0.3), 12, shadow=1.5),
        rect(mat.inset(3), radius=9, stroke=thread, width=1, dash=(3, 4)),
    ]
    spare = place.box.y - mat.y
    for end in (mat.cut_top(spare)[0], mat.cut_bottom(spare)[0]) if spare > 1 else ():
        band = end.centre.box(end.width - 20, min(76, spare - 26))
        shapes.append(flower(band.centre, band.height * 0.36, GOLD, faded(PAPER, 0.8)))
        shapes += [flower(band.at(x, 0.5), band.height / 6, thread, thread) for x in (0.12, 0.88)]
        for down in (0, 1):
            zigzag = (band.at(nth / 16, down).shifted(dy=nth % 2 * 6 - 3) for nth in range(17))
            shapes.append(line(zigzag, stroke=thread, width=2))
    return sketch(mat, shapes)


def _rows(room: Box, count: int, deeper: float) -> tuple[list[Place], Box]:
    """The first half of the places is at the near edge, as `Table.sits_opposite` has it."""
    far = count // 2
    near = count - far
    stacked = near > 1
    depth = _ROW_DEPTH[stacked] + deeper
    top, rest = room.cut_top(depth, _GAP)
    bottom, middle = rest.cut_bottom(depth, _GAP)

    def row(strip: Box, seats: int, *, at_top: bool) -> list[Place]:
        widest = strip.width / 2 if stacked else _WIDEST_IN_ROW
        strip = strip.centre.box(min(strip.width, seats * widest), strip.height)
        cells = strip.columns(seats, _GAP)
        return [_stacked(it, name_on_top=at_top) if stacked else _abreast(it) for it in cells]

    return [*reversed(row(bottom, near, at_top=False)), *row(top, far, at_top=True)], middle


def _columns(room: Box, count: int, wider: float) -> tuple[list[Place], Box]:
    least, most = _COLUMN_WIDTH
    width = max(least, min(most, (room.width - _LEAST_MIDDLE) / 2 - _GAP)) - wider / 2
    left, rest = room.cut_left(width, _GAP)
    right, middle = rest.cut_right(width, _GAP)

    def column(strip: Box, seats: int) -> list[Place]:
        mats = strip.rows(seats, _GAP)
        height = mats[0].height if mats[0].height < _RUNNER else _TALLEST_IN_COLUMN
        cells = [it.centre.box(width, height) for it in mats]
        places = (_stacked(it, name_on_top=True) for it in cells)
        return [it._replace(mat=mat) for it, mat in zip(places, mats, strict=True)]

    clockwise = [*reversed(column(left, count - count // 2)), *column(right, count // 2)]
    # The first places begin low on the right, so that half of them are near the bottom edge.
    first = count - count // 4
    return clockwise[first:] + clockwise[:first], middle


def _stacked(cell: Box, *, name_on_top: bool) -> Place:
    plate, things = (cell.cut_top if name_on_top else cell.cut_bottom)(_PLATE[1], 2)
    return Place(cell, plate, things, cell)


def _abreast(cell: Box) -> Place:
    name, things = cell.cut_left(_PLATE[0], _GAP)
    return Place(cell, name.centre.box(*_PLATE), things, cell)
