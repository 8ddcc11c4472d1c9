"""The normal distribution, and the logistic curve that bots and advisers approximate it with."""

from math import erf, exp, sqrt

NORMAL_AS_LOGISTIC = 1.7
"""`logistic(1.7 * z)` is within 0.01 of `normal_cdf(z)` for every z."""
LARGEST_EXPONENT = 30
"""Exponents are capped at this, so that a hopeless position cannot overflow."""


def logistic(value: float) -> float:
    return 1 / (1 + exp(min(-value, LARGEST_EXPONENT)))


def normal_cdf(z: float) -> float:
    """The chance that a normally spread number is at most z standard deviations above its mean."""
    return (1 + erf(z / sqrt(2))) / 2


def chance_of_lead(mean: float, variance: float) -> float:
    """About how likely a normally spread lead is to end above 0."""
    return logistic(NORMAL_AS_LOGISTIC * mean / sqrt(variance))
