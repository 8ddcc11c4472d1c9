"""Game 21, Puff. The other games of the family inherit its order of play."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from truhla.core.chance import Chance, Throw, faces_of
from truhla.core.events import Faces, Passed, Rolled, Tell
from truhla.core.game import CHANCE, Game
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.backgammon.rules import events
from truhla.games.backgammon.rules.board import (
    BAR,
    MARKER,
    MEN,
    OFF,
    STOCK,
    Position,
    Side,
    Step,
    Way,
    pips,
    side,
    source,
)
from truhla.games.backgammon.rules.moves import Moves

refuse = Refusals(__name__)

PASS, STOP = "pass", "stop"
MATCH_TO = Number(1, 1, 25, offered=(1, 3, 5, 7, 9, 11))

_POINT = "[1-9]|1[0-9]|2[0-4]"
_STEP = re.compile(f"(?:bar|({_POINT}))/(?:off|({_POINT}))")


class Phase(Enum):
    OPENER = auto()
    """Chance decides who opens a later game of a match."""
    THROW = auto()
    MOVE = auto()
    OFFER = auto()
    """The seat may double before it throws."""
    ANSWER = auto()
    OVER = auto()


class Thrown(NamedTuple):
    seat: int
    position: Position
    """The position at the moment when the dice fell."""
    faces: Faces
    played: Way = ()


class Cube(NamedTuple):
    value: int = 1
    owner: int | None = None
    crawford: bool = False
    """Whether the Crawford rule keeps the cube out of this game."""


class State(NamedTuple):
    sides: tuple[Side, Side]
    """By seat."""
    turn: int = 0
    phase: Phase = Phase.THROW
    thrown: Thrown | None = None
    """The latest throw since the men were set up."""
    steps: Way = ()
    """The legal steps. They are found to tell whether the turn goes on, and so are kept."""
    points: tuple[int, int] = (0, 0)
    cube: Cube = Cube()

    @property
    def position(self) -> Position:
        return self.sides[self.turn], self.sides[1 - self.turn]


class Puff(Game[State]):
    notation_at = "truhla.games.backgammon.rules.notation:PuffNotation"
    moves: Moves = Moves()
    opening = side({STOCK: MEN})

    @property
    def goal(self) -> int:
        """The points that win the match."""
        return 1

    def start(self) -> State:
        return State((self.opening, self.opening))

    def actor(self, state: State) -> int | None:
        if state.phase is Phase.OVER:
            return None
        return CHANCE if state.phase in (Phase.THROW, Phase.OPENER) else state.turn

    def turn(self, state: State) -> int:
        return state.turn

    def chance(self, state: State) -> Chance:
        return Throw(2)

    def legal(self, state: State) -> Sequence[str]:
        actions = list(dict.fromkeys(map(str, state.steps)))
        if state.thrown and self.moves.may_stop(state.thrown.played):
            actions.append(STOP)
        return actions or [PASS]

    def play(self, state: State, action: str, tell: Tell) -> State:
        seat, thrown = state.turn, state.thrown
        if state.phase is Phase.THROW or thrown is None:
            thrown = Thrown(seat, state.position, faces_of(action))
            tell(Rolled(seat, thrown.faces))
            return self._offered(state, thrown, tell)
        if action in (PASS, STOP):
            tell(Passed(seat) if action == PASS else events.Declined(seat))
            return self._throw_over(state, thrown, tell)
        # Where either die would bear a man off, the other does the same next, so any will do.
        step = next(it for it in state.steps if str(it) == action)
        mine, theirs = after = self.moves.after(state.position, step)
        self.tell_step(state, step, after, tell)
        thrown = thrown._replace(played=(*thrown.played, step))
        state = state._replace(sides=(theirs, mine) if seat else after, thrown=thrown, steps=())
        if decided := self.decided(state, tell):
            return decided
        state = self._offered(state, thrown, tell)
        return state if state.steps else self._throw_over(state, thrown, tell)

    def tell_step(self, state: State, step: Step, after: Position, tell: Tell) -> None:
        mine, theirs = state.position
        start = source(mine, step.start)
        tell(events.Moved(state.turn, start, step.end, step.die, hit=after[1] != theirs))

    def decided(self, state: State, tell: Tell) -> State | None:
        """The next state if the step just made has ended the game, or else None."""
        return self.won(state, state.turn, 1, tell) if state.position[0][OFF] == MEN else None

    def won(self, state: State, seat: int, times: int, tell: Tell) -> State:
        tell(events.Won(seat, times, state.cube.value))
        first, second = state.points
        gain = times * state.cube.value
        points = (first, second + gain) if seat else (first + gain, second)
        return state._replace(phase=Phase.OVER, points=points)

    def deadlocked(self, state: State, tell: Tell) -> State:
        return state._replace(phase=Phase.OVER)

    def handed_over(self, state: State) -> State:
        return state._replace(turn=1 - state.turn, phase=Phase.THROW)

    def cause_of_loss(self, state: State, die: int) -> events.Cause:
        entering = self.moves.must_enter(state.position[0])
        return events.Cause.NO_ENTRY if entering else events.Cause.NO_ROOM

    def _offered(self, state: State, thrown: Thrown, tell: Tell) -> State:
        """The state with the steps that the rest of the throw allows, or with the turn ended."""
        moves, (seat, _position, faces, played) = self.moves, thrown
        steps, left = moves.legal(state.position, faces, played), moves.left(faces, played)
        if left and moves.turns_over and len(played) == 2:
            tell(events.TurnedOver(seat, left[0]))
        if left and not steps:
            tell(events.Lost(seat, left, self.cause_of_loss(state, left[0])))
        return state._replace(phase=Phase.MOVE, thrown=thrown, steps=tuple(steps))

    def _throw_over(self, state: State, thrown: Thrown, tell: Tell) -> State:
        state = state._replace(steps=())
        if not (self.moves.can_move(state.sides) or self.moves.can_move(state.sides[::-1])):
            tell(events.Deadlocked(state.turn))
            return self.deadlocked(state, tell)
        if self.moves.throws_again(thrown.faces, thrown.played):
            tell(events.ThrowsAgain(state.turn))
            return state._replace(phase=Phase.THROW)
        return self.handed_over(state)

    def refusal(self, state: State, action: str) -> Refusal | None:
        if action == PASS:
            return refuse("A die that can be played must be played")
        if action == STOP:
            return refuse("Only the underside of a double may be left unplayed")
        if not (state.thrown and (step := _STEP.fullmatch(action))):
            return None
        start, end = int(step[1] or BAR), int(step[2] or OFF)
        _seat, _position, faces, played = state.thrown
        return self.moves.objection(state.position, faces, played, start, end)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.points

    def standings(self, state: State) -> Sequence[float]:
        """By points, then by Toccadille's markers, and then by the race."""
        return [
            (points * 100 + men[MARKER]) * 1000 - pips(men)
            for points, men in zip(state.points, state.sides, strict=True)
        ]

    def winners(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat, points in enumerate(state.points) if points >= self.goal)

    def inventory(self, state: State) -> object:
        return [sum(men[:MARKER]) for men in state.sides]
