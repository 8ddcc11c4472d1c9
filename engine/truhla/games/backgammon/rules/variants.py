"""Games 22, 23, 25 and 26: Russian Puff, Long Puff, Zigzag and Reverse Puff."""

from truhla.core.events import Faces
from truhla.core.refusal import Refusal, Refusals
from truhla.games.backgammon.rules.board import (
    BACK,
    BAR,
    FIRST,
    HOME,
    MEN,
    STOCK,
    Position,
    Side,
    Step,
    Way,
    rearmost,
    side,
)
from truhla.games.backgammon.rules.events import Cause
from truhla.games.backgammon.rules.moves import EitherOrder, Moves
from truhla.games.backgammon.rules.puff import Puff, State

refuse = Refusals(__name__)


class RussianMoves(Moves):
    """Two men entered are enough to move on, even if they have been hit since."""

    def must_enter(self, mine: Side) -> bool:
        return mine[BAR] > 0 or MEN - mine[STOCK] < 2

    def too_few_in(self) -> Refusal:
        return refuse("Two men must enter before any moves on")


class RussianPuff(Puff):
    moves = RussianMoves()


class LongMoves(Moves):
    same_way = True


class LongPuff(Puff):
    moves = LongMoves()


class ZigzagMoves(EitherOrder):
    """Once all are home, one man may not use both dice."""

    same_way = True

    def steps(self, position: Position, die: int, played: Way) -> list[Step]:
        resting = _resting(position[0], played)
        return [step for step in super().steps(position, die, played) if step.start != resting]

    def objection(
        self, position: Position, faces: Faces, played: Way, start: int, end: int
    ) -> Refusal | None:
        if start == _resting(position[0], played):
            return refuse("Once all your men are home, one man may not use both dice")
        return super().objection(position, faces, played, start, end)


def _resting(mine: Side, played: Way) -> int | None:
    """The point of the man that has just moved, if it may not use the second die too."""
    if played and mine[played[0].end] == 1 and rearmost(mine) <= HOME:
        return played[0].end
    return None


class Zigzag(Puff):
    moves = ZigzagMoves()

    def cause_of_loss(self, state: State, die: int) -> Cause:
        if self.moves.steps(state.position, die, ()):
            return Cause.SAME_MAN
        return super().cause_of_loss(state, die)


class SinglesMoves(Moves):
    """No seat makes a pair on the side where it enters, short of its back."""

    singles = range(BACK + 1, FIRST + 1)

    def steps(self, position: Position, die: int, played: Way) -> list[Step]:
        mine, singles = position[0], self.singles
        steps = super().steps(position, die, played)
        return [step for step in steps if not (mine[step.end] and step.end in singles)]

    def objection(
        self, position: Position, faces: Faces, played: Way, start: int, end: int
    ) -> Refusal | None:
        plain = super().objection(position, faces, played, start, end)
        if not plain and position[0][end] and end in self.singles:
            return refuse("On the side where you enter, your men must stand alone")
        return plain


class ReverseMoves(SinglesMoves):
    singles = range(BACK + 1, FIRST)


class ReversePuff(Puff):
    moves = ReverseMoves()
    opening = side({FIRST: MEN})
