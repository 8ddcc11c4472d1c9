"""Up to three throws, with dice held between them, until the seat stops."""

from collections.abc import Collection
from typing import ClassVar, TypeVar

from truhla.core.events import Faces, Tell
from truhla.core.options import Switch
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.common.rules.holds import THROWS, Hand, Holds
from truhla.games.dice.common.rules.rounds import Rounds, State

refuse = Refusals(__name__)

X = TypeVar("X")


class Holding(Rounds[Hand, X]):
    dice: ClassVar[int]
    openers_limit: ClassVar[bool] = False
    """Whether nobody may use more throws than the first seat of the round or throw-off did."""

    free_holds = Switch()

    @property
    def holds(self) -> Holds:
        return Holds(self.dice, self.free_holds)

    def limit(self, state: State[Hand, X]) -> int:
        """How many throws the seat in turn may use."""
        return state.done[0].throws if self.openers_limit and state.done else THROWS

    def fresh_turn(self) -> Hand:
        return Hand()

    def dice_due(self, state: State[Hand, X]) -> int:
        return self.holds.due(state.turn)

    def legal(self, state: State[Hand, X]) -> Collection[str]:
        return (*self.holds.keeps(state.turn), "stop")

    def thrown(self, state: State[Hand, X], faces: Faces, tell: Tell) -> State[Hand, X]:
        state = state._replace(turn=state.turn.thrown(faces))
        return self.end_turn(state, tell) if state.turn.throws == self.limit(state) else state

    def chosen(self, state: State[Hand, X], action: str, tell: Tell) -> State[Hand, X]:
        if action == "stop":
            return self.end_turn(state, tell)
        return state._replace(turn=self.holds.kept(state.turn, action, state.seat, tell))

    def refusal(self, state: State[Hand, X], action: str) -> Refusal | None:
        if action.startswith("roll") or action == "again":
            return refuse("First choose the dice to hold, or stop")
        return self.holds.refusal(state.turn, action)


def round_proper(state: State[Hand, X]) -> dict[int, Hand]:
    """The hands of the round itself, in its order, also during a throw-off."""
    return dict(state.proper) or state.turns
