"""Vabank: five dice are joined by the four signs of arithmetic, and the best sum takes the pot."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from typing import NamedTuple, TypeVar

from truhla.core.events import Event, Faces, Tell, ignore
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.common.rules import rounds
from truhla.games.dice.common.rules.rounds import Rounds, highest

refuse = Refusals(__name__)

N = TypeVar("N", Fraction, float)

SIGNS = "+-*/"
STAKE = 20


@dataclass(frozen=True, slots=True)
class Reckoned(Event):
    before: Fraction
    sign: str
    face: int
    result: Fraction


@dataclass(frozen=True, slots=True)
class PotWon(Event):
    winners: tuple[int, ...]
    share: int


@dataclass(frozen=True, slots=True)
class Staked(Event):
    stakes: tuple[int, ...]


def applied(value: N, sign: str, face: int) -> N:
    if sign in "+-":
        return value + face if sign == "+" else value - face
    return value * face if sign == "*" else value / face


class Sum(NamedTuple):
    faces: Faces = ()
    """In the order in which they fell."""
    signs: str = ""

    @property
    def waits_for_sign(self) -> bool:
        return len(self.faces) > len(self.signs) + 1

    @property
    def unused(self) -> str:
        return "".join(sign for sign in SIGNS if sign not in self.signs)

    @property
    def result(self) -> Fraction:
        """The result so far, worked from left to right."""
        steps = zip(self.signs, self.faces[1:], strict=False)
        first = Fraction(sum(self.faces[:1]))
        return reduce(lambda value, step: applied(value, *step), steps, first)

    def signed(self, sign: str) -> "Sum":
        return Sum(self.faces, self.signs + sign)


State = rounds.State[Sum, int]
"""`state.shared` is the pot."""


class Vabank(Rounds[Sum, int]):
    chips = Number(100, 1, 10_000, offered=(40, 60, 100, 200))

    def start(self) -> State:
        return self._staked(super().start(), ignore)

    def first_score(self) -> int:
        return self.chips

    def first_shared(self) -> int:
        return 0

    def fresh_turn(self) -> Sum:
        return Sum()

    def inventory(self, state: State) -> int:
        return sum(state.scores) + state.shared

    def is_last_round(self, state: State) -> bool:
        return state.round >= self.players or sum(map(bool, state.scores)) < 2

    def dice_due(self, state: State) -> int:
        return 0 if state.turn.waits_for_sign else 1

    def thrown(self, state: State, faces: Faces, tell: Tell) -> State:
        return state._replace(turn=state.turn._replace(faces=state.turn.faces + faces))

    def legal(self, state: State) -> Collection[str]:
        return [f"pick {sign}" for sign in state.turn.unused]

    def chosen(self, state: State, action: str, tell: Tell) -> State:
        sign, before = action.removeprefix("pick "), state.turn
        turn = before.signed(sign)
        tell(Reckoned(state.seat, before.result, sign, turn.faces[-1], turn.result))
        state = state._replace(turn=turn)
        return state if turn.unused else self.end_turn(state, tell)

    def end_round(self, state: State, tell: Tell) -> State:
        winners = highest(state.turns, lambda turn: turn.result)
        share, left = divmod(state.shared, len(winners))
        tell(PotWon(state.seat, winners, share))
        scores = tuple(chips + share * (seat in winners) for seat, chips in enumerate(state.scores))
        playing = [seat for seat, chips in enumerate(scores) if chips]
        state = self.next_round(state._replace(scores=scores, shared=left), among=playing)
        return state if state.over else self._staked(state, tell)

    def _staked(self, state: State, tell: Tell) -> State:
        stakes = tuple(min(STAKE, chips) for chips in state.scores)
        tell(Staked(state.seat, stakes))
        scores = tuple(chips - stake for chips, stake in zip(state.scores, stakes, strict=True))
        pot = state.shared + sum(stakes)
        return state._replace(scores=scores, shared=pot, stakes=tuple(enumerate(stakes)))

    def stopped(self, state: State, tell: Tell) -> State:
        scores = tuple(state.scores[seat] + stake for seat, stake in state.stakes)
        pot = state.shared - sum(stake for _seat, stake in state.stakes)
        return state._replace(scores=scores, shared=pot, stakes=())

    def refusal(self, state: State, action: str) -> Refusal | None:
        if action in (f"pick {sign}" for sign in SIGNS):
            return refuse("Each sign is used only once")
        return refuse("Choose whether to add, subtract, multiply or divide")
