"""Dice Tower: be the first to call the sum of the faces that lie hidden in a stack."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Event, Faces, Tell
from truhla.core.game import CHANCE, TABLE, Game
from truhla.core.options import Choice, Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.calling.rules.buzzers import TIMEOUT, Called, called, open_calls
from truhla.games.dice.common.rules.rounds import MOST_PLAYERS, RoundWon

refuse = Refusals(__name__)

HEIGHTS = range(2, 6)
NUMBERS = range(1, 37)


def hidden_sum(tower: Faces) -> int:
    return 7 * len(tower) - tower[-1]


@dataclass(frozen=True, slots=True)
class Stacked(Event):
    face: int


class State(NamedTuple):
    scores: tuple[int, ...]
    phase: Literal["measure", "stack", "call", "over"]
    """A random height is measured by a die, which is thrown until it shows 2 to 5."""
    height: int
    round: int = 1
    tower: Faces = ()
    """The face that each die has uppermost, from the bottom up."""
    wrong: tuple[Called, ...] = ()
    last: Faces = ()
    """The tower of the round before, until this one's first throw."""
    begun: bool = False


class DiceTower(Game[State]):
    seats = range(2, MOST_PLAYERS + 1)
    rounds = Number(5, 1, 100, offered=(3, 5, 7, 10))
    seconds = Number(30, 3, 300, offered=(10, 15, 30, 60))
    height = Choice[int | str](3, "random")

    def start(self) -> State:
        return self._round((0,) * self.players, 1, ())

    def _round(self, scores: tuple[int, ...], number: int, last: Faces) -> State:
        if isinstance(self.height, int):
            return State(scores, "stack", self.height, number, last=last)
        return State(scores, "measure", 0, number, last=last)

    def actor(self, state: State) -> int | None:
        return {"measure": CHANCE, "stack": CHANCE, "call": TABLE}.get(state.phase)

    def turn(self, state: State) -> int:
        return 0

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def chance(self, state: State) -> Throw:
        return Throw(1)

    def callers(self, state: State) -> list[int]:
        return sorted(set(range(self.players)) - {it.seat for it in state.wrong})

    def legal(self, state: State) -> Collection[str]:
        return open_calls(self.callers(state), NUMBERS)

    def play(self, state: State, action: str, tell: Tell) -> State:
        if action == TIMEOUT:
            return self._award(state, (), tell)
        if state.phase == "call":
            return self._call(state, Called(*faces_of(action)), tell)
        (face,) = faces_of(action)
        state = state._replace(last=(), begun=True)
        if state.phase == "measure":
            return state._replace(phase="stack", height=face) if face in HEIGHTS else state
        tell(Stacked(0, face))
        tower = (*state.tower, face)
        return state._replace(tower=tower, phase="call" if len(tower) == state.height else "stack")

    def _call(self, state: State, new: Called, tell: Tell) -> State:
        tell(new)
        if new.number == hidden_sum(state.tower):
            return self._award(state, (new.seat,), tell)
        state = state._replace(wrong=(*state.wrong, new))
        return state if self.callers(state) else self._award(state, (), tell)

    def _award(self, state: State, winners: tuple[int, ...], tell: Tell) -> State:
        tell(RoundWon(0, state.round, winners))
        scores = tuple(won + (seat in winners) for seat, won in enumerate(state.scores))
        if state.round == self.rounds:
            return State(scores, "over", state.height, state.round, last=state.tower)
        return self._round(scores, state.round + 1, state.tower)

    def refusal(self, state: State, action: str) -> Refusal | None:
        tried = called(action, self.players, NUMBERS)
        if isinstance(tried, Refusal):
            return tried
        return refuse("Whoever calls wrongly is out of the round")
