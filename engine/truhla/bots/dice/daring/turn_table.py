"""What throwing on is worth, for every number of dice and of points, worked out backwards."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from truhla.bots.bot import Effort, Thinking
from truhla.rules.dice.daring.ones_and_fives import completion
from truhla.rules.dice.daring.scoring import DICE, Scoring

_THROWS_PER_SLICE = 12
_ROWS_PER_SLICE = 4
_PASSES_TO_SETTLE = 8


class Offer(NamedTuple):
    """The choices that a throw gives. Points are counted in steps of a single 5."""

    keeps: tuple[tuple[int, int], ...]
    """The dice left, and the steps gained."""
    completed: int
    """The steps that completing would gain, or 0."""


def steps(scoring: Scoring, points: int) -> int:
    """Rounded up, which matters only if a house rule gives a group an odd worth."""
    return -(-points // scoring.five)


class Odds:
    """How likely each offer is, for each number of dice."""

    def __init__(self, scoring: Scoring, exact: bool) -> None:
        self.offers: dict[int, dict[Offer, float]] = defaultdict(lambda: defaultdict(float))
        self._counting = self._count(scoring, exact)

    def work_out(self, effort: Effort) -> Thinking[bool]:
        """Go on from where the last bot left off. Returns whether all is counted."""
        for _ in self._counting:
            if effort.spent:
                return False
            yield
        return True

    def _count(self, scoring: Scoring, exact: bool) -> Iterator[None]:
        for dice in range(1, DICE + 1):
            for index, throw in enumerate(combinations_with_replacement(range(1, 7), dice)):
                keeps = sorted(
                    (dice - len(faces), steps(scoring, scoring.worth(faces)))
                    for faces in scoring.keeps(throw).values()
                )
                if not exact:  # then more points for as many dice are always better
                    keeps = list(dict(keeps).items())
                tried = completion(scoring, throw)
                completed = steps(scoring, scoring.worth(tried.whole)) if tried else 0
                orders = factorial(dice) // prod(map(factorial, Counter(throw).values()))
                self.offers[dice][Offer(tuple(keeps), completed)] += orders / 6**dice
                if index % _THROWS_PER_SLICE == 0:
                    yield


odds = lru_cache(maxsize=4)(Odds)


class Aim(NamedTuple):
    """What a turn is played for."""

    banked: Callable[[int], float]
    """The value of stopping on so many steps."""
    lost: float
    least: int
    most: int
    """More steps than this are worth no more."""


class TurnTable:
    """The expected value of each point in a turn, if the rest of it is played at its best."""

    def __init__(self, odds: Odds, aim: Aim, bank_after_six: bool) -> None:
        self.aim = aim
        self._odds = odds
        self._bank_after_six = bank_after_six
        self._lowest = aim.most + 1
        rows = range(aim.most + 1)
        self._throwing = [[aim.lost for _ in rows] for _ in range(DICE + 1)]
        self._holding = [[aim.lost for _ in rows] for _ in range(DICE + 1)]

    def throwing(self, dice: int, made: int) -> float:
        return self._throwing[dice][min(made, self.aim.most)]

    def holding(self, left: int, made: int) -> float:
        """The value just after setting dice aside, with so many left: none if all are aside."""
        return self._holding[left][min(made, self.aim.most)]

    def completing(self, made: int) -> float:
        """The value of a try with the odd die, which would bring the turn to so many steps."""
        return (self.holding(0, made) + 5 * self.aim.lost) / 6

    def work_out(self, made: int, effort: Effort) -> Thinking[bool]:
        """Fill the table down to so many steps. Returns whether the effort was enough.

        A row is a node even if it is cached, so a choice never depends on earlier games.
        """
        made = min(made, self.aim.most)
        if not (yield from self._odds.work_out(effort)):
            return False
        for row in range(self.aim.most, made - 1, -1):
            effort.nodes += 1
            if effort.spent:
                return False
            if row < self._lowest:
                # The top row leads back to itself, so it is repeated until it settles.
                for _ in range(_PASSES_TO_SETTLE if row == self.aim.most else 1):
                    self._fill(row)
                self._lowest = row
                if row % _ROWS_PER_SLICE == 0:
                    yield
        return True

    def _fill(self, row: int) -> None:
        aim, holding, most = self.aim, self._holding, self.aim.most
        stopping = aim.banked(row) if row >= aim.least else aim.lost
        for dice, offers in self._odds.offers.items():
            expected = 0.0
            for (keeps, completed), chance in offers.items():
                best = self.completing(row + completed) if completed else aim.lost
                for left, gain in keeps:
                    value = holding[left][min(most, row + gain)]
                    best = value if value > best else best  # noqa: FURB136 - max() is slower
                expected += chance * best
            self._throwing[dice][row] = expected
            holding[dice][row] = max(expected, stopping)
        all_aside = holding if self._bank_after_six else self._throwing
        holding[0][row] = all_aside[DICE][row]
