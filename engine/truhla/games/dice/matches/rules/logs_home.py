"""Logs into the House: sixes send matches home, twos and ones to the neighbours."""

from truhla.core.events import Faces, Tell
from truhla.games.dice.common.rules.paying import POT, Middle, Paying, handed_on, holders
from truhla.games.dice.common.rules.rounds import MOST_PLAYERS, State

LOGS = 28
HOME, TO_THE_LEFT, TO_THE_RIGHT = 6, 2, 1

Position = State[None, Middle]


class LogsHome(Paying[None, Middle]):
    seats = range(3, MOST_PLAYERS + 1)
    low_wins = True

    def first_score(self) -> int:
        return LOGS // self.players

    def fresh_turn(self) -> None:
        return None

    def dice_due(self, state: Position) -> int:
        return 3

    def thrown(self, state: Position, faces: Faces, tell: Tell) -> Position:
        seat = state.seat
        left, right = (seat + 1) % self.players, (seat - 1) % self.players
        for face, payee in ((HOME, POT), (TO_THE_LEFT, left), (TO_THE_RIGHT, right)):
            state = self.pay(state, seat, payee, faces.count(face), tell)
        carrying = holders(state)
        return handed_on(state, carrying) if len(carrying) > 1 else state._replace(over=True)
