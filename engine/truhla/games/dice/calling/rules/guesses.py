"""Magic Number, Slow Henry and Odd or Even, in which something is named before the throw."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from truhla.core.events import Event, Faces, Tell
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.common.rules.mats import all_but_the_loser
from truhla.games.dice.common.rules.rounds import Rank, Rounds, RoundsWon, State, added, highest

refuse = Refusals(__name__)

PARITIES = ("even", "odd")
"""The names of the calls, by the remainder of a face."""


@dataclass(frozen=True, slots=True)
class Named(Event):
    face: int


@dataclass(frozen=True, slots=True)
class Guessed(Event):
    """The named face came, and a chip goes into the middle."""


@dataclass(frozen=True, slots=True)
class Slowest(Event):
    seats: tuple[int, ...]
    throws: int


@dataclass(frozen=True, slots=True)
class ParityCalled(Event):
    parity: str


class Guess(NamedTuple):
    face: int = 0
    """0 until one is named."""
    throws: int = 0
    last: int = 0

    @property
    def came(self) -> bool:
        return self.last == self.face != 0


Guessing = State[Guess, None]


class NamingAFace(Rounds[Guess, None]):
    low_wins = True

    def fresh_turn(self) -> Guess:
        return Guess()

    def dice_due(self, state: Guessing) -> int:
        return 1 if state.turn.face else 0

    def legal(self, state: Guessing) -> Collection[str]:
        return [f"pick {face}" for face in range(1, 7)]

    def chosen(self, state: Guessing, action: str, tell: Tell) -> Guessing:
        face = int(action.removeprefix("pick "))
        tell(Named(state.seat, face))
        return state._replace(turn=Guess(face))

    def refusal(self, state: Guessing, action: str) -> Refusal | None:
        return refuse("First name a face from 1 to 6")


class MagicNumber(NamingAFace):
    chips = Number(10, 1, 100, offered=(2, 3, 5, 10))

    def first_score(self) -> int:
        return self.chips

    def thrown(self, state: Guessing, faces: Faces, tell: Tell) -> Guessing:
        return self.end_turn(state._replace(turn=Guess(state.turn.face, 1, *faces)), tell)

    def credit(self, state: Guessing, tell: Tell) -> Guessing:
        if not state.turn.came:
            return state
        tell(Guessed(state.seat))
        scores = added(state.scores, state.seat, -1)
        return state._replace(scores=scores, over=0 in scores)


class SlowHenry(NamingAFace):
    rounds = Number(5, 1, 100, offered=(1, 3, 5, 7, 10))

    def thrown(self, state: Guessing, faces: Faces, tell: Tell) -> Guessing:
        state = state._replace(turn=Guess(state.turn.face, state.turn.throws + 1, *faces))
        return self.end_turn(state, tell) if state.turn.came else state

    def end_round(self, state: Guessing, tell: Tell) -> Guessing:
        slowest = highest(state.turns, lambda guess: guess.throws)
        tell(Slowest(state.seat, slowest, state.turns[slowest[0]].throws))
        scores = tuple(times + (seat in slowest) for seat, times in enumerate(state.scores))
        return self.next_round(state._replace(scores=scores))

    def is_last_round(self, state: Guessing) -> bool:
        return state.round >= self.rounds

    def winners(self, state: Guessing) -> tuple[int, ...]:
        return all_but_the_loser(state.scores)


def qualifies(faces: Faces, parity: str) -> bool:
    return all(PARITIES[face % 2] == parity for face in faces)


class OddOrEven(RoundsWon[Faces, str]):
    """The rules. `state.shared` is the round's call, which is empty until it is made."""

    rounds = RoundsWon.rounds.defaulting(5)

    def fresh_turn(self) -> Faces:
        return ()

    def first_shared(self) -> str:
        return ""

    def dice_due(self, state: State[Faces, str]) -> int:
        return 2 if state.shared else 0

    def legal(self, state: State[Faces, str]) -> Collection[str]:
        return [f"pick {parity}" for parity in PARITIES]

    def chosen(self, state: State[Faces, str], action: str, tell: Tell) -> State[Faces, str]:
        parity = action.removeprefix("pick ")
        tell(ParityCalled(state.seat, parity))
        return state._replace(shared=parity)

    def refusal(self, state: State[Faces, str], action: str) -> Refusal | None:
        return refuse("First call odd or even")

    def thrown(self, state: State[Faces, str], faces: Faces, tell: Tell) -> State[Faces, str]:
        return self.end_turn(state._replace(turn=faces), tell)

    def rank(self, turn: Faces) -> Rank:
        return (sum(turn),)

    def counting(self, state: State[Faces, str]) -> dict[int, Faces]:
        """The throws that compete: those that qualify or, in a throw-off, all."""
        turns = state.turns.items()
        return {seat: it for seat, it in turns if state.proper or qualifies(it, state.shared)}

    def end_round(self, state: State[Faces, str], tell: Tell) -> State[Faces, str]:
        best = highest(self.counting(state), self.rank)
        if len(best) > 1:
            return self.throw_off(state, best, tell)
        return self.award(state._replace(shared=""), best, tell)

    def next_opener(self, state: State[Faces, str], winners: tuple[int, ...]) -> int:
        return (winners or state.order)[0]
