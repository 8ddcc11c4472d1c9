"""The mills that one side's men have closed or could close, wherever the other's stand."""

from functools import lru_cache
from typing import NamedTuple

from truhla.games.board.common.rules.squares import members
from truhla.games.board.mill.rules.points import MILLS, NEIGHBOURS

_FEEDERS = [
    (mill, {mill ^ 1 << gap: (1 << gap, NEIGHBOURS[gap] & ~mill) for gap in members(mill)})
    for mill in MILLS
]
"""For each line and each pair on it: the gap, and the points from which a man slides into it."""
_NEAR = {1 << point: near for point, near in NEIGHBOURS.items()}


class Shape(NamedTuple):
    reach: int
    """The points next to a man."""
    closed: int
    """The men in mills."""
    gaps: int
    """The points that would close a mill."""
    ready: int
    """Those of them that a third man stands next to."""
    swings: int
    """Those that a man reaches from a closed mill: a double mill."""
    prospects: int
    """How many lines are closed or ready."""


@lru_cache(maxsize=8192)
def shape(men: int) -> Shape:
    reach = closed = gaps = ready = swings = mills = 0
    feeders = []
    for mill, pairs in _FEEDERS:
        held = men & mill
        if held == mill:
            closed |= mill
            mills += 1
        elif held in pairs:
            gap, sources = pairs[held]
            gaps |= gap
            if sources & men:
                ready |= gap
                feeders.append((gap, sources & men))
    for gap, sources in feeders:
        if sources & closed:
            swings |= gap
    rest = men
    while rest:
        man = rest & -rest
        rest ^= man
        reach |= _NEAR[man]
    return Shape(reach, closed, gaps, ready, swings, mills + len(feeders))
