"""True Justice: the highest throws pay, and the first to be left with nothing wins."""

from truhla.core.events import Faces, Tell
from truhla.core.options import Number
from truhla.games.dice.common.rules.paying import POT, Middle, Paying, compared
from truhla.games.dice.common.rules.rounds import State, highest

THROWS = 3

Position = State[Faces, Middle]


class TrueJustice(Paying[Faces, Middle]):
    low_wins = True
    chips = Number(5, 1, 100, offered=(2, 3, 5, 8))

    def first_score(self) -> int:
        return self.chips

    def fresh_turn(self) -> Faces:
        return ()

    def dice_due(self, state: Position) -> int:
        return 1

    def thrown(self, state: Position, faces: Faces, tell: Tell) -> Position:
        state = state._replace(turn=state.turn + faces)
        return self.end_turn(state, tell) if len(state.turn) == THROWS else state

    def is_last_round(self, state: Position) -> bool:
        return not all(state.scores)

    def end_round(self, state: Position, tell: Tell) -> Position:
        payers = highest(state.turns, sum)
        tell(compared(state.seat, {seat: sum(it) for seat, it in state.turns.items()}, payers))
        for seat in payers:
            state = self.pay(state, seat, POT, 1, tell)
        return self.next_round(state)
