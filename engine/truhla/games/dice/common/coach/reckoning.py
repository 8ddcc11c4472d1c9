"""The outlook of a game whose bot works a turn out exactly, so that a hint is never a mistake."""

from collections.abc import Sequence
from typing import Any, TypeVar

from truhla.bots.bot import Effort, Thinking
from truhla.coach.adviser import Adviser
from truhla.core.game import CHANCE, Game, View
from truhla.games.dice.common.bots.outlook import around
from truhla.games.dice.common.bots.reckoner import Reckoner, within

G = TypeVar("G", bound=Game[Any])
S = TypeVar("S")


class ReckoningAdviser(Adviser[G, S]):
    """Within a turn, a throw leaves the outlook the same on average, as does the best choice."""

    bot: Reckoner[G, S]

    def outlook(self, state: S, effort: Effort) -> Thinking[Sequence[float]]:
        game, bot = self.game, self.bot
        value = yield from within(effort, self._value(state))
        glance = bot.glance(state)
        if game.players == 1:
            return [bot.prospect(glance[0] if value is None else value)]
        return glance if value is None else around(game.turn(state), value, glance)

    def _value(self, state: S) -> Thinking[float]:
        if self.game.actor(state) == CHANCE:
            return (yield from self.bot.throwing(state))
        return max((yield from self.bot.worths(state)).values())

    def ending(self, state: S) -> Sequence[float]:
        return [self.bot.prospect(it) for it in self.bot.standing(state)]

    def weigh(self, view: View[S], actions: Sequence[str], effort: Effort) -> Thinking[list[float]]:
        """With no time to work them out, no action is called worse than another."""
        state, bot = view.state, self.bot
        worths = yield from within(effort, bot.worths(state))
        if worths is None:
            worths = dict.fromkeys(actions, bot.glance(state)[self.game.turn(state)])
        return [bot.prospect(worths[action]) for action in actions]
