"""What throwing on is worth, for every number of dice and of points, worked out backwards."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from truhla.bots.bot import Effort, Thinking
from truhla.bots.dice.holds import falls
from truhla.core.events import Faces
from truhla.rules.dice.daring.scoring import DICE, Scoring

MUST_THROW = DICE + 1
"""In place of the dice left: all are aside, and the seat may not stop."""
_THROWS_PER_SLICE = 12
_ROWS_PER_SLICE = 4
_PASSES_TO_SETTLE = 8


class Offer(NamedTuple):
    """The choices that a throw gives. Points are counted in steps of a single 5."""

    keeps: tuple[tuple[int, int], ...]
    """The dice left, and the steps gained."""
    completed: int = 0
    """The steps that completing would gain, or 0."""
    wipes_out: bool = False


def steps(scoring: Scoring, points: int) -> int:
    """Rounded up, which matters only if a house rule gives a group an odd worth."""
    return -(-points // scoring.five)


class Odds:
    """How likely each offer is, for each number of dice. A game overrides what it adds."""

    def __init__(self, scoring: Scoring, exact: bool) -> None:
        self.scoring, self.exact = scoring, exact
        self.offers: dict[int, dict[Offer, float]] = defaultdict(lambda: defaultdict(float))
        self._counting = self._count()

    def work_out(self, effort: Effort) -> Thinking[bool]:
        """Go on from where the last bot left off. Returns whether all is counted."""
        for _ in self._counting:
            if effort.spent:
                return False
            yield
        return True

    def offer(self, throw: Faces) -> Offer:
        scoring = self.scoring
        keeps = sorted(
            (len(throw) - len(faces), steps(scoring, scoring.worth(faces)))
            for faces in scoring.keeps(throw).values()
        )
        # Unless the finish is exact, more points for as many dice are always better.
        return Offer(tuple(keeps if self.exact else dict(keeps).items()))

    def likelihood(self, throw: Faces, chance: float) -> float:
        """How likely the throw is to be the one that counts."""
        return chance

    def _count(self) -> Iterator[None]:
        for dice in range(1, DICE + 1):
            for index, (throw, chance, *_) in enumerate(falls(dice)):
                self.offers[dice][self.offer(throw)] += self.likelihood(throw, chance)
                if index % _THROWS_PER_SLICE == 0:
                    yield


class Aim(NamedTuple):
    """What a turn is played for."""

    banked: Callable[[int], float]
    """The value of stopping on so many steps."""
    lost: float
    least: int
    most: int
    """More steps than this are worth no more."""
    wiped_out: float = 0


class TurnTable:
    """The expected value of each point in a turn, if the rest of it is played at its best."""

    def __init__(self, odds: Odds, aim: Aim, bank_after_six: bool) -> None:
        self.aim = aim
        self._odds = odds
        self._bank_after_six = bank_after_six
        self._lowest = aim.most + 1
        rows = range(aim.most + 1)
        self._throwing = [[aim.lost for _ in rows] for _ in range(DICE + 1)]
        self._holding = [[aim.lost for _ in rows] for _ in range(MUST_THROW + 1)]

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
            for (keeps, completed, wipes_out), chance in offers.items():
                best = aim.wiped_out if wipes_out else aim.lost
                if completed:
                    best = self.completing(row + completed)
                for left, gain in keeps:
                    value = holding[left][min(most, row + gain)]
                    best = value if value > best else best  # noqa: FURB136 - max() is slower
                expected += chance * best
            self._throwing[dice][row] = expected
            holding[dice][row] = max(expected, stopping)
        all_aside = holding if self._bank_after_six else self._throwing
        holding[0][row] = all_aside[DICE][row]
        holding[MUST_THROW][row] = self._throwing[DICE][row]
