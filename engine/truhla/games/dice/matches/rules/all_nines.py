"""All Nines: what is thrown over 9 takes matches, and later gives them back."""

from collections.abc import Sequence
from dataclasses import dataclass

from truhla.core.events import Event, Faces, Tell
from truhla.games.dice.common.rules.paying import POT, Middle, Paying, handed_on, holders
from truhla.games.dice.common.rules.rounds import State

NINE = 9


@dataclass(frozen=True, slots=True)
class Alley(Middle):
    returning: bool = False


@dataclass(frozen=True, slots=True)
class AllTaken(Event):
    """From now on the matches go back."""


Position = State[None, Alley]


class AllNines(Paying[None, Alley]):
    low_wins = True

    def first_shared(self) -> Alley:
        return Alley(NINE)

    def fresh_turn(self) -> None:
        return None

    def dice_due(self, state: Position) -> int:
        return 2

    def is_out(self, state: Position, seat: int) -> bool:
        return seat not in state.order

    def standings(self, state: Position) -> Sequence[float]:
        """The winner has no matches, or all nine. Anyone else with none is last."""
        standings = [-held or -NINE - 1 for held in state.scores]
        if state.over:
            standings[state.seat] = 0
        return standings

    def thrown(self, state: Position, faces: Faces, tell: Tell) -> Position:
        seat, over_nine = state.seat, max(0, sum(faces) - NINE)
        if state.shared.returning:
            state = self.pay(state, seat, POT, over_nine, tell)
            return handed_on(state, state.order) if state.scores[seat] else _won(state)
        state = self.pay(state, POT, seat, over_nine, tell)
        if state.shared.pot:
            return handed_on(state, state.order)
        if state.scores[seat] == NINE:
            return _won(state)
        tell(AllTaken(seat))
        return handed_on(state._replace(shared=Alley(returning=True)), holders(state))


def _won(state: Position) -> Position:
    return state._replace(over=True)
