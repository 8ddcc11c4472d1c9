"""Sultan: whoever last threw a 6 orders the others' throws, and fines them."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from truhla.core.events import Event, Faces, Tell
from truhla.core.game import CHANCE
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.common.rules.paying import POT, Middle, Named, Paying
from truhla.games.dice.common.rules.rounds import State, leftwards

refuse = Refusals(__name__)

CROWNING = 6
ORDERS = range(1, CROWNING)


@dataclass(frozen=True, slots=True)
class Court(Middle):
    sultan: int | None = None


@dataclass(frozen=True, slots=True)
class Crowned(Event):
    """The seat is the new sultan."""


@dataclass(frozen=True, slots=True)
class Judged(Event):
    obeyed: bool


Position = State[int, Court]
"""A turn is the face that the sultan has named, or 0 before that."""


class Sultan(Paying[int, Court]):
    chips = Number(21, 1, 10_000, offered=(10, 15, 21, 30))
    fine = Number(1, 0, 100, offered=(1, 2, 3))
    reward = Number(3, 0, 100, offered=(1, 2, 3, 5))
    rounds = Number(10, 1, 100, offered=(3, 5, 10, 15))

    def first_score(self) -> int:
        return self.chips

    def first_shared(self) -> Court:
        return Court()

    def fresh_turn(self) -> int:
        return 0

    def dice_due(self, state: Position) -> int:
        return 1 if state.turn or state.shared.sultan is None else 0

    def turn(self, state: Position) -> int:
        sultan = state.shared.sultan
        return state.seat if state.turn or sultan is None else sultan

    def actor(self, state: Position) -> int | None:
        if state.over:
            return None
        return CHANCE if self.dice_due(state) else state.shared.sultan

    def legal(self, state: Position) -> Collection[str]:
        return [f"pick {face}" for face in ORDERS]

    def refusal(self, state: Position, action: str) -> Refusal:
        return refuse("The sultan names a face from 1 to 5")

    def chosen(self, state: Position, action: str, tell: Tell) -> Position:
        face = int(action.split()[1])
        tell(Named(self.turn(state), face))
        return state._replace(turn=face)

    def thrown(self, state: Position, faces: Faces, tell: Tell) -> Position:
        seat, (face,) = state.seat, faces
        if state.shared.sultan is None:
            # The passes are counted from the first sultan's left, so they start where this ends.
            state = self._crown(state, tell) if face == CROWNING else state
            return state._replace(order=leftwards(seat + 1, range(self.players)))
        if face == CROWNING:
            state = self._crown(state, tell)
        elif face == state.turn:
            tell(Judged(seat, obeyed=True))
            state = self.pay(state, POT, seat, self.reward, tell)
        else:
            tell(Judged(seat, obeyed=False))
            state = self.pay(state, seat, POT, self.fine, tell)
        state = self.end_turn(state, tell)
        if not state.over and state.seat == state.shared.sultan:
            return self.end_turn(state, tell)
        return state

    def _crown(self, state: Position, tell: Tell) -> Position:
        tell(Crowned(state.seat))
        state = self.split_pot(state, [state.seat], tell)
        return state._replace(shared=replace(state.shared, sultan=state.seat))

    def is_last_round(self, state: Position) -> bool:
        return state.round >= self.rounds

    def end_round(self, state: Position, tell: Tell) -> Position:
        state = self.next_round(state, opener=state.order[0])
        sultan = state.shared.sultan
        return self.split_pot(state, [sultan], tell) if state.over and sultan is not None else state
