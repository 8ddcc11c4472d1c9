"""Game 13, Wolf and Sheep: four that only go forward try to pen in one that goes any way."""

from truhla.core.refusal import Refusal, Refusals
from truhla.games.board.common.rules.pieces import End, PieceGame, Result, Route, State, steps
from truhla.games.board.common.rules.squares import (
    DARK,
    DIAGONALS,
    UP,
    UP_LEFT,
    UP_RIGHT,
    heading,
    named,
    rank_of,
    spread,
)

refuse = Refusals(__name__)

WOLF, SHEEP = 0, 1
WAYS = (DIAGONALS, (UP_LEFT, UP_RIGHT))


def freedom(sheep: int) -> int:
    """Where the wolf has broken through: level with the rearmost sheep, or behind it."""
    rearmost = (sheep & -sheep).bit_length() - 1
    return (1 << UP * (rank_of(rearmost) + 1)) - 1


class WolfAndSheep(PieceGame):
    opening = named("h8"), named("a1 c1 e1 g1")
    ground = DARK

    def moves(self, state: State) -> list[str]:
        return steps(state.sides[state.turn], state.empty, WAYS[state.turn])

    def result(self, state: State) -> Result | None:
        if state.sides[WOLF] & freedom(state.sides[SHEEP]):
            return Result(End.GOAL, (WOLF,))
        if not spread(state.sides[state.turn], WAYS[state.turn]) & state.empty:
            return Result(End.NO_MOVE, (1 - state.turn,))
        return None

    def objection(self, state: State, route: Route) -> Refusal:
        way = heading(*route[:2])
        if way not in DIAGONALS:
            return refuse("Move diagonally, along the dark squares")
        if way not in WAYS[state.turn]:
            return refuse("Sheep go only forward")
        return refuse("Go only one square: there is no jumping in this game")

    def scores(self, state: State) -> tuple[int, ...]:
        """There is nothing to count, so the winner has 1."""
        return tuple(int(seat in self.winners(state)) for seat in (WOLF, SHEEP))

    def inventory(self, state: State) -> object:
        return tuple(side.bit_count() for side in state.sides)
