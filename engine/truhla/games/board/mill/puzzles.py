"""The day's win. `dev.py make puzzles` mines them."""

from truhla.puzzles import Problems
from truhla.text import Texts

_ = Texts(__name__)


class Wins(Problems):
    def title(self) -> str:
        return _("A win in Nine Men’s Morris")

    def goal(self, moves: int) -> str:
        return _.plural("Win in {n} move.", "Win in {n} moves.", moves)

    def refuted(self) -> str:
        return _("After this reply you cannot win in time.")
