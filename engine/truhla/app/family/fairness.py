"""Whether the counts of a die's six faces are what chance allows."""

from collections.abc import Sequence
from math import ceil, floor, sqrt
from typing import Literal

FEWEST = 60
"""With fewer dice than this, nothing can be said."""
USUAL = 3.14
"""In standard deviations. A fair die keeps all six faces within it 99 times in 100."""
UNHEARD_OF = 5.5

Verdict = Literal["early", "fair", "unusual", "suspect"]


def allowed(dice: int, deviations: float = USUAL) -> range:
    """How often one face may come up among so many dice."""
    mean, spread = dice / 6, deviations * sqrt(dice * 5) / 6
    return range(max(0, ceil(mean - spread)), floor(mean + spread) + 1)


def verdict(counts: Sequence[int]) -> Verdict:
    dice = sum(counts)
    if dice < FEWEST:
        return "early"
    if all(it in allowed(dice) for it in counts):
        return "fair"
    return "unusual" if all(it in allowed(dice, UNHEARD_OF) for it in counts) else "suspect"
