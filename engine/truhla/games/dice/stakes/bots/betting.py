"""The bot for the games with a bank, which chooses stakes for chips or for the win."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from math import prod, sqrt
from typing import Any, NamedTuple, TypeVar

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.bots.normal import normal_cdf
from truhla.core.events import ignore
from truhla.core.game import View
from truhla.games.dice.common.rules.rounds import State
from truhla.games.dice.stakes.rules.betting import Banking

G = TypeVar("G", bound=Banking[Any])
Position = State[Any, Any]

_LEAST_SPREAD = 0.1
_TIE_BREAK = 1e-6
"""What a chip is worth against the chance of winning, once that is all but settled."""


class Outcome(NamedTuple):
    chance: float
    gains: Mapping[int, float]
    """By seat. Those left out gain nothing."""


def expected(outcomes: Sequence[Outcome], seat: int) -> float:
    return sum(chance * gains.get(seat, 0) for chance, gains in outcomes)


class BettingBot(Bot[G, Position]):
    """`easy` chooses at random, and `medium` takes the best of a few random actions.

    `hard` makes the most chips on average. `master` plays to finish first, so it takes a bad bet
    when it is behind near the end, and declines a good one to guard a lead.
    """

    @abstractmethod
    def outcomes(self, state: Position) -> Sequence[Outcome]:
        """How the game under way may end, with the best choices. Its first choice has been made."""

    @abstractmethod
    def banking_gain(self, others: int) -> float:
        """About how far one game as banker puts a seat ahead of each of so many others."""

    def think(self, view: View[Position], legal: list[str], effort: Effort) -> Thinking[str]:
        state, seat = view.state, self.game.turn(view.state)
        looks_at = effort.by_level(
            easy=1, medium=2 + len(legal) // 12, hard=len(legal), master=len(legal)
        )
        worths = {}
        for action in effort.random.sample(legal, min(looks_at, len(legal))):
            after = self.game.play(state, action, ignore)
            outcomes = self.outcomes(after)
            worths[action] = self.game.scores(after)[seat] + expected(outcomes, seat)
            if effort.level == "master":
                forecast = self.forecast(after)
                wins = sum(chance * forecast.first(seat, gains) for chance, gains in outcomes)
                worths[action] = wins + _TIE_BREAK * worths[action]
            effort.nodes += 1
            if effort.spent:
                break
            yield
        return max(worths, key=worths.__getitem__)

    def forecast(self, state: Position) -> "Forecast":
        game = self.game
        to_bank = [game.games_to_bank(state, seat) for seat in range(game.players)]
        gain = self.banking_gain(len(game.opponents(state)))
        chips = [held + gain * n for held, n in zip(game.scores(state), to_bank, strict=True)]
        return Forecast(chips, game.max_stake * sqrt(2 * sum(to_bank)) + _LEAST_SPREAD)


class Forecast(NamedTuple):
    chips: Sequence[float]
    """What each seat can expect to end with."""
    spread: float
    """How far the gap between two seats may yet stray from that."""

    def first(self, seat: int, gains: Mapping[int, float]) -> float:
        """The seat's chance of ending first or level, taking each gap as normal and independent."""
        ends = [chips + gains.get(it, 0) for it, chips in enumerate(self.chips)]
        leads = (ends[seat] - end + 0.5 for it, end in enumerate(ends) if it != seat)
        return prod(normal_cdf(lead / self.spread) for lead in leads)
