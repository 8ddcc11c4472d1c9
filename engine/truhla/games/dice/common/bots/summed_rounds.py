"""Bots for games of a fixed number of rounds, in which the turns' points add up."""

from abc import abstractmethod
from collections.abc import Sequence
from math import prod, sqrt
from typing import Any, TypeVar

from truhla.core.events import ignore
from truhla.games.dice.common.bots.turn_solver import TurnSolverBot
from truhla.games.dice.common.bots.win_chances import chances_of_most
from truhla.games.dice.common.rules.rounds import Rounds, State, Totals

G = TypeVar("G", bound=Rounds[Any, Any])
T = TypeVar("T", bound=Totals[Any, Any])
Table = State[Any, Any]

POINT_TIE_BREAK = 1e-9
"""A tiny value for each point, so that more points are preferred when the chances are equal."""


class RoundsBot(TurnSolverBot[G, Table]):
    def after(self, state: Table, turn: object) -> float:
        """The value to the seat in turn of ending its turn as `turn` stands."""
        return self.standing(self.game.end_turn(state._replace(turn=turn), ignore))[state.seat]


class SummedRoundsBot(RoundsBot[G]):
    """Takes the points still to come as normally spread, until only some last turns are left."""

    @abstractmethod
    def to_come(self, state: Table, seat: int) -> tuple[float, float]:
        """The mean and the variance of what the seat will yet make, higher being better."""

    @abstractmethod
    def reach(self, state: Table, seat: int, points: float) -> float:
        """The chance that the seat's last turn makes at least that, if played for nothing else."""

    def usual(self) -> tuple[float, float]:
        mean, variance = self.to_come(self.game.start(), 0)
        return mean, sqrt(variance)

    def estimate(self, state: Table) -> Sequence[float]:
        scores, done = self.game.standings(state), len(state.done)
        futures = [self.to_come(state, seat) for seat in range(len(scores))]
        finals = [score + mean for score, (mean, _) in zip(scores, futures, strict=True)]
        if len(finals) == 1:
            return finals
        chances = chances_of_most(finals, [variance for _, variance in futures])
        if not done or not self.game.is_last_round(state):
            return chances
        best = max(scores[:done])
        stays = prod(
            1 - sum(self.reach(state, seat, best - scores[seat] + more) for more in (0, 1)) / 2
            for seat in range(done, len(scores))
        )
        each, rest = stays / scores[:done].count(best), (1 - stays) / sum(chances[done:])
        return [each * (it == best) for it in scores[:done]] + [rest * it for it in chances[done:]]


class TotalsBot(SummedRoundsBot[T]):
    """A bot for a game whose turns all have the same mean and standard deviation."""

    mean: float
    spread: float

    def to_come(self, state: Table, seat: int) -> tuple[float, float]:
        turns = self.game.rounds - state.round + (seat >= len(state.done))
        return turns * self.mean, turns * self.spread**2
