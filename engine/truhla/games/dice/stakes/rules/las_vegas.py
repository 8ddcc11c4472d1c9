"""Las Vegas: the sum of two dice times a third, and the highest takes the pot."""

from truhla.core.events import Faces, Tell, ignore
from truhla.core.options import Number
from truhla.games.dice.common.rules.paying import ROUNDS, Middle, compared, holders
from truhla.games.dice.common.rules.rounds import State, highest
from truhla.games.dice.stakes.rules.betting import Betting

Position = State[Faces, Middle]


class LasVegas(Betting[Faces, Middle]):
    stake = Number(5, 1, 1000, offered=(1, 2, 3, 5, 10))
    rounds = ROUNDS

    def start(self) -> Position:
        return self.ante(super().start(), range(self.players), self.stake, ignore)

    def fresh_turn(self) -> Faces:
        return ()

    def is_out(self, state: Position, seat: int) -> bool:
        return not state.scores[seat] if state.over else seat not in state.order

    def dice_due(self, state: Position) -> int:
        return 1 if state.turn else 2

    def thrown(self, state: Position, faces: Faces, tell: Tell) -> Position:
        state = state._replace(turn=state.turn + faces)
        return self.end_turn(state, tell) if len(state.turn) == 3 else state

    def credit(self, state: Position, tell: Tell) -> Position:
        """Nobody goes out while the stakes lie in the pot."""
        return state

    def is_last_round(self, state: Position) -> bool:
        return state.round >= self.rounds or len(holders(state)) < 2

    def end_round(self, state: Position, tell: Tell) -> Position:
        best = highest(state.turns, worth)
        tell(compared(state.seat, {seat: worth(it) for seat, it in state.turns.items()}, best))
        state = super().end_round(self.split_pot(state, best, tell), tell)
        return state if state.over else self.ante(state, state.order, self.stake, tell)


def worth(faces: Faces) -> int:
    first, second, third = faces
    return (first + second) * third
