"""Long Live Eleven: an 11 takes the pot, and every other throw feeds it."""

from truhla.core.events import Faces, Tell, ignore
from truhla.core.options import Number
from truhla.games.dice.common.rules.paying import POT, ROUNDS, Middle, Paying
from truhla.games.dice.common.rules.rounds import State

ELEVEN = 11
FINE_PER_PIP = 5

Position = State[None, Middle]


class Eleven(Paying[None, Middle]):
    chips = Number(200, 1, 10_000, offered=(100, 200, 300, 500))
    stake = Number(10, 1, 1000, offered=(5, 10, 20))
    rounds = ROUNDS

    def first_score(self) -> int:
        return self.chips

    def start(self) -> Position:
        return self.ante(super().start(), range(self.players), self.stake, ignore)

    def fresh_turn(self) -> None:
        return None

    def dice_due(self, state: Position) -> int:
        return 2

    def is_last_round(self, state: Position) -> bool:
        return state.round >= self.rounds

    def thrown(self, state: Position, faces: Faces, tell: Tell) -> Position:
        total = sum(faces)
        if total == ELEVEN:
            state = self.split_pot(state, [state.seat], tell)
            state = self.ante(state, range(self.players), self.stake, tell)
        else:
            owed = state.shared.pot if total > ELEVEN else fine(total)
            state = self.pay(state, state.seat, POT, owed, tell)
        return self.end_turn(state, tell)


def fine(total: int) -> int:
    return FINE_PER_PIP * (ELEVEN - total)
