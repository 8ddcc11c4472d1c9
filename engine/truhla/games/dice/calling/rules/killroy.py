"""Killroy: call a number near 15, then show how the three dice make it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Event, Faces, Rolled, Tell
from truhla.core.game import CHANCE, TABLE, Game
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.calling.rules.buzzers import TIMEOUT, Called, called, open_calls
from truhla.games.dice.calling.rules.sums import Sum, sums
from truhla.games.dice.common.rules.rounds import MOST_PLAYERS, added

refuse = Refusals(__name__)

AIM = 15
NUMBERS = range(11, 20)
POOL = 50
DRY_THROWS = 5


def prize(number: int) -> int:
    return 10 - 2 * abs(number - AIM)


@dataclass(frozen=True, slots=True)
class Built(Event):
    number: int
    """The call."""
    shown: Sum | None
    """None if the time ran out."""
    chips: int
    """Won from the pool or, if negative, paid back."""

    @property
    def right(self) -> bool:
        return self.chips > 0


@dataclass(frozen=True, slots=True)
class NoPrize(Event):
    in_a_row: int


class State(NamedTuple):
    scores: tuple[int, ...]
    pool: int = POOL
    phase: Literal["throw", "call", "build", "over"] = "throw"
    throw: int = 0
    """How many throws there have been."""
    dry: int = 0
    """Throws in a row without a prize."""
    dice: Faces = ()
    calls: tuple[Called, ...] = ()
    """The calls that stand, the best last."""
    spoken: frozenset[int] = frozenset()
    """The seats that have called since the buzzers last opened."""
    failed: frozenset[int] = frozenset()


class Killroy(Game[State]):
    seats = range(2, MOST_PLAYERS + 1)
    seconds = Number(15, 3, 300, offered=(10, 15, 20, 30, 60))
    build_seconds = Number(10, 3, 300, offered=(10, 15, 20, 30, 60))

    def start(self) -> State:
        return State((0,) * self.players)

    def actor(self, state: State) -> int | None:
        return {"throw": CHANCE, "call": TABLE, "build": self.turn(state)}.get(state.phase)

    def turn(self, state: State) -> int:
        return state.calls[-1].seat if state.phase == "build" else 0

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def inventory(self, state: State) -> int:
        return state.pool + sum(state.scores)

    def chance(self, state: State) -> Throw:
        return Throw(3)

    def callers(self, state: State) -> list[int]:
        return [seat for seat in range(self.players) if seat not in state.spoken | state.failed]

    def outbidding(self, state: State) -> list[int]:
        best = prize(state.calls[-1].number) if state.calls else 0
        return [number for number in NUMBERS if prize(number) > best]

    def legal(self, state: State) -> Collection[str]:
        if state.phase == "build":
            return (*sums(state.dice), TIMEOUT)
        return open_calls(self.callers(state), self.outbidding(state))

    def play(self, state: State, action: str, tell: Tell) -> State:
        if state.phase == "throw":
            tell(Rolled(0, faces_of(action)))
            return state._replace(phase="call", throw=state.throw + 1, dice=faces_of(action))
        if state.phase == "build":
            return self._build(state, sums(state.dice).get(action), tell)
        if action == TIMEOUT:
            return self._next_builder(state, tell)
        new = Called(*faces_of(action))
        tell(new)
        return state._replace(
            phase="build" if new.number == AIM else "call",
            calls=(*(it for it in state.calls if it.seat != new.seat), new),
            spoken=state.spoken | {new.seat},
        )

    def _build(self, state: State, shown: Sum | None, tell: Tell) -> State:
        seat, number = state.calls[-1].seat, state.calls[-1].number
        right, chips = shown is not None and shown.makes(number), min(prize(number), state.pool)
        if not right:
            chips = -min(chips, state.scores[seat])
        tell(Built(seat, number, shown, chips))
        state = state._replace(scores=added(state.scores, seat, chips), pool=state.pool - chips)
        if right:
            return self._next_throw(state, dry=0)
        state = state._replace(calls=state.calls[:-1], failed=state.failed | {seat})
        if number == AIM and len(state.failed) < self.players:
            return state._replace(phase="call", spoken=frozenset())
        return self._next_builder(state, tell)

    def _next_builder(self, state: State, tell: Tell) -> State:
        if state.calls:
            return state._replace(phase="build")
        tell(NoPrize(0, state.dry + 1))
        return self._next_throw(state, state.dry + 1)

    def _next_throw(self, state: State, dry: int) -> State:
        over = not state.pool or dry == DRY_THROWS
        phase: Literal["throw", "over"] = "over" if over else "throw"
        return State(state.scores, state.pool, phase, state.throw, dry, state.dice)

    def refusal(self, state: State, action: str) -> Refusal | None:
        if state.phase == "build":
            return refuse("Join all three dice, each once, with two signs")
        tried = called(action, self.players, NUMBERS)
        if isinstance(tried, Refusal):
            return tried
        if tried.seat not in self.callers(state):
            return refuse("Each player has only one call")
        return refuse("Only a call nearer to 15 outbids {n}", n=state.calls[-1].number)
