"""Where a square board and its two players go."""

from typing import Any, NamedTuple

from truhla.scenes.art import Art
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.props.seats import PLATE_HEIGHT, plate
from truhla.scenes.props.stones import STONE, man
from truhla.scenes.scene import Scene

REMINDER_HEIGHT = 48
_GAP = 8
_MARGIN = 5
_TRAY_HEIGHT = 42
_STACKED = PLATE_HEIGHT + _GAP + _TRAY_HEIGHT
_COLUMN = (232, 300)
"""The least and the most width beside the board."""


class Side(NamedTuple):
    """The boxes of one player's name plate and tray."""

    plate: Box
    tray: Box
    """The box for what the player has taken."""


class Layout(NamedTuple):
    board: Box
    near: Side
    far: Side
    reminder: Box


def nearest_seat(at: Moment[Any]) -> int:
    """Who sits at the bottom: the only person, or else whoever has the first place."""
    people = [seat for seat, player in enumerate(at.players) if not player.bot]
    if len(people) == 1:
        return people[0]
    return min(range(len(at.players)), key=lambda seat: at.players[seat].place)


def lay_out(scene: Scene, *, reminder: bool = False, trays: bool = True) -> Layout:
    """Divide up the scene. A reminder or tray that is not wanted gets a box without height."""
    room = scene.box.inset(_MARGIN)
    layout = (_upright if scene.upright else _sideways)(room, REMINDER_HEIGHT * reminder)
    if trays:
        return layout
    return layout._replace(near=_plate_alone(layout.near), far=_plate_alone(layout.far))


def nameplate(
    scene: Scene, at: Moment[Any], seat: int, box: Box, detail: str, piece: Art | None = None
) -> None:
    """The seat's plate, and beside it one of its pieces, to show who has which."""
    piece = piece or man(seat)
    sample, rest = box.cut_left(box.height * 0.8, 6)
    scene.put(
        f"colour-{seat}", piece, sample.centre, sample.width / max(STONE, piece.bounds.width - 4)
    )
    plate(scene, at, seat, rest, detail)


def _upright(room: Box, reminder: float) -> Layout:
    gaps = reminder + 3 * _GAP
    side = min(room.width, room.height - 2 * PLATE_HEIGHT - gaps)
    height = _STACKED if room.height - side - gaps >= 2 * _STACKED else PLATE_HEIGHT
    used = side + 2 * height + gaps
    gap = _GAP + min(_GAP, (room.height - used) / 5)
    far, rest = room.centre.box(side, used + 3 * (gap - _GAP)).cut_top(height, gap)
    board, rest = rest.cut_top(side, gap)
    near, rest = rest.cut_top(height, gap)
    below = rest.cut_top(reminder)[0]
    if height == _STACKED:
        return Layout(board, _stacked(near, tray_above=True), _stacked(far), below)
    return Layout(board, _abreast(near), _abreast(far), below)


def _sideways(room: Box, reminder: float) -> Layout:
    gap = 2 * _GAP
    side = min(room.height - 4, room.width - _COLUMN[0] - gap)
    width = min(_COLUMN[1], room.width - side - gap - _GAP)
    board, column = room.centre.shifted(dy=-2).box(side + gap + width, side).cut_left(side, gap)
    far, near = column.cut_top(_STACKED)[0], column.cut_bottom(_STACKED)[0]
    sides = _stacked(near, tray_above=True), _stacked(far)
    return Layout(board, *sides, column.centre.box(width, reminder * 1.35))


def _plate_alone(side: Side) -> Side:
    """The side without a tray, whose room goes to the name plate."""
    plate, tray = side
    top, bottom = min(plate.y, tray.y), max(plate.bottom, tray.bottom)
    whole = Box(plate.x, top, tray.right - plate.x, bottom - top)
    return Side(whole.centre.box(whole.width, min(whole.height, 64)), tray._replace(height=0))


def _stacked(box: Box, *, tray_above: bool = False) -> Side:
    return Side(*(box.cut_bottom if tray_above else box.cut_top)(PLATE_HEIGHT, _GAP))


def _abreast(box: Box) -> Side:
    return Side(*box.cut_left(box.width * 0.6, _GAP))
