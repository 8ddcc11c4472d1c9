"""The adviser for card games, which plays each card out on the same imagined deals."""

from abc import abstractmethod
from collections.abc import Sequence
from math import copysign
from typing import Any, TypeVar

from truhla.bots.bot import Effort, Thinking
from truhla.bots.sampling import SamplingBot, mean_and_error
from truhla.coach.adviser import Adviser
from truhla.core.game import Game, View

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])

_FEWEST_DEALS, _MOST_DEALS = 8, 300
_UNBOUNDED = 10**9


class SamplingAdviser(Adviser[G, S]):
    bot: SamplingBot[G, S]
    hint_nodes = 18_000

    @abstractmethod
    def estimate(self, state: S) -> Sequence[float]:
        """Each seat's chance to win, with no search."""

    def judged(self, state: S) -> Sequence[float]:
        return self.ending(state) if self.game.actor(state) is None else self.estimate(state)

    def weigh(self, view: View[S], actions: Sequence[str], effort: Effort) -> Thinking[list[float]]:
        """Weigh the actions.

        Only what exceeds its standard error counts as a difference, so that noise blames nobody.
        """
        seat, usual = self.game.turn(view.state), self.bot.rule_of_thumb(view.state, effort.random)
        worths: dict[str, list[float]] = {action: [] for action in (usual, *actions)}
        # A deal once begun is played out, and too few deals would tell nothing.
        playing = Effort(effort.level, nodes=_UNBOUNDED)
        playing.random = effort.random
        for deal in range(_MOST_DEALS):
            if deal >= _FEWEST_DEALS and effort.spent:
                break
            ends = yield from self.bot.try_each(view, list(worths), playing)
            assert ends is not None
            effort.nodes, playing.nodes = effort.nodes + playing.nodes, 0
            for action, end in ends.items():
                worths[action].append(self.judged(end)[seat])
        chance, found = mean_and_error(worths[usual])[0], []
        for action in actions:
            pairs = zip(worths[action], worths[usual], strict=True)
            gain, error = mean_and_error([own - rule_of_thumb for own, rule_of_thumb in pairs])
            found.append(chance + copysign(max(0, abs(gain) - error), gain))
        return found
