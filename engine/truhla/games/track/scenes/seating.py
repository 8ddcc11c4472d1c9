"""Where the board, the name plates, the die and the prompt go round a square board."""

from typing import NamedTuple

from truhla.scenes.geometry import Box
from truhla.scenes.props.prompt import PROMPT_HEIGHT
from truhla.scenes.props.seats import PLATE_HEIGHT
from truhla.scenes.scene import Scene

_GAP = 8
_COLUMN = (128, 190)
"""The least and the most width beside the board."""
_STRIP = 72
"""The least height under the board, where the die and the prompt lie side by side."""
_TRAY = 170
"""The most height for the die where it has the table's whole width."""


class Seating(NamedTuple):
    board: Box
    plates: list[Box]
    """Clockwise from the left."""
    die: Box
    prompt: Box


def seating(scene: Scene, places: int, active: int) -> Seating:
    """The layout for four or six places. Where there is room, the die lies by the active one."""
    room = scene.box.inset(_GAP, 6)
    return _upright(room, places) if scene.upright else _sideways(room, places, active)


def _upright(room: Box, places: int) -> Seating:
    rows = 2 * (PLATE_HEIGHT + _GAP)
    side = min(room.width, room.height - rows - _STRIP)
    spare = room.height - rows - side
    roomy = spare > PROMPT_HEIGHT + 100
    above = max(0, (spare - _TRAY - PROMPT_HEIGHT - 8) / 2)
    top, rest = room.cut_top(above)[1].cut_top(PLATE_HEIGHT, _GAP)
    board, rest = rest.cut_top(side, _GAP)
    bottom, rest = rest.cut_top(PLATE_HEIGHT, 4)
    if roomy:
        prompt, die = rest.cut_top(8)[1].cut_top(PROMPT_HEIGHT)
        die = die.cut_top(min(die.height, _TRAY))[0].inset((die.width - side) / 2, 2)
    else:
        die, prompt = rest.centre.box(rest.width, min(rest.height, 84)).cut_left(84, _GAP)
        prompt = prompt.centre.box(prompt.width, PROMPT_HEIGHT)

    def spread(row: Box) -> list[Box]:
        row = row.centre.box(side, row.height)
        return row.columns(3, 6) if places == 6 else row.columns(2, side * 0.14)

    return Seating(board.fit(), [*spread(top), *reversed(spread(bottom))], die, prompt)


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
    die_down, prompt_down = (0.25, 0.75) if places == 6 else (0.24, 0.5)
    if down == 1:
        die_down, prompt_down = 1 - die_down, 1 - prompt_down
    die = column.at(0.5, die_down).box(100)
    prompt = column.at(0.5, prompt_down).box(width, 2 * PROMPT_HEIGHT)
    return Seating(room.centre.box(side), [plate(*spot) for spot in spots], die, prompt)
