"""The day's combination. `dev.py make puzzles` mines them."""

from truhla.puzzles import Problems
from truhla.text import Texts

_ = Texts(__name__)


class Combinations(Problems):
    preset = "czech"

    def title(self) -> str:
        return _("A combination in draughts")

    def goal(self, moves: int) -> str:
        return _.plural(
            "Sacrifice, and be ahead after {n} move.",
            "Sacrifice, and be ahead after {n} moves.",
            moves,
        )

    def refuted(self) -> str:
        return _("After this reply there is nothing to win.")
