"""Game 24, Toccadille, which is played for hits."""

from truhla.core.events import Faces, Tell
from truhla.core.refusal import Refusal, Refusals
from truhla.games.backgammon.rules.board import (
    BACK,
    MARKER,
    MEN,
    OFF,
    Position,
    Side,
    Step,
    Way,
    source,
)
from truhla.games.backgammon.rules.events import Restarted, Struck
from truhla.games.backgammon.rules.moves import STEPS, THROWS
from truhla.games.backgammon.rules.puff import MATCH_TO, Puff, State
from truhla.games.backgammon.rules.variants import SinglesMoves

refuse = Refusals(__name__)

HITS = 12
"""The number of hits that wins."""
THEIR_BACK = BACK - 1

_WORTH = ((0, 4), (3, 3), (6, 2), (HITS, 1))
"""What a win scores while the loser's marker is at most so far."""


class ToccadilleMoves(SinglesMoves):
    turns_over = False

    def must_enter(self, mine: Side) -> bool:
        return False

    def throws_again(self, faces: Faces, played: Way) -> bool:
        return faces[0] == faces[1]

    def can_move(self, position: Position) -> bool:
        return any(self.legal(position, faces, ()) for faces in THROWS)

    def legal(self, position: Position, faces: Faces, played: Way) -> list[Step]:
        mine = position[0]
        if mine[MARKER] == HITS:
            return []
        if mine[BACK] == 1:
            first, die = played[0], faces[1]
            if first.start == BACK:
                return [STEPS[die][BACK]]
            return [Step(first.start - first.die + die, BACK, die)]
        halves = [] if played else self._first_halves(position, faces)
        return halves + super().legal(position, faces, played)

    def steps(self, position: Position, die: int, played: Way) -> list[Step]:
        """The steps that need no second one, since they leave no man alone on the back."""
        on_back = position[0][BACK]

        def allowed(step: Step) -> bool:
            if self.hits(position, step):
                return all(step.end != earlier.end for earlier in played)
            if step.start == BACK and on_back == 2:
                return False
            return step.end != THEIR_BACK and (step.end != BACK or on_back > 0)

        return list(filter(allowed, super().steps(position, die, played)))

    def _first_halves(self, position: Position, faces: Faces) -> list[Step]:
        """The lower die's step, if the whole throw can take the back or leave it."""
        (mine, theirs), (low, high) = position, faces
        if mine[BACK] == 2:
            foes = self.facing(theirs)
            free = all(BACK - die != THEIR_BACK and not foes[BACK - die] for die in faces)
            return [STEPS[low][BACK]] if free else []
        if mine[BACK] or low == high:
            return []
        for aim in (BACK, THEIR_BACK):  # the second is "each die less one"
            if mine[aim + low] and mine[aim + high]:
                return [Step(aim + low, BACK, low)]
        return []

    def hits(self, position: Position, step: Step) -> bool:
        return step.end != OFF and position[1][self.across(step.end)] == 1

    def after(self, position: Position, step: Step) -> Position:
        if not self.hits(position, step):
            return super().after(position, step)
        mine, theirs = position
        return mine[:MARKER] + bytes([mine[MARKER] + 1]), theirs

    def objection(
        self, position: Position, faces: Faces, played: Way, start: int, end: int
    ) -> Refusal | None:
        if position[0][BACK] == 1:
            return refuse("No man stays alone on your shield point, so the second must follow")
        if end == THEIR_BACK:
            return refuse("You may never land on the other side’s shield point")
        if plain := super().objection(position, faces, played, start, end):
            return plain
        if self.hits(position, Step(start, end, start - end)):
            return refuse("A man can be hit only once in a throw")
        if end == BACK:
            return refuse("It takes two men in one throw to hold your shield point")
        return refuse("The last two men leave your shield point in one throw")


class Toccadille(Puff):
    moves = ToccadilleMoves()
    match_to = MATCH_TO.formerly(1)

    @property
    def goal(self) -> int:
        return self.match_to

    def won(self, state: State, seat: int, times: int, tell: Tell) -> State:
        """The loser opens the next game of a match."""
        after = super().won(state, seat, times, tell)
        if after.points[seat] >= self.match_to:
            return after
        tell(Restarted(seat))
        return self.start()._replace(turn=1 - seat, points=after.points)

    def tell_step(self, state: State, step: Step, after: Position, tell: Tell) -> None:
        mine = state.position[0]
        if after[0][MARKER] == mine[MARKER]:
            super().tell_step(state, step, after, tell)
        else:
            tell(Struck(state.turn, source(mine, step.start), step.end, after[0][MARKER]))

    def decided(self, state: State, tell: Tell) -> State | None:
        mine, theirs = state.position
        if mine[MARKER] == HITS:
            times = next(times for most, times in _WORTH if theirs[MARKER] <= most)
            return self.won(state, state.turn, times, tell)
        return self._restarted(state, tell) if mine[OFF] == MEN else None

    def deadlocked(self, state: State, tell: Tell) -> State:
        return self._restarted(state, tell)

    def _restarted(self, state: State, tell: Tell) -> State:
        """Set the men up again. The markers stay, and the other seat throws."""
        tell(Restarted(state.turn))
        first, second = (self.opening[:MARKER] + men[MARKER:] for men in state.sides)
        return State((first, second), 1 - state.turn, points=state.points)
