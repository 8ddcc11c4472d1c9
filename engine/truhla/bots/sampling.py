"""A searcher for games with hidden cards: imagine them, play on quickly, and compare."""

from abc import abstractmethod
from math import sqrt
from random import Random
from typing import Any, ClassVar, TypeVar

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.core.events import ignore
from truhla.core.game import CHANCE, Game, View

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])

_STEPS_A_SLICE = 25
_FEWEST_DEALS = 8


class SamplingBot(Bot[G, S]):
    """Tries every action on the same imagined deals, so that luck cancels out.

    It keeps to its habit unless another action does clearly better. Thus a search that is cut
    short plays no worse than no search.
    """

    horizon: ClassVar[int] = 200
    """The most actions in one playout."""
    doubt: ClassVar[float] = 1.0
    """By how many standard errors an action must beat the habit."""

    @abstractmethod
    def habit(self, state: S, random: Random) -> str:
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
        usual = self.habit(view.state, effort.random)
        gains: dict[str, list[float]] = {action: [] for action in legal}
        for _deal in range(self.deals(effort)):
            worths = yield from self._try_each(view, legal, effort)
            if worths is None:
                break
            for action, worth in worths.items():
                gains[action].append(worth - worths[usual])
        if len(gains[usual]) < _FEWEST_DEALS:
            return usual
        return max(legal, key=lambda action: (self._at_least(gains[action]), action == usual))

    def _at_least(self, gains: list[float]) -> float:
        mean = sum(gains) / len(gains)
        variance = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
        return mean - self.doubt * sqrt(variance / len(gains))

    def _try_each(
        self, view: View[S], legal: list[str], effort: Effort
    ) -> Thinking[dict[str, float] | None]:
        """Each action's worth on one imagined deal, or None if the effort ran out first."""
        game, seat = self.game, self.game.turn(view.state)
        imagined = game.imagine(view, effort.random)
        luck = effort.random.getrandbits(32)
        worths = {}
        for action in legal:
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
                    reply = self.habit(state, random)
                state = game.play(state, reply, ignore)
                if step % _STEPS_A_SLICE == 0:
                    yield
            worths[action] = self.worth(state, seat)
        return worths
