"""Backgammon's moves and the network's inputs, compiled for training.

A board is two rows of counts by place: first the side that moves or has just moved.
"""

from typing import Any, TypeAlias

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from generate._compiled import compiled
from truhla.games.backgammon.bots import features
from truhla.games.backgammon.bots.features import SIZES, Features, extra_inputs
from truhla.games.backgammon.bots.network import LAYERS, PLACES, UNITS
from truhla.games.backgammon.rules.board import BAR, HOME, MEN, OFF

Array: TypeAlias = NDArray[Any]

MOST_STEPS = 20_000
"""More than the positions that one throw can pass through."""
COUNTED = LAYERS[0] - len(SIZES)
"""How many of the inputs only say where the men stand."""

_INPUTS = LAYERS[0]
_UNITS = np.array(UNITS, np.float32)
_SCALES = 1 / np.array(SIZES, np.float32)
_LAST, _DIE, _USED, _STEPS = range(4)

for _function in (extra_inputs, features.of_side, features.shots, features.blockade):
    register_jitable(_function)


@compiled
def endings(boards: Array, notes: Array, low: int, high: int, found: Array) -> int:
    """Lists in `found` the rows of `boards` on which a throw from row 0 can end, and counts them.

    Men move rearmost first, so few endings come twice. `notes` is room for four numbers a row.
    """
    length, count, most = 1 + (low != high), 0, 0
    _copy(boards, 0, 1)
    for row in range(length):
        notes[row] = 0
        notes[row, _LAST], notes[row, _DIE] = BAR, high if row else low
    row = 0
    while row < length:
        before, die, used = length, int(notes[row, _DIE]), int(notes[row, _USED])
        if notes[row, _STEPS] < (4 if low == high else 2):
            rear = BAR
            while rear > OFF and not boards[row, 0, rear]:
                rear -= 1
            for start in range(min(rear, notes[row, _LAST]), BAR - 1 if rear == BAR else OFF, -1):
                end = max(OFF, start - die)
                bears_off = rear <= HOME and start == min(die, rear)
                if boards[row, 0, start] and (boards[row, 1, BAR - end] < 2 if end else bears_off):
                    _copy(boards, row, length)
                    _step(boards, length, start, end)
                    notes[length, _LAST], notes[length, _DIE] = start, low + high - die
                    notes[length, _USED], notes[length, _STEPS] = used + die, notes[row, _STEPS] + 1
                    length += 1
        if length == before and used >= most:
            count, most = count if used == most else 0, used
            found[count] = row
            count += 1
        row += 1
    return count


@compiled
def _copy(boards: Array, source: int, target: int) -> None:
    for side in range(2):
        for place in range(PLACES):
            boards[target, side, place] = boards[source, side, place]


@compiled
def _step(boards: Array, row: int, start: int, end: int) -> None:
    boards[row, 0, start] -= 1
    boards[row, 0, end] += 1
    if end != OFF and boards[row, 1, BAR - end]:
        boards[row, 1, BAR - end] = 0
        boards[row, 1, BAR] += 1


@compiled
def inputs(boards: Array) -> Array:
    given = np.empty((len(boards), _INPUTS), np.float32)
    for row in range(len(boards)):
        at = 0
        for side in range(2):
            for place in range(PLACES):
                for unit in range(_UNITS.shape[1]):
                    given[row, at] = _UNITS[boards[row, side, place], unit]
                    at += 1
        told = extra_inputs(_features(boards, row, 0), _features(boards, row, 1))
        for number in range(len(told)):
            given[row, at + number] = told[number] * _SCALES[number]
    return given


@compiled
def _features(boards: Array, row: int, side: int) -> Features:
    men = blots = closed = pips = behind = passed = 0
    for place in range(1, PLACES):
        count, foes = int(boards[row, side, place]), int(boards[row, 1 - side, BAR - place])
        men |= int(count > 0) << place
        pips += count * place
        passed += passed > 0 or boards[row, 1 - side, PLACES - place] > 0
        behind += count * passed
        if place < BAR:
            blots |= int(foes == 1) << place
            closed |= int(foes > 1) << place
    waiting, off = boards[row, side, BAR] + 0, boards[row, side, OFF] + 0  # widened to 64 bits
    return Features(men, blots, closed, waiting, (men | 1).bit_length() - 1, pips, behind, off)


@compiled
def shortlists(
    boards: Array, throws: Array, places: Array, bias: Array, worth: Array, picks: Array, kept: int
) -> tuple[Array, Array]:
    """For each board and each of its throws, the best few endings by a small network.

    That has a row of `places` for each count of each place, and one hidden layer. Each list ends
    with the ending that its number in `picks` chooses. Also gives where each list begins.
    """
    lists = np.empty((picks.size * (kept + 1), 2, PLACES), np.int8)
    starts, length = np.empty(picks.size, np.int64), 0
    passed, notes = np.empty((MOST_STEPS, 2, PLACES), np.int8), np.empty((MOST_STEPS, 4), np.int64)
    found, scores = np.empty(MOST_STEPS, np.int64), np.empty(MOST_STEPS, np.float32)
    sums = np.empty_like(bias)
    for game in range(len(boards)):
        passed[0], base = boards[game], bias.copy()
        for side in range(2):
            for place in range(PLACES):
                base += places[side, place, boards[game, side, place]]
        for throw in range(throws.shape[1]):
            count = endings(passed, notes, throws[game, throw, 0], throws[game, throw, 1], found)
            for number in range(count):
                scores[number] = _score(passed, found[number], places, base, worth, sums)
            starts[game * throws.shape[1] + throw], pick = length, picks[game, throw] % count
            picked = scores[pick]
            for _ in range(kept):
                best = np.argmax(scores[:count])
                top = scores[best]
                if top < -1e8:
                    break
                for number in range(count):  # an ending that came twice has the same score
                    scores[number] = -1e9 if scores[number] == top else scores[number]
                if top != picked:
                    lists[length] = passed[found[best]]
                    length += 1
            lists[length] = passed[found[pick]]
            length += 1
    return lists[:length], starts


@compiled
def _score(boards: Array, row: int, places: Array, base: Array, worth: Array, sums: Array) -> float:
    """The small network's opinion of a row, from its sums for row 0."""
    if boards[row, 0, OFF] == MEN:
        return 1e3
    for unit in range(len(sums)):
        sums[unit] = base[unit]
    for side in range(2):
        for place in range(PLACES):
            was, now = boards[0, side, place], boards[row, side, place]
            if was != now:
                for unit in range(len(sums)):
                    sums[unit] += places[side, place, now, unit] - places[side, place, was, unit]
    total = np.float32(0)
    for unit in range(len(sums)):
        total += max(sums[unit], np.float32(0)) * worth[unit]
    return float(total)
