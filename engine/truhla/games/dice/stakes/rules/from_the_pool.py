"""Doubles and Division: lucky throws take chips from a pool."""

from truhla.core.events import Faces, Tell
from truhla.games.dice.common.rules.paying import POT, ROUNDS, Middle, Paying
from truhla.games.dice.common.rules.rounds import State


class Doubles(Paying[int, Middle]):
    """A double takes its pips. A turn is the number of throws that have missed."""

    rounds = ROUNDS
    TRIES = 3

    def first_shared(self) -> Middle:
        return Middle({2: 25, 3: 38}.get(self.players, 50))

    def fresh_turn(self) -> int:
        return 0

    def dice_due(self, state: State[int, Middle]) -> int:
        return 2

    def is_last_round(self, state: State[int, Middle]) -> bool:
        return state.round >= self.rounds

    def thrown(self, state: State[int, Middle], faces: Faces, tell: Tell) -> State[int, Middle]:
        if faces[0] == faces[1]:
            state = self.pay(state, POT, state.seat, sum(faces), tell)
            return self.end_turn(state._replace(over=not state.shared.pot), tell)
        state = state._replace(turn=state.turn + 1)
        return self.end_turn(state, tell) if state.turn == self.TRIES else state


class Division(Paying[Faces, Middle]):
    """A third die that divides the sum of two takes a chip."""

    TARGET = 10

    def first_shared(self) -> Middle:
        """A pool that is large enough never to run out."""
        return Middle(self.TARGET * self.players)

    def fresh_turn(self) -> Faces:
        return ()

    def dice_due(self, state: State[Faces, Middle]) -> int:
        return 1 if state.turn else 2

    def thrown(self, state: State[Faces, Middle], faces: Faces, tell: Tell) -> State[Faces, Middle]:
        state = state._replace(turn=state.turn + faces)
        return self.end_turn(state, tell) if len(state.turn) == 3 else state

    def credit(self, state: State[Faces, Middle], tell: Tell) -> State[Faces, Middle]:
        first, second, divisor = state.turn
        if (first + second) % divisor == 0:
            state = self.pay(state, POT, state.seat, 1, tell)
        return state._replace(over=self.TARGET in state.scores)
