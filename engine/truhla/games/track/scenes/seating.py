"""Where the board, the name plates and the die go round a square board."""

from typing import NamedTuple

from truhla.scenes.geometry import Box
from truhla.scenes.props.seats import PLATE_HEIGHT
from truhla.scenes.scene import Scene

_GAP = 8
_COLUMN = (128, 190)
"""The least and the most width beside the board."""
_STRIP = 80
"""The least height under the board, where the die lies."""
_TRAY = 170
"""The most height for the die where it has the table's whole width."""


class Seating(NamedTuple):
    board: Box
    plates: list[Box]
    """Clockwise from the left."""
    die: Box


def seating(scene: Scene, places: int, active: int) -> Seating:
    """The layout for four or six places. Where there is room, the die lies by the active one."""
    room = scene.box.inset(_GAP, 6)
    return _upright(room, places) if scene.upright else _sideways(room, places, active)


def _upright(room: Box, places: int) -> Seating:
    rows = 2 * (PLATE_HEIGHT + _GAP)
    side = min(room.width, room.height - rows - _STRIP)
    spare = room.height - rows - side
    above = max(0, (spare - _TRAY) / 2)
    top, rest = room.cut_top(above)[1].cut_top(PLATE_HEIGHT, _GAP)
    board, rest = rest.cut_top(side, _GAP)
    bottom, rest = rest.cut_top(PLATE_HEIGHT, _GAP)
    die = rest.cut_top(min(rest.height, _TRAY))[0].inset((rest.width - side) / 2, 0)

    def spread(row: Box) -> list[Box]:
        row = row.centre.box(side, row.height)
        return row.columns(3, 6) if places == 6 else row.columns(2, side * 0.14)

    return Seating(board.fit(), [*spread(top), *reversed(spread(bottom))], die)


def _sideways(room: Box, places: int, active: int) -> Seating:
    side = min(room.height, room.width - 2 * (_COLUMN[0] + _GAP))
    width = min(_COLUMN[1], (room.width - side) / 2 - _GAP)
    band = room.centre.box(side + 2 * (width + _GAP), side)
    left, right = band.cut_left(width)[0], band.cut_right(width)[0]

    def plate(column: Box, down: float) -> Box:
        return Box(column.x, column.y + (side - PLATE_HEIGHT) * down, width, PLATE_HEIGHT)

    spots = [(left, 0.0), (right, 0.0), (right, 1.0), (left, 1.0)]
    if places == 6:
        spots = [(left, 0.5), *spots[:2], (right, 0.5), *spots[2:]]
    column, down = spots[active]
    die = column.at(0.5, 0.72 if down == 1 else 0.28).box(112)
    return Seating(room.centre.box(side), [plate(*spot) for spot in spots], die)
