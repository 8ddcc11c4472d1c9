"""Where the men stand. Each seat numbers the points for itself, from 24 down to 1."""

from collections.abc import Mapping
from operator import mul
from typing import NamedTuple

MEN = 15
OFF = 0
HOME = 6
"""The last six points, from which men are borne off."""
BACK = 13
"""The last point of the side on which a seat enters."""
FIRST = 24
BAR = 25
"""Men that have been hit. Every man that enters counts its die from here."""
STOCK = 26
"""Men that have not entered yet."""
MARKER = 27
"""Not a place, but Toccadille's count of hits."""

Side = bytes
"""One seat's men, counted by place."""
Position = tuple[Side, Side]
"""The side that moves, and the other."""

_PIPS = (*range(BAR + 1), BAR)


class Step(NamedTuple):
    """The move of one man by one die. As a text it is an action."""

    start: int
    end: int
    die: int

    def __str__(self) -> str:
        return f"{'bar' if self.start == BAR else self.start}/{self.end or 'off'}"


Way = tuple[Step, ...]


def side(men: Mapping[int, int]) -> Side:
    return bytes(men.get(place, 0) for place in range(MARKER + 1))


def rearmost(men: Side) -> int:
    """The place of the man that has farthest to go."""
    return len(men[:MARKER].rstrip(b"\0")) - 1


def pips(men: Side) -> int:
    """How far all the men have to go."""
    return sum(map(mul, men, _PIPS))


def source(men: Side, start: int) -> int:
    """Where a step really begins: `bar` means a hit man if there is one, else a new one."""
    return STOCK if start == BAR and not men[BAR] else start
