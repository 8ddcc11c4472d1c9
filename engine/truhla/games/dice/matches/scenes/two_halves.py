"""What the Mercenaries' Game and Cleaning share: whose throw is the lowest, or the highest."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, round_so_far
from truhla.games.dice.common.scenes.paying.words import PayingWords
from truhla.games.dice.common.scenes.round_words import which_round
from truhla.games.dice.matches.rules.two_halves import FIRST_HALF, TwoHalves
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=TwoHalves[Any])


class TwoHalvesWords(PayingWords[G]):
    @abstractmethod
    def at_stake(self, *, first_half: bool) -> str:
        """What the round decides."""

    def progress(self, at: Now) -> str:
        if at.state.round > FIRST_HALF:
            return _("Second half")
        return which_round(at.state.round, FIRST_HALF)

    def headline(self, at: Now) -> str:
        if at.state.proper:
            return _("{name} throws the tie-break", name=at.name(at.turn))
        return super().headline(at)

    def hint(self, at: Now) -> str:
        first_half = at.state.round <= FIRST_HALF
        rule = self.at_stake(first_half=first_half)
        if not at.state.done:
            return rule
        so_far = _sought(at)(map(sum, at.state.done))
        if first_half:
            return _("{rule}. Lowest so far: {n}", rule=rule, n=so_far)
        return _("{rule}. Highest so far: {n}", rule=rule, n=so_far)


def show_the_round(board: PayingBoard) -> None:
    board.results(*round_so_far(board.at, sum, _sought(board.at)))


def _sought(at: Now) -> Callable[[Iterable[int]], int]:
    return min if at.state.round <= FIRST_HALF else max
