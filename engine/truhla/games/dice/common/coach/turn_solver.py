"""The outlook of a game whose bot works a turn out exactly, so that a hint is never a mistake."""

from collections.abc import Sequence
from typing import Any, TypeVar

from truhla.bots.bot import Effort, Thinking
from truhla.coach.adviser import Adviser
from truhla.core.game import CHANCE, Game, View
from truhla.games.dice.common.bots.turn_solver import TurnSolverBot, within_effort
from truhla.games.dice.common.bots.win_chances import with_known_chance

G = TypeVar("G", bound=Game[Any])
S = TypeVar("S")


class TurnSolverAdviser(Adviser[G, S]):
    """Takes its figures from the game's bot, so the best choice never lowers the outlook."""

    bot: TurnSolverBot[G, S]

    def outlook(self, state: S, effort: Effort) -> Thinking[Sequence[float]]:
        game, bot = self.game, self.bot
        value = yield from within_effort(effort, self._value(state))
        estimate = bot.estimate(state)
        if game.players == 1:
            return [bot.prospect(estimate[0] if value is None else value)]
        return estimate if value is None else with_known_chance(game.turn(state), value, estimate)

    def _value(self, state: S) -> Thinking[float]:
        if self.game.actor(state) == CHANCE:
            return (yield from self.bot.throwing(state))
        return max((yield from self.bot.worths(state)).values())

    def ending(self, state: S) -> Sequence[float]:
        return [self.bot.prospect(it) for it in self.bot.standing(state)]

    def weigh(self, view: View[S], actions: Sequence[str], effort: Effort) -> Thinking[list[float]]:
        """With no time to work them out, no action is called worse than another."""
        state, bot = view.state, self.bot
        worths = yield from within_effort(effort, bot.worths(state))
        if worths is None:
            worths = dict.fromkeys(actions, bot.estimate(state)[self.game.turn(state)])
        return [bot.prospect(worths[action]) for action in actions]
