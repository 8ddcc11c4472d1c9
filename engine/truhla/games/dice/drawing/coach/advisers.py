"""The adviser of every race on paper."""

from typing import Any

from truhla.games.dice.common.coach.races import WaitingRaceAdviser, one_by_one
from truhla.games.dice.common.coach.throw_odds import Questions
from truhla.games.dice.drawing.rules.august import AugustAndAugusta
from truhla.games.dice.drawing.rules.crossing import UpDown
from truhla.games.dice.drawing.rules.ones import TwentyOneOnes
from truhla.games.dice.drawing.rules.pictures import Drawing
from truhla.games.dice.drawing.rules.race import Marked, Race, State
from truhla.text import Texts

_ = Texts(__name__)

_TO_CROSS_OUT = (1, 1.4, 2.2, 4.2, 11.4, 63)
"""The throws that each further number takes on average, when throws also write numbers back."""


class RaceAdviser(WaitingRaceAdviser[Race[Any], State[Any]]):
    def questions(self, state: State[Any]) -> Questions:
        game, seat = self.game, state.seat
        if isinstance(game, UpDown):
            return {
                _("One crossed out"): lambda it: it.gain > 0,
                _("One written back"): lambda it: it.gain < 0,
                _("One for your neighbour"): lambda it: game.owner(state, it.faces) != seat,
            }
        return {
            _("A step nearer"): lambda it: it.brings(Marked),
            _("Another throw"): lambda it: it.after.winner is None and it.after.seat == seat,
        }

    def wait(self, state: State[Any], seat: int) -> tuple[float, float]:
        game = self.game
        lacking = game.goal - game.progress(state.sheets[seat])
        match game:
            case UpDown():
                return one_by_one([1 / it for it in _TO_CROSS_OUT[-lacking:]])
            case AugustAndAugusta():
                return one_by_one((1 / 6, 1 / 3)[:lacking])
            case TwentyOneOnes():
                return one_by_one([1 / 5] * game.lacking(state, seat))
        return one_by_one([(game.dice if isinstance(game, Drawing) else 1) / 6] * lacking)
