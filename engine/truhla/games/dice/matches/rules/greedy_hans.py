"""Greedy Hans: a throw fills its field or empties it, and the 7 gives nothing back."""

from dataclasses import dataclass, replace

from truhla.core.events import Faces, Tell
from truhla.core.options import Number
from truhla.games.dice.common.rules.paying import POT, Middle, Paying, WentOut, handed_on, holders
from truhla.games.dice.common.rules.rounds import State

BELLY = 7


@dataclass(frozen=True, slots=True)
class Hans(Middle):
    filled: frozenset[int] = frozenset()
    """The fields that hold a chip. The rest of the pot is in his belly."""

    def on(self, field: int) -> int:
        return self.pot - len(self.filled) if field == BELLY else int(field in self.filled)


Position = State[None, Hans]


class GreedyHans(Paying[None, Hans]):
    chips = Number(4, 1, 100, offered=(2, 3, 4, 6))

    def first_score(self) -> int:
        return self.chips

    def first_shared(self) -> Hans:
        return Hans()

    def fresh_turn(self) -> None:
        return None

    def dice_due(self, state: Position) -> int:
        return 2

    def is_out(self, state: Position, seat: int) -> bool:
        return not state.scores[seat]

    def thrown(self, state: Position, faces: Faces, tell: Tell) -> Position:
        seat, field, filled = state.seat, sum(faces), state.shared.filled
        payer, payee = (POT, seat) if field in filled else (seat, POT)
        state = self.pay(state, payer, payee, 1, tell, field=field)
        state = state._replace(shared=replace(state.shared, filled=(filled ^ {field}) - {BELLY}))
        if not state.scores[seat]:
            tell(WentOut(seat))
        if len(left := holders(state)) > 1:
            return handed_on(state, left)
        return self.split_pot(state, left, tell)._replace(shared=Hans(), over=True)
