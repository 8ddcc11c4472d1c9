"""Games 5, 9, 10 and 11, each of which is game 4 but for a rule or two."""

from dataclasses import replace
from typing import Literal

from truhla.core.options import Amendment, Choice
from truhla.games.board.common.rules.squares import DIAGONALS, STRAIGHTS
from truhla.games.board.draughts.rules.draughts import Draughts, End, State
from truhla.games.board.draughts.rules.style import (
    EARLIEST_KING,
    EARLIEST_NEXT_KING,
    KING_AMONG_EQUALS,
    MOST_KINGS,
    MOST_PIECES,
    Style,
)


class Giveaway(Draughts):
    """Whoever has no piece or no move when their turn comes has won."""

    capture = Draughts.capture.fixed("forced")
    lone_kings = Draughts.lone_kings.fixed(False)
    presets = {"book": {}}
    low_wins = True

    def winners(self, state: State) -> tuple[int, ...]:
        return (state.turn,) if state.end in (End.NO_PIECES, End.NO_MOVE) else ()


class ItalianDraughts(Draughts):
    capture = Draughts.capture.fixed("forced")
    lone_kings = Draughts.lone_kings.fixed(False)
    later_kings = Amendment()
    presets = {"book": {}, "federation": {}}
    styles = {
        "book": Style(men_take_kings=False, priorities=(MOST_PIECES,)),
        "federation": Style(
            men_take_kings=False,
            kings_fly=False,
            priorities=(MOST_PIECES, KING_AMONG_EQUALS, MOST_KINGS, EARLIEST_KING),
        ),
    }

    def style(self) -> Style:
        style = super().style()
        if self.later_kings and EARLIEST_KING in style.priorities:
            return replace(style, priorities=(*style.priorities, EARLIEST_NEXT_KING))
        return style


class EnglishDraughts(Draughts):
    """The book's game of this name. What England plays is game 4's preset `american`."""

    lone_kings = Draughts.lone_kings.fixed(False)
    presets = {"book": {}}
    styles = {"book": Style(king_directions=DIAGONALS + STRAIGHTS)}


class FrenchDraughts(Draughts):
    men_capture = Choice[Literal["both", "backward"]]("both", "backward")
    lone_kings = Draughts.lone_kings.fixed(False)
    presets = {"book": {}}

    def style(self) -> Style:
        return Style(men_capture=self.men_capture)
