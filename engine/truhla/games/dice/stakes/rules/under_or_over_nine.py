"""Under or Over Nine: the seat in turn bets all the others on its three throws."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from truhla.core.events import Event, Faces, Tell
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.common.rules.paying import ROUNDS, Chosen
from truhla.games.dice.common.rules.rounds import State
from truhla.games.dice.stakes.rules.betting import Bank, Banking, Settled, StakeSet

refuse = Refusals(__name__)

NINE = 9
THROWS = 3
SIDES = ("under", "over")


class Wager(NamedTuple):
    stake: int = 0
    side: str = ""
    faces: Faces = ()


@dataclass(frozen=True, slots=True)
class SideTaken(Chosen):
    side: str


@dataclass(frozen=True, slots=True)
class Doubled(Event):
    stake: int


Position = State[Wager, Bank]


class UnderOrOverNine(Banking[Wager]):
    rounds = ROUNDS.defaulting(3)

    @property
    def laps(self) -> int:
        return self.rounds

    def fresh_turn(self) -> Wager:
        return Wager()

    def dice_due(self, state: Position) -> int:
        return 1 if state.turn.side else 0

    def legal(self, state: Position) -> Collection[str]:
        if state.turn.stake:
            return [f"pick {side}" for side in SIDES]
        return self.stakes(state, state.seat)

    def refusal(self, state: Position, action: str) -> Refusal:
        if state.turn.stake:
            return refuse("Choose under or over nine")
        return self.why_no_stake(state, state.seat, action)

    def chosen(self, state: Position, action: str, tell: Tell) -> Position:
        choice = action.split()[1]
        if state.turn.stake:
            tell(SideTaken(state.seat, choice))
            return state._replace(turn=state.turn._replace(side=choice))
        tell(StakeSet(state.seat, int(choice)))
        return state._replace(turn=Wager(int(choice)))

    def thrown(self, state: Position, faces: Faces, tell: Tell) -> Position:
        stake, side, earlier = state.turn
        total, bank = sum(earlier + faces), state.seat
        if len(earlier) + 1 < THROWS:
            return state._replace(turn=Wager(stake, side, earlier + faces))
        if total == NINE:
            tell(Doubled(bank, 2 * stake))
            return state._replace(turn=Wager(2 * stake, side))
        wins = (total > NINE) == (side == "over")
        tell(Settled(bank, total, wins))
        for seat in self.opponents(state):
            payer, payee = (seat, bank) if wins else (bank, seat)
            state = self.pay(state, payer, payee, min(stake, state.scores[seat]), tell)
        return self.end_game(state, tell)
