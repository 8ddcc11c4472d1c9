"""What the games share in which everyone's throws go into one total."""

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Event, Faces, Rolled, Tell
from truhla.core.game import CHANCE, Game
from truhla.core.refusal import Refusal
from truhla.games.dice.common.rules.rounds import MOST_PLAYERS


@dataclass(frozen=True, slots=True)
class Counted(Event):
    """The throw took the total from one number to another, mostly upwards."""

    was: int
    faces: Faces
    now: int


class State(NamedTuple):
    scores: tuple[int, ...]
    seat: int = 0
    total: int = 0
    line: int = 66
    """The number that the total is heading for."""
    round: int = 1
    out: tuple[int, ...] = ()
    """The seats that have left the game, in that order."""
    over: bool = False


class RunningTotal(Game[State]):
    seats = range(2, MOST_PLAYERS + 1)

    @abstractmethod
    def chance(self, state: State) -> Throw: ...

    @abstractmethod
    def reached(self, state: State, tell: Tell) -> State:
        """The seat in turn has brought the total to its line."""

    def is_reached(self, state: State) -> bool:
        return state.total >= state.line

    def counted(self, state: State, pips: int) -> int:
        return state.total + pips

    def next_seat(self, state: State) -> int:
        leftwards = ((state.seat + step) % self.players for step in range(1, self.players))
        return next(seat for seat in leftwards if seat not in state.out)

    def start(self) -> State:
        return State((0,) * self.players)

    def actor(self, state: State) -> int | None:
        return None if state.over else CHANCE

    def turn(self, state: State) -> int:
        return state.seat

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def legal(self, state: State) -> Collection[str]:
        return ()

    def refusal(self, state: State, action: str) -> Refusal | None:
        return None

    def play(self, state: State, action: str, tell: Tell) -> State:
        faces = faces_of(action)
        total = self.counted(state, sum(faces))
        tell(Rolled(state.seat, faces))
        tell(Counted(state.seat, state.total, faces, total))
        state = state._replace(total=total)
        if self.is_reached(state):
            return self.reached(state, tell)
        return state._replace(seat=self.next_seat(state))
