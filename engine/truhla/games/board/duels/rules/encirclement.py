"""Game 8, Encirclement: a group that has no empty square beside it is lost."""

from collections.abc import Iterator

from truhla.core.refusal import Refusal, Refusals
from truhla.games.board.common.rules.pieces import (
    REPETITION_LIMIT,
    End,
    PieceGame,
    Result,
    Route,
    State,
    ahead,
    steps,
)
from truhla.games.board.common.rules.squares import (
    ALL,
    DARK,
    DIAGONALS,
    UP_LEFT,
    UP_RIGHT,
    heading,
    ranks,
)

refuse = Refusals(__name__)

QUIET_LIMIT = 2 * 40


def around(squares: int) -> int:
    """The diagonal neighbours. The bot asks at every node, so the four shifts are spelt out."""
    up = squares << UP_LEFT | squares << UP_RIGHT
    return (up | squares >> UP_LEFT | squares >> UP_RIGHT) & ALL


def joined(some: int, pieces: int) -> int:
    """Those pieces, and all that are joined to them."""
    while (more := some | around(some) & pieces) != some:
        some = more
    return some


def groups(pieces: int) -> Iterator[int]:
    while pieces:
        group = joined(pieces & -pieces, pieces)
        yield group
        pieces ^= group


class Encirclement(PieceGame):
    """The rules. Every group has an empty neighbour, so a seat with a piece always has a move."""

    opening = DARK & ranks(1, 2, 3), DARK & ranks(6, 7, 8)
    ground = DARK
    repetition_draws = True

    def moves(self, state: State) -> list[str]:
        return steps(state.sides[state.turn], state.empty, DIAGONALS)

    def victims(self, mine: int, theirs: int, arrival: int) -> int:
        return theirs ^ joined(theirs & around(ALL ^ mine ^ theirs), theirs)

    def result(self, state: State) -> Result | None:
        if not state.sides[state.turn]:
            return Result(End.CAPTURES, (1 - state.turn,))
        if state.occurrences >= REPETITION_LIMIT:
            return Result(End.REPETITION)
        if state.quiet >= QUIET_LIMIT:
            return Result(End.LIMIT, ahead(*self.scores(state)))
        return None

    def objection(self, state: State, route: Route) -> Refusal:
        if heading(*route[:2]) not in DIAGONALS:
            return refuse("Move diagonally, along the dark squares")
        return refuse("Go only one square: there is no jumping in this game")
