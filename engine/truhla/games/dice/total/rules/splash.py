"""Splash: whoever reaches the named number is out, and names the next."""

from collections.abc import Collection
from dataclasses import dataclass

from truhla.core.chance import Throw
from truhla.core.events import Event, Tell
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.common.rules.rounds import MOST_PLAYERS
from truhla.games.dice.total.rules.running import RunningTotal, State

refuse = Refusals(__name__)

FIRST_NUMBERS = range(7, 30)
LONGEST_STEP = 30


@dataclass(frozen=True, slots=True)
class Named(Event):
    number: int
    total: int


@dataclass(frozen=True, slots=True)
class Splashed(Event):
    """The seat is out."""


class Splash(RunningTotal):
    """A seat's score is the number of seats that it has outlasted."""

    seats = range(3, MOST_PLAYERS + 1)

    def start(self) -> State:
        return State((0,) * self.players, line=0)

    def numbers(self, state: State) -> range:
        """What may be named now: nothing while the total is short of the last number."""
        if state.over or not self.is_reached(state):
            return range(0)
        return range(state.total + 1, state.line + LONGEST_STEP + 1) if state.out else FIRST_NUMBERS

    def actor(self, state: State) -> int | None:
        return state.seat if self.numbers(state) else super().actor(state)

    def chance(self, state: State) -> Throw:
        return Throw(1)

    def legal(self, state: State) -> Collection[str]:
        return [f"pick {number}" for number in self.numbers(state)]

    def refusal(self, state: State, action: str) -> Refusal:
        numbers = self.numbers(state)
        return refuse("Name a number from {low} to {high}", low=numbers[0], high=numbers[-1])

    def play(self, state: State, action: str, tell: Tell) -> State:
        if not self.numbers(state):
            return super().play(state, action, tell)
        number = int(action.removeprefix("pick "))
        tell(Named(state.seat, number, state.total))
        return state._replace(line=number, seat=self.next_seat(state) if state.out else state.seat)

    def reached(self, state: State, tell: Tell) -> State:
        tell(Splashed(state.seat))
        out = (*state.out, state.seat)
        scores = tuple(score + (seat not in out) for seat, score in enumerate(state.scores))
        return state._replace(scores=scores, out=out, over=len(out) == self.players - 1)
