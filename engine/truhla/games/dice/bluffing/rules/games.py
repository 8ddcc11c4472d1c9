"""Mia and Liar."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations_with_replacement

from truhla.core.events import Event, Faces, Tell
from truhla.core.options import Choice
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.bluffing.rules.cup import Bluffing, State
from truhla.games.dice.common.rules.chicago import chicago_total
from truhla.games.dice.common.rules.mats import MATS, still_in, take_mat
from truhla.games.dice.common.rules.rounds import added

refuse = Refusals(__name__)

MIA = 21
CHIPS_TO_LOSE = 5


@dataclass(frozen=True, slots=True)
class Shown(Event):
    """The seat shows a 21."""

    rests: bool
    """Whether it sits out, which it cannot if fewer than two would be left."""


@dataclass(frozen=True, slots=True)
class ChipTaken(Event):
    pass


class Mia(Bluffing):
    dice = 2
    throws = Bluffing.throws.fixed(1)
    forfeit = Choice("agreed", "handstand", "compliments", "song", "animal", "tidying").formerly(
        "agreed"
    )
    ladder = (
        *(10 * high + low for high in range(3, 7) for low in range(1, high)),
        *(11 * face for face in range(1, 7)),
        MIA,
    )

    def value(self, faces: Faces) -> int:
        return 10 * max(faces) + min(faces)

    def legal(self, state: State) -> Collection[str]:
        may_show = state.phase == "claim" and self.value(state.cup) == MIA
        return [*super().legal(state), *["show"] * may_show]

    def play(self, state: State, action: str, tell: Tell) -> State:
        if action != "show":
            return super().play(state, action, tell)
        rests = self.players - len(state.resting) > 2
        tell(Shown(state.seat, rests))
        resting = state.resting | {state.seat} if rests else frozenset()
        return State(state.scores, self.neighbour(state._replace(resting=resting)), resting=resting)

    def punish(self, state: State, loser: int, other: int, tell: Tell) -> State:
        tell(ChipTaken(loser))
        scores = added(state.scores, loser, 1)
        return state._replace(scores=scores, phase="over" if CHIPS_TO_LOSE in scores else "throw")

    def refusal(self, state: State, action: str) -> Refusal | None:
        if action == "show" and state.phase == "claim":
            return refuse("Only a 21 may be shown")
        return super().refusal(state, action)


class Liar(Bluffing):
    dice = 3
    ladder = tuple(
        sorted({chicago_total(it) for it in combinations_with_replacement(range(1, 7), 3)})
    )
    mats = MATS

    def value(self, faces: Faces) -> int:
        return chicago_total(faces)

    def punish(self, state: State, loser: int, other: int, tell: Tell) -> State:
        held = take_mat(state.scores, self.mats, loser, other, tell)
        safe = frozenset(range(self.players)).difference(still_in(held, self.mats))
        phase = "over" if self.mats in held else state.phase
        return state._replace(scores=held, resting=safe, phase=phase)
