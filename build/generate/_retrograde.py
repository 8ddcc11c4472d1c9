"""Solves endings backwards from their last moves, given every move between their positions."""

import numpy as np

from generate._compiled import compiled
from generate._tables import Array
from truhla.bots.endings import DRAWN, LOST, WON


def solve(counts: Array, targets: Array, gains: Array, lost: Array) -> Array:
    """Each position's entry, as `truhla.bots.endings` reads it.

    Position by position, `counts` says how many of `targets` are its moves. `gains` marks the moves
    that change something for good, and `lost` the positions in which the game is lost.
    """
    sources = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
    starts = np.append(0, np.cumsum(np.bincount(targets, minlength=len(counts))))
    earlier = _by_target(sources, targets, starts[:-1].copy())
    ends = np.flatnonzero(lost)
    plies = _spread(counts.copy(), starts, earlier, ends, ends[:0])
    gaining = np.zeros(len(counts), np.bool_)
    gaining[sources[gains & ((plies >= 0) & (plies % 2 == 0))[targets]]] = True
    plies = _spread(counts.copy(), starts, earlier, ends, np.flatnonzero(gaining))
    print(f"The longest wait for a gain is {plies.max()} turns", flush=True)
    return np.where(plies < 0, DRAWN, np.where(plies % 2, WON, LOST + plies // 2)).astype(np.uint8)


@compiled
def _by_target(sources: Array, targets: Array, free: Array) -> Array:
    earlier = np.empty_like(sources)
    for move in range(len(sources)):
        earlier[free[targets[move]]] = sources[move]
        free[targets[move]] += 1
    return earlier


@compiled
def _spread(left: Array, starts: Array, earlier: Array, lost: Array, won: Array) -> Array:
    """In how many turns each position comes to one of those: odd for a win, and -1 for never."""
    plies, queue, end = np.full(len(left), -1, np.int16), np.empty(len(left), np.int32), 0
    for position in lost:
        plies[position], queue[end], end = 0, position, end + 1
    for position in won:
        plies[position], queue[end], end = 1, position, end + 1
    done = 0
    while done < end:
        position, done = queue[done], done + 1
        for move in range(starts[position], starts[position + 1]):
            source = earlier[move]
            left[source] -= 1
            if plies[source] < 0 and (plies[position] % 2 == 0 or left[source] == 0):
                plies[source], queue[end], end = plies[position] + 1, source, end + 1
    return plies


def smoothed(entries: Array, needed: Array) -> Array:
    """With each entry that is never read like the one before it, which packs best."""
    smooth: Array = entries[np.maximum.accumulate(np.where(needed, np.arange(len(entries)), 0))]
    return smooth
