"""A searcher for games with hidden cards: imagine them, play on quickly, and compare."""

from abc import abstractmethod
from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any, ClassVar, TypeVar

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.core.events import ignore
from truhla.core.game import CHANCE, Game, View

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])

_STEPS_PER_SLICE = 25
_FEWEST_DEALS = 8


class SamplingBot(Bot[G, S]):
    """Tries every action on the same imagined deals, so that luck cancels out.

    It keeps to its rule of thumb unless another action does clearly better. Thus a search that is
    cut short plays no worse than no search.
    """

    horizon: ClassVar[int] = 200
    """The most actions in one playout."""
    standard_errors: ClassVar[float] = 1.0
    """By how many standard errors an action must beat the rule of thumb."""

    @abstractmethod
    def rule_of_thumb(self, state: S, random: Random) -> str:
        """A quick, sensible action. It reads only what the acting seat sees, so a view will do."""

    def worth(self, state: S, seat: int) -> float:
        """How good the end of a playout is for the seat: by default, its share of the win."""
        game = self.game
        over = game.actor(state) is None
        best = game.winners(state) if over else game.leaders(state, range(game.players))
        return 1 / len(best) if seat in best else 0

    def settled(self, state: S) -> bool:
        """Whether a playout may stop before the game does, as at the end of a deal."""
        return False

    def deals(self, effort: Effort) -> int:
        """How many deals to imagine, time allowing."""
        return effort.by_level(easy=0, medium=0, hard=60, master=600)

    def think(self, view: View[S], legal: list[str], effort: Effort) -> Thinking[str]:
        usual, seat = self.rule_of_thumb(view.state, effort.random), self.game.turn(view.state)
        gains: dict[str, list[float]] = {action: [] for action in legal}
        for _deal in range(self.deals(effort)):
            ends = yield from self.try_each(view, legal, effort)
            if ends is None:
                break
            worths = {action: self.worth(end, seat) for action, end in ends.items()}
            for action, worth in worths.items():
                gains[action].append(worth - worths[usual])
        if len(gains[usual]) < _FEWEST_DEALS:
            return usual
        return max(legal, key=lambda action: (self._at_least(gains[action]), action == usual))

    def _at_least(self, gains: list[float]) -> float:
        mean, error = mean_and_error(gains)
        return mean - self.standard_errors * error

    def try_each(
        self, view: View[S], actions: Sequence[str], effort: Effort
    ) -> Thinking[dict[str, S] | None]:
        """Where each action leads on one imagined deal, or None if the effort ran out first."""
        game = self.game
        imagined = game.imagine(view, effort.random)
        luck = effort.random.getrandbits(32)
        ends = {}
        for action in actions:
            yield
            state, random = game.play(imagined, action, ignore), Random(luck)
            for step in range(1, self.horizon + 1):
                effort.nodes += 1
                if effort.spent:
                    return None
                actor = game.actor(state)
                if actor is None or self.settled(state):
                    break
                if actor == CHANCE:
                    reply = game.chance(state).draw(random.randrange)
                else:
                    reply = self.rule_of_thumb(state, random)
                state = game.play(state, reply, ignore)
                if step % _STEPS_PER_SLICE == 0:
                    yield
            ends[action] = state
        return ends


def mean_and_error(samples: Sequence[float]) -> tuple[float, float]:
    """The mean of two or more samples, and its standard error."""
    mean = sum(samples) / len(samples)
    variance = sum((it - mean) ** 2 for it in samples) / (len(samples) - 1)
    return mean, sqrt(variance / len(samples))
