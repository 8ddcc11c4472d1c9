"""The bot of a dice game that brings none. It knows only the rules."""

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.core.game import View
from truhla.games.dice.common.bots.turn_search import TurnSearch, knowledge_of
from truhla.games.dice.common.rules.probing import AnyRounds, AnyState

DEEPEST = 3
"""In throws. Deeper searches seldom change a choice, and would keep the table waiting."""
_PLAUSIBLE = 0.12
"""A slip gives away at most this much of the chance to win, so that it is never absurd."""


class DefaultBot(Bot[AnyRounds, AnyState]):
    """Plays each turn for the best chance to win. Lower levels look less far, and slip."""

    def think(self, view: View[AnyState], legal: list[str], effort: Effort) -> Thinking[str]:
        search = TurnSearch(self.game, (yield from knowledge_of(self.game)), view.state, effort)
        depth = effort.by_level(easy=1, medium=1, hard=2, master=DEEPEST)
        values = yield from search.values(legal, depth)
        best, *others = search.ranked(values)
        if effort.random.random() < effort.by_level(easy=0.45, medium=0.12, hard=0, master=0):
            least = values.by_action[best] - _PLAUSIBLE
            slips = [it for it in others if values.by_action[it] >= least]
            return effort.random.choice(slips or [best])
        return best
