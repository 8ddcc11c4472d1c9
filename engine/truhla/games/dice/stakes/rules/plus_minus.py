"""Plus-Minus: one die against the left neighbour's, and the lower pays the difference."""

from dataclasses import dataclass

from truhla.core.chance import faces_of
from truhla.core.events import Event, Faces, Rolled, Tell
from truhla.core.options import Number
from truhla.games.dice.common.rules.paying import Middle, WentOut, holders
from truhla.games.dice.common.rules.rounds import State, leftwards
from truhla.games.dice.stakes.rules.betting import Betting

Position = State[Faces, Middle]


@dataclass(frozen=True, slots=True)
class Pulled(Event):
    rival: int
    faces: Faces
    """The seat's, then its rival's."""


class PlusMinus(Betting[Faces, Middle]):
    chips = Number(15, 1, 10_000, offered=(5, 10, 15, 20))
    rounds = Number(20, 0, 1000, offered=(5, 10, 20, 30, 0))

    def fresh_turn(self) -> Faces:
        return ()

    def dice_due(self, state: Position) -> int:
        return 1

    def rival(self, state: Position) -> int:
        return leftwards(state.seat + 1, holders(state))[0]

    def turn(self, state: Position) -> int:
        """The seat that throws next, which is the neighbour for the second die."""
        return self.rival(state) if state.turn else state.seat

    def is_last_round(self, state: Position) -> bool:
        return state.round == self.rounds

    def play(self, state: Position, action: str, tell: Tell) -> Position:
        tell(Rolled(self.turn(state), faces_of(action)))
        return self.thrown(state, faces_of(action), tell)

    def thrown(self, state: Position, faces: Faces, tell: Tell) -> Position:
        if not state.turn:
            return state._replace(turn=faces)
        seat, rival, lead = state.seat, self.rival(state), state.turn[0] - faces[0]
        tell(Pulled(seat, rival, state.turn + faces))
        lower, higher = (rival, seat) if lead > 0 else (seat, rival)
        state = self.pay(state, lower, higher, abs(lead), tell)
        if not state.scores[lower]:
            tell(WentOut(lower))
        return self.end_turn(state._replace(turn=()), tell)
