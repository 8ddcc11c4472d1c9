"""Each seat's chance to end on top, from the scores and from what is still to come."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import exp, prod, sqrt

from truhla.bots.normal import LARGEST_EXPONENT, NORMAL_AS_LOGISTIC, logistic
from truhla.core.tuples import replaced

_ROUNDS_COUNTED = 2


def solo_rating(expected: float, usual: float, spread: float) -> float:
    """Rates one player's result from 0 to 1, by the mean and standard deviation of games."""
    return logistic((expected - usual) / (spread or 1))


def normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


def with_known_chance(seat: int, chance: float, estimate: Sequence[float]) -> list[float]:
    """Everyone's chances when one seat's is known well. The others share the rest by `estimate`."""
    weights = [(it + 1e-12) * (other != seat) for other, it in enumerate(estimate)]
    chance, total = min(max(chance, 0), 1), sum(weights)
    return [(1 - chance) * it / total if it else chance for it in weights]


def weighted_mean(cases: Iterable[tuple[float, Sequence[float]]]) -> list[float]:
    """The seats' chances over several cases, each given with its own likelihood."""
    weighted = [[likelihood * it for it in chances] for likelihood, chances in cases]
    return [sum(seat) for seat in zip(*weighted, strict=True)]


def chances_of_most(means: Sequence[float], variances: Sequence[float]) -> list[float]:
    """Each one's chance to be the highest of some numbers that are about normally spread."""
    chances = []
    for mine, my_variance in zip(means, variances, strict=True):
        against = 0.0
        for theirs, variance in zip(means, variances, strict=True):
            spread = sqrt(my_variance + variance) or 1e-6
            against += exp(min(NORMAL_AS_LOGISTIC * (theirs - mine) / spread, LARGEST_EXPONENT))
        chances.append(1 / against)
    return normalised(chances)


@lru_cache(maxsize=1024)
def chances_of_most_rounds(won: tuple[float, ...], left: int) -> Sequence[float]:
    """Each seat's chance to win the most rounds, if those that are left are anybody's."""
    seats, most = len(won), max(won)
    if not left:
        return normalised([it > most - 1e-9 for it in won])
    if left <= _ROUNDS_COUNTED:
        after = (replaced(won, seat, it + 1) for seat, it in enumerate(won))
        return weighted_mean((1 / seats, chances_of_most_rounds(it, left - 1)) for it in after)
    chances = zip(chances_of_most(won, [left / seats] * seats), won, strict=True)
    return normalised([chance * (it + left >= most) for chance, it in chances])


def ends_of_round(
    leaders: tuple[int, ...], threats: Mapping[int, float]
) -> list[tuple[float, tuple[int, ...]]]:
    """The ways a round can end, each with its chance and winners.

    `threats` has, for each seat still to throw, its chance to beat the present leaders.
    """
    stay, total = prod(1 - it for it in threats.values()), sum(threats.values())
    others = [((1 - stay) * it / total, (seat,)) for seat, it in threats.items() if it]
    return [(stay, leaders), *others]
