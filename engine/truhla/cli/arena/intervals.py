"""Estimates with their 95% intervals."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

_Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(points: float, games: int) -> Estimate:
    """Wilson's interval. Where a draw is half a point, it is a little too wide."""
    rate, pull = points / games, _Z**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    half = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, max(0, middle - half), min(1, middle + half))


def mean(samples: Sequence[float]) -> Estimate:
    """Student's interval."""
    value, freedom = fmean(samples), len(samples) - 1
    if not freedom:
        return Estimate(value, -inf, inf)
    t = _Z + 2.37 / freedom + 2.82 / freedom**2 + 5.56 / freedom**3  # within 3% of the tables
    half = t * stdev(samples) / sqrt(len(samples))
    return Estimate(value, value - half, value + half)
