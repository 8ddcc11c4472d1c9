"""Bad Three: by whim, by rule of thumb, by expected points, or by the chance of winning."""

from truhla.bots.bot import Bot, Effort, Thinking, at_once
from truhla.bots.dice.outlook import Outlook
from truhla.core.game import View
from truhla.rules.dice.daring.throwing_on import BadThree, State

_GOOD_FACES = (1, 2, 4, 5, 6)
_BREAK_EVEN = sum(_GOOD_FACES)
"""From here on, the 3 takes as much as the other faces bring."""
_CAUTIOUS = 10
_MEAN_TURN, _SPREAD = 7.3, 9.8
_HORIZON = 60


class BadThreeBot(Bot[BadThree, State]):
    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        return at_once("again" if self._dares(view.state, effort) else "stop")

    def _dares(self, state: State, effort: Effort) -> bool:
        game, total = self.game, state.turn.total
        if state.round == game.rounds and game.players > 1:
            best_rival = max(it for seat, it in enumerate(state.scores) if seat != state.seat)
            lead = state.scores[state.seat] + total - best_rival
            if lead < 0 or state.seat == game.players - 1:
                return lead <= 0
        if effort.level == "master" and game.players > 1:
            return self._improves_its_chance(state)
        whim = effort.random.choice((4, 6, 8, 30))
        return total < effort.by_level(
            easy=whim, medium=_CAUTIOUS, hard=_BREAK_EVEN, master=_BREAK_EVEN
        )

    def _improves_its_chance(self, state: State) -> bool:
        outlook = Outlook.of(self.game, state, _MEAN_TURN, _SPREAD)
        total, lost = state.turn.total, outlook.chance(0)
        chances = [outlook.chance(total + more) for more in range(_HORIZON + max(_GOOD_FACES))]
        stopping = chances[0]
        for more in reversed(range(_HORIZON)):
            throwing = (lost + sum(chances[more + face] for face in _GOOD_FACES)) / 6
            chances[more] = max(chances[more], throwing)
        return chances[0] > stopping
