"""Setting up a position in Mill, with the men that are still in hand."""

from collections.abc import Collection, Mapping

from truhla.games.board.common.rules.notation import names_of
from truhla.games.board.common.scenes.study import MEN as LETTERS
from truhla.games.board.common.scenes.study import BoardStudy
from truhla.games.board.mill.rules.mill import MEN, State
from truhla.games.board.mill.rules.notation import MillNotation
from truhla.games.board.mill.rules.points import POINTS
from truhla.games.board.mill.scenes.mill import MillTable
from truhla.scenes.props.stones import man
from truhla.scenes.study import Arrangement, Field, Piece, counts
from truhla.text import Texts

_ = Texts(__name__)

_HANDS = ("hand 0", "hand 1")


class MillStudy(BoardStudy[MillTable, State]):
    @property
    def pieces(self) -> Mapping[str, Piece]:
        names = _("white man"), _("black man")
        return {letter: Piece(names[seat], man(seat)) for seat, letter in enumerate(LETTERS)}

    @property
    def spots(self) -> Collection[str]:
        return names_of(POINTS)

    def fields(self, arrangement: Arrangement) -> dict[str, Field]:
        hands = {
            name: Field(_("{side} has in hand", side=self.side(seat)), counts(MEN))
            for seat, name in enumerate(_HANDS)
        }
        return super().fields(arrangement) | hands

    def arrangement(self, state: State) -> Arrangement:
        pieces, settings = super().arrangement(state)
        hands = dict(zip(_HANDS, map(str, state.hands), strict=True))
        return Arrangement(pieces, {**settings, **hands})

    def tapped(self, arrangement: Arrangement, spot: str, letter: str) -> Arrangement:
        """A man comes out of the hand once there is no other."""
        after = super().tapped(arrangement, spot, letter)
        for name, spots in zip(_HANDS, self.data(after)["pieces"], strict=True):
            left = min(int(after.settings[name]), max(0, MEN - len(spots)))
            after = after.with_setting(name, str(left))
        return after

    def cleared(self, arrangement: Arrangement) -> Arrangement:
        return Arrangement({}, {**arrangement.settings, **dict.fromkeys(_HANDS, "0")})

    def position(self, arrangement: Arrangement) -> str:
        hands = [int(arrangement.settings[it]) for it in _HANDS]
        return MillNotation(self.table.game).compose({**self.data(arrangement), "in_hand": hands})
