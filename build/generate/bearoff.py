"""Computes backgammon's one-sided table for bearing off, from the shortest races to the longest."""

import zlib
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from truhla.games.backgammon.bots import bearoff
from truhla.games.backgammon.bots.bearoff import ROW, SPAN, TABLE, WHOLE, row_of
from truhla.games.backgammon.rules.board import HOME, MEN
from truhla.games.backgammon.rules.moves import THROWS

Home = tuple[int, ...]
"""The men on the points from 1 to 6."""

_COUNTS = np.arange(2 * MEN + SPAN)


def _steps(home: Home, die: int) -> Iterator[Home]:
    rear = max(point for point, men in enumerate(home, 1) if men)
    for start in range(min(die, rear), rear + 1):
        if home[start - 1]:
            yield tuple(
                men - (point == start) + (point == start - die) for point, men in enumerate(home, 1)
            )


@cache
def _best(home: Home, dice: tuple[int, ...]) -> Home:
    if not dice or not any(home):
        return home
    return min((_best(it, dice[1:]) for it in _steps(home, dice[0])), key=_mean)


@cache
def _mean(home: Home) -> float:
    return float(chances(home) @ _COUNTS)


@cache
def chances(home: Home) -> NDArray[np.float64]:
    """How likely each number of throws is."""
    found = np.zeros(len(_COUNTS))
    if not any(home):
        found[0] = 1
        return found
    for low, high in THROWS:
        orders = [(low,) * 4] if low == high else [(low, high), (high, low)]
        after = min((_best(home, dice) for dice in orders), key=_mean)
        found[1:] += chances(after)[:-1] * len(orders) / 36
    return found


def row(home: Home) -> bytes:
    reached = np.round(chances(home).cumsum() * WHOLE).astype(int)
    fewest = int(reached.nonzero()[0][0])
    reached[fewest + SPAN - 1] = WHOLE
    return ROW.pack(fewest, *np.diff(reached[fewest : fewest + SPAN], prepend=0))


def main() -> None:
    places = combinations_with_replacement(range(HOME + 1), MEN)
    homes = sorted((tuple(map(it.count, range(1, HOME + 1))) for it in places), key=row_of)
    table = zlib.compress(b"".join(map(row, homes)), 9)
    Path(bearoff.__file__).with_name(TABLE).write_bytes(table)
    print(f"{len(homes):,} positions in {len(table):,} bytes")


if __name__ == "__main__":
    main()
