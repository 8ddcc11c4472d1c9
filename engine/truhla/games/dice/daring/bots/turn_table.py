"""What throwing on is worth, for every number of dice and of points, worked out backwards."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from truhla.bots.bot import Thinking
from truhla.bots.throws import falls
from truhla.core.events import Faces
from truhla.games.dice.common.bots.holds import HANDS_PER_SLICE
from truhla.games.dice.common.bots.turn_solver import SharedWork
from truhla.games.dice.daring.rules.scoring import DICE, Scoring

HORIZON = 200
"""The most points that a turn's table covers. All here count in steps, each a single 5."""

MUST_THROW, MUST_BANK, COMPLETING, LOST, WIPED_OUT, _WIDTH = range(DICE + 1, DICE + 7)
"""A row has a column for each number of dice left, 0 being all aside, and then these."""
_PASSES_TO_SETTLE = 8

Offer = tuple[tuple[int, int], ...]
"""The choices that a throw gives: each is the column that it leads to, and the steps gained."""
_Choices = list[tuple[float, Callable[[Sequence[float]], tuple[float, ...]]]]


def steps(scoring: Scoring, points: int) -> int:
    """The points in steps, rounded up, which matters only if a house rule gives an odd worth."""
    return -(-points // scoring.five)


class Odds:
    """How likely each offer is, for each number of dice. A game overrides what it adds."""

    def __init__(self, scoring: Scoring, exact: bool) -> None:
        self.scoring, self.exact = scoring, exact
        self.choices = SharedWork(self._count())

    def offer(self, throw: Faces) -> Offer:
        scoring = self.scoring
        keeps = sorted(
            (len(throw) - len(faces), steps(scoring, scoring.worth(faces)))
            for faces in scoring.keeps(throw).values()
        )
        # Unless the finish is exact, more points for as many dice are always better.
        return tuple(keeps if self.exact else dict(keeps).items())

    def offers(self, dice: int) -> Iterator[tuple[Offer, float]]:
        """What throwing so many dice may offer, and how likely that is."""
        return ((self.offer(it.faces), it.chance) for it in falls(dice))

    def _count(self) -> Thinking[dict[int, _Choices]]:
        """Count the offers, each as a way to pick its values out of the table's later rows."""
        choices: dict[int, _Choices] = {}
        for dice in range(1, DICE + 1):
            offers: dict[Offer, float] = defaultdict(float)
            for index, (offer, chance) in enumerate(self.offers(dice)):
                offers[offer or ((LOST, 0),)] += chance
                if index % HANDS_PER_SLICE == 0:
                    yield
            choices[dice] = []
            for offer, chance in offers.items():
                places = [column + _WIDTH * min(gain, HORIZON) for column, gain in offer]
                choices[dice].append((chance, itemgetter(places[0], *places)))
        return choices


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
    """The expected value of each point in a turn, if the rest of it is played at its best.

    `bonuses` are the steps that the next lone dice earn by scoring, the last over and over.
    """

    def __init__(
        self, odds: Odds, aim: Aim, bank_after_six: bool, bonuses: Sequence[int] = (0,)
    ) -> None:
        self.aim, self._odds, self._bank_after_six = aim, odds, bank_after_six
        self._bonus, later = bonuses[0], bonuses[1:]
        self._later = TurnTable(odds, aim, bank_after_six, later) if later else None
        self._lowest = aim.most + 1
        rows = aim.most + HORIZON + 1
        self._values = array("d", [aim.lost] * WIPED_OUT + [aim.wiped_out]) * rows
        self._throwing: dict[int, list[float]] = {}

    @property
    def after_lone_die(self) -> "TurnTable":
        return self._later or self

    def throwing(self, dice: int, made: int) -> float:
        return self._throwing[min(made, self.aim.most)][dice - 1]

    def holding(self, column: int, made: int) -> float:
        """The value just after a choice that leads there."""
        return self._values[column + _WIDTH * min(made, self.aim.most)]

    def work_out(self, made: int) -> Thinking["TurnTable"]:
        """Fill the table down to so many steps, going on from where it was left."""
        if self._later:
            yield from self._later.work_out(made)
        choices, most = (yield from self._odds.choices.finished()), self.aim.most
        while self._lowest > min(made, most):
            self._lowest = row = self._lowest - 1
            # The top row leads back to itself, so it is repeated until it settles.
            for _ in range(_PASSES_TO_SETTLE if row == most else 1):
                values = array("d", self._row(row, choices))
                rows = len(self._values) // _WIDTH - most if row == most else 1
                self._values[row * _WIDTH : (row + rows) * _WIDTH] = values * rows
            yield
        return self

    def _row(self, row: int, choices: dict[int, _Choices]) -> list[float]:
        aim, throwing = self.aim, []
        ahead, lone = self._from(row), self.after_lone_die._from(row + self._bonus)
        for dice, offers in choices.items():
            values = lone if dice == 1 else ahead
            throwing.append(sum([chance * max(pick(values)) for chance, pick in offers]))
        self._throwing[row] = throwing
        stopping = aim.banked(row) if row >= aim.least else aim.lost
        holding = [max(it, stopping) for it in throwing]
        all_aside = (holding if self._bank_after_six else throwing)[-1]
        completing = (all_aside + 5 * aim.lost) / 6
        forced = throwing[-1], aim.banked(row)
        return [all_aside, *holding, *forced, completing, aim.lost, aim.wiped_out]

    def _from(self, row: int) -> Sequence[float]:
        row = min(row, self.aim.most)
        return self._values[row * _WIDTH : (row + HORIZON + 1) * _WIDTH]
