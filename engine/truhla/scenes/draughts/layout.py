"""Where a square board, its two players and the prompt go."""

from typing import Any, NamedTuple

from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.props.prompt import PROMPT_HEIGHT
from truhla.scenes.props.seats import PLATE_HEIGHT, plate
from truhla.scenes.props.stones import STONE, man
from truhla.scenes.scene import Scene

_GAP = 8
_MARGIN = 5
_TRAY_HEIGHT = 42
_STACKED = PLATE_HEIGHT + _GAP + _TRAY_HEIGHT
_COLUMN = (256, 300)
"""The least and the most width beside the board."""


class Side(NamedTuple):
    """One player's things."""

    plate: Box
    tray: Box
    """For what the player has taken."""


class Layout(NamedTuple):
    board: Box
    near: Side
    far: Side
    prompt: Box


def nearest_seat(at: Moment[Any]) -> int:
    """Who sits at the bottom: the only person, or else whoever has the first place."""
    people = [seat for seat, player in enumerate(at.players) if not player.bot]
    if len(people) == 1:
        return people[0]
    return min(range(len(at.players)), key=lambda seat: at.players[seat].place)


def lay_out(scene: Scene) -> Layout:
    room = scene.box.inset(_MARGIN)
    return _upright(room) if scene.upright else _sideways(room)


def nameplate(scene: Scene, at: Moment[Any], seat: int, box: Box, detail: str) -> None:
    """The seat's plate, and beside it one of its men, to show who has which colour."""
    sample, rest = box.cut_left(box.height * 0.8, 6)
    scene.put(f"colour-{seat}", man(seat), sample.centre, sample.width / STONE)
    plate(scene, at, seat, rest, detail)


def _upright(room: Box) -> Layout:
    gaps = PROMPT_HEIGHT + 3 * _GAP
    side = min(room.width, room.height - 2 * PLATE_HEIGHT - gaps)
    height = _STACKED if room.height - side - gaps >= 2 * _STACKED else PLATE_HEIGHT
    used = side + 2 * height + gaps
    gap = _GAP + min(_GAP, (room.height - used) / 5)
    far, rest = room.centre.box(side, used + 3 * (gap - _GAP)).cut_top(height, gap)
    board, rest = rest.cut_top(side, gap)
    near, prompt = rest.cut_top(height, gap)
    if height == _STACKED:
        return Layout(board, _stacked(near, tray_above=True), _stacked(far), prompt)
    return Layout(board, _abreast(near), _abreast(far), prompt)


def _sideways(room: Box) -> Layout:
    gap = 2 * _GAP
    side = min(room.height - 4, room.width - _COLUMN[0] - gap)
    width = min(_COLUMN[1], room.width - side - gap - _GAP)
    board, column = room.centre.shifted(dy=-2).box(side + gap + width, side).cut_left(side, gap)
    far, near = column.cut_top(_STACKED)[0], column.cut_bottom(_STACKED)[0]
    prompt = column.centre.box(width - _GAP, PROMPT_HEIGHT + 2 * _GAP)
    return Layout(board, _stacked(near, tray_above=True), _stacked(far), prompt)


def _stacked(box: Box, *, tray_above: bool = False) -> Side:
    return Side(*(box.cut_bottom if tray_above else box.cut_top)(PLATE_HEIGHT, _GAP))


def _abreast(box: Box) -> Side:
    return Side(*box.cut_left(box.width * 0.6, _GAP))
