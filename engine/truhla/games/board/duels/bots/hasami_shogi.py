"""The Hasami Shogi bot: it counts the places where each side could still make its row."""

from collections.abc import Hashable

from truhla.bots.alphabeta import AlphaBetaBot
from truhla.bots.bot import Effort
from truhla.bots.search import DEEPEST, Skill
from truhla.games.board.common.rules.pieces import State
from truhla.games.board.common.rules.squares import ALL
from truhla.games.board.duels.rules.hasami_shogi import AXES, HasamiShogi

PIECE = 150


class HasamiShogiBot(AlphaBetaBot[HasamiShogi, State]):
    def skill(self, effort: Effort) -> Skill:
        return effort.by_level(
            easy=Skill(1, 1400, 0.85), medium=Skill(2, 40), hard=Skill(3, 6), master=Skill(DEEPEST)
        )

    def evaluate(self, state: State, seat: int) -> int:
        """The lead in pieces and in rows.

        A row that lacks one piece counts most for the next to move.
        """
        lead = state.sides[seat].bit_count() - state.sides[1 - seat].bit_count()
        return PIECE * lead + self._rows(state, seat, 130) - self._rows(state, 1 - seat, 50)

    def key(self, state: State) -> Hashable:
        return state[:2]

    def _rows(self, state: State, seat: int, nearly_made: int) -> int:
        """Every stretch of a row's length with no enemy in it, by how many pieces it lacks."""
        game = self.game
        room = ALL & ~(state.sides[1 - seat] | game.opening[seat])
        vacant, worth = room & ~state.sides[seat], 0
        for way in AXES:
            # Each set holds the first squares of the stretches that lack at most so many.
            whole = one = two = three = ALL
            for shift in range(0, game.row * way, way):
                filled, lacking = (room ^ vacant) >> shift, vacant >> shift
                three = three & filled | two & lacking
                two = two & filled | one & lacking
                one = one & filled | whole & lacking
                whole &= filled
            worth += nearly_made * one.bit_count() + 14 * two.bit_count() + 4 * three.bit_count()
        return worth
