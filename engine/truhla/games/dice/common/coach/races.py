"""Races in which each seat waits for its own throws, and the first to have them all wins."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, TypeVar

from truhla.core.game import Game
from truhla.games.dice.common.bots.win_chances import chances_of_most
from truhla.games.dice.common.coach.throw_odds import ThrowOddsAdviser

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])


class WaitingRaceAdviser(ThrowOddsAdviser[G, S]):
    @abstractmethod
    def wait(self, state: S, seat: int) -> tuple[float, float]:
        """The turns that the seat still needs: their mean and variance."""

    def estimate(self, state: S) -> Sequence[float]:
        players, turn = self.game.players, self.game.turn(state)
        waits = [self.wait(state, seat) for seat in range(players)]
        ends = [-mean - (seat - turn) % players / players for seat, (mean, _) in enumerate(waits)]
        return chances_of_most(ends, [variance for _mean, variance in waits])


def one_by_one(chances: Sequence[float]) -> tuple[float, float]:
    """The wait for some things in a row, each of which a turn brings with its chance."""
    return sum(1 / it for it in chances), sum((1 - it) / it**2 for it in chances)
