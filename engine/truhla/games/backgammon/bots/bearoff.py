"""How many throws a side needs to bear off, for every way to fill a home with up to 15 men.

`build/generate/bearoff.py` computes the table. Each side is taken to play for the fewest throws.
"""

import zlib
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import comb
from struct import Struct

from truhla.core.resources import read_resource
from truhla.games.backgammon.rules.board import HOME, Side

TABLE = "bearoff.table"
SPAN, WHOLE = 12, 2048
ROW = Struct(f"<B{SPAN}H")
"""The fewest throws that may do, and how many parts of `WHOLE` each number from there on has."""


def row_of(home: Sequence[int]) -> int:
    """Numbers the homes, given as the men on the points from 1 to 6, without gaps."""
    return sum(comb(men + point, point + 1) for point, men in enumerate(accumulate(home)))


@cache
def _table() -> bytes:
    return zlib.decompress(read_resource(__package__, TABLE))


def _throws(men: Side) -> tuple[int, list[int]]:
    fewest, *shares = ROW.unpack_from(_table(), ROW.size * row_of(men[1 : HOME + 1]))
    return fewest, shares


def mean_throws(men: Side) -> float:
    fewest, shares = _throws(men)
    return sum(throws * share for throws, share in enumerate(shares, fewest)) / WHOLE


def chance_to_win(mine: Side, theirs: Side) -> float:
    """Of the side that has just moved, which needs fewer throws than the other to win."""
    (fewest, shares), (other_fewest, other_shares) = _throws(mine), _throws(theirs)
    parts = sum(
        share * sum(other_shares[max(0, throws + 1 - other_fewest) :])
        for throws, share in enumerate(shares, fewest)
    )
    return parts / WHOLE**2
