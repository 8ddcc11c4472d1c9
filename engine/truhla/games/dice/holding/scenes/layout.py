"""Where the ladder, the seats, the crest and the tray go."""

from typing import NamedTuple, Self

from truhla.scenes.geometry import Box
from truhla.scenes.scene import Scene

_GAP = 7
_TALLEST_ROW = 128
_LEAST_CREST = 92
_LEAST_TRAY = 352
_CROWDED_TRAY = 336
_ROOMY_ROW = 80


class Layout(NamedTuple):
    ladder: Box
    crest: Box
    rows: list[Box]
    """By seat."""
    tray: Box

    @classmethod
    def of(cls, scene: Scene, players: int) -> Self:
        room = scene.box.inset(8, 4).shifted(dy=-2)
        if scene.upright:
            share, least = (0.54, _CROWDED_TRAY) if players > 6 else (0.46, _LEAST_TRAY)
            top, tray = room.cut_top(min(room.height * share, room.height - least), _GAP)
            left, seats = top.cut_left(top.width * 0.5, _GAP)
            if players > 4:
                crest, ladder = left.cut_top(left.height * 0.25, 2)
                return cls(ladder, crest, seats.rows(players, 3), tray)
            ladder = left
        else:
            width = min(210, room.width * 0.24)
            ladder, rest = room.cut_left(width, _GAP)
            seats, tray = rest.cut_right(width, _GAP)
        below, crest = seats.cut_bottom(min(players * _TALLEST_ROW, seats.height - _LEAST_CREST), 3)
        return cls(ladder, crest, below.rows(players, 4), tray)


class Row(NamedTuple):
    """The parts of a seat's card."""

    heading: Box
    hand: Box
    things: Box

    @classmethod
    def of(cls, box: Box, dice: int) -> Self:
        inner = box.inset(7, min(6, box.height * 0.05))
        if box.height >= _ROOMY_ROW:
            heading, rest = inner.cut_top(24, 2)
            hand, things = rest.cut_bottom(min(26, rest.height * 0.45), 3)
            return cls(heading, hand, things)
        heading, rest = inner.cut_top(inner.height * 0.43)
        hand, things = rest.cut_right(min(rest.height * dice, rest.width * 0.7), 5)
        return cls(heading, hand, things)
