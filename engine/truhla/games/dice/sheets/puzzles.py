"""The day's Yatzy sheet."""

from truhla.games.dice.common.rules.holds import THROWS
from truhla.games.dice.sheets.rules.sheet import State
from truhla.puzzles import SameDice
from truhla.text import Texts

_ = Texts(__name__)


class DaysSheet(SameDice):
    preset = "modern"

    def title(self) -> str:
        return _("Yatzy with the day’s dice")

    def nth_throw(self, state: State) -> int:
        return state.round * THROWS + state.turn.throws
