"""The Cap of Invisibility: is the hidden die lower or higher than 4?"""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Event, Tell
from truhla.core.game import CHANCE, Game, View
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.common.rules.rounds import MOST_PLAYERS, added

refuse = Refusals(__name__)

MIDDLE = 4
MOST_CALLS = 50


@dataclass(frozen=True, slots=True)
class Covered(Event):
    """The seat throws, and nobody sees what."""


@dataclass(frozen=True, slots=True)
class Uncovered(Event):
    call: str
    face: int
    points: int
    """The points won, or 0 for a 4, which is thrown again."""


class State(NamedTuple):
    scores: tuple[int, ...]
    calls: int = 0
    """How many calls all the seats have made together."""
    phase: Literal["throw", "call", "over"] = "throw"
    face: int = 0
    """The die under the cap. It is 0 in every view."""


class MagicCap(Game[State]):
    seats = range(3, MOST_PLAYERS + 1)
    has_secrets = True
    target = Number(10, 1, 50, offered=(3, 5, 7, 10))

    def start(self) -> State:
        return State((0,) * self.players)

    def actor(self, state: State) -> int | None:
        if state.phase == "over":
            return None
        return CHANCE if state.phase == "throw" else self.turn(state)

    def turn(self, state: State) -> int:
        return (state.calls + (state.phase == "call")) % self.players

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def chance(self, state: State) -> Throw:
        return Throw(1, secret=True)

    def legal(self, state: State) -> Collection[str]:
        return ("pick lower", "pick higher")

    def play(self, state: State, action: str, tell: Tell) -> State:
        seat = self.turn(state)
        if state.phase == "throw":
            tell(Covered(seat))
            return state._replace(phase="call", face=faces_of(action)[0])
        call = action.removeprefix("pick ")
        right = (state.face < MIDDLE) == (call == "lower")
        points = 0 if state.face == MIDDLE else 1 if right else -1
        tell(Uncovered(seat, call, state.face, points))
        scores, calls = added(state.scores, seat, points), state.calls + bool(points)
        over = scores[seat] >= self.target or calls == MOST_CALLS * self.players
        return State(scores, calls, "over" if over else "throw")

    def refusal(self, state: State, action: str) -> Refusal | None:
        return refuse("Call lower or higher than 4")

    def view(self, state: State, seat: int | None) -> State:
        return state._replace(face=0)

    def imagine(self, view: View[State], random: Random) -> State:
        return view.state._replace(face=random.randint(1, 6) if view.state.phase == "call" else 0)

    def reveals(self, state: State, action: str) -> bool:
        return True
