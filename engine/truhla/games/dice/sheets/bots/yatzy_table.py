"""What the rest of a Yatzy sheet makes with best play. `dev.py make yatzy` writes the tables.

A position is the filled boxes, as bits, and the upper sum. A table has a row for each set of filled
boxes: first the value where the bonus is settled, being earned or out of reach, then one for each
of the `open_sums`. Each is stored as the rise from the one before, which compresses well: the low
bytes of them all, and then the high bytes.
"""

import zlib
from functools import cache

from truhla.bots.bot import Thinking
from truhla.core.resources import read_resource
from truhla.games.dice.common.bots.turn_solver import SharedWork
from truhla.games.dice.sheets.rules.sheet import Sheet
from truhla.games.dice.sheets.rules.yatzy import BONUS_FROM, UPPER, upper_sum

DICE = 5
UPPER_HALVES = 1 << len(UPPER)
"""The ways in which upper boxes can be filled or free. They are a position's lowest bits."""
STEPS_A_POINT = 100
_BYTES_PER_SLICE = 16_384


def table_name(free_holds: bool) -> str:
    return f"yatzy-{'free' if free_holds else 'locked'}.bin"


@cache
def open_sums(upper: int) -> tuple[int, ...]:
    """The sums that these upper boxes can hold while the bonus is neither earned nor lost."""
    lacking = sum(DICE * (box + 1) for box in range(len(UPPER)) if not upper >> box & 1)
    return tuple(sorted(made for made in _sums(upper) if made + lacking >= BONUS_FROM))


@cache
def _sums(upper: int) -> set[int]:
    if not upper:
        return {0}
    face = upper.bit_length()
    others = _sums(upper ^ 1 << face - 1)
    sums = {made + count * face for made in others for count in range(DICE + 1)}
    return {made for made in sums if made < BONUS_FROM}


class YatzyTable:
    def __init__(self, stored: bytearray, starts: list[int]) -> None:
        half = len(stored) // 2
        self._low, self._high = memoryview(stored)[:half], memoryview(stored)[half:]
        self._starts = starts

    def to_come(self, sheet: Sheet) -> float:
        """The points to be expected of the free boxes, and of the bonus unless it is earned."""
        filled = sum(1 << box for box, points in enumerate(sheet) if points is not None)
        lower, upper = divmod(filled, UPPER_HALVES)
        sums, made = open_sums(upper), upper_sum(sheet)
        start = lower * self._starts[-1] + self._starts[upper]
        rises = slice(start, start + 1 + (1 + sums.index(made) if made in sums else 0))
        return (sum(self._low[rises]) + 256 * sum(self._high[rises])) / STEPS_A_POINT


def _read(free_holds: bool) -> Thinking[YatzyTable]:
    packed, unpacker = read_resource(__package__, table_name(free_holds)), zlib.decompressobj()
    stored, starts = bytearray(), [0]
    for start in range(0, len(packed), _BYTES_PER_SLICE):
        stored += unpacker.decompress(packed[start : start + _BYTES_PER_SLICE])
        yield
    for upper in range(UPPER_HALVES):
        starts.append(starts[-1] + 1 + len(open_sums(upper)))
        yield
    return YatzyTable(stored, starts)


@cache
def yatzy_table(free_holds: bool) -> SharedWork[YatzyTable]:
    return SharedWork(_read(free_holds))
