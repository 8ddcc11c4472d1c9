"""Under Ten Wins and Las Vegas No. 1: the others lay their bets, and the banker throws."""

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from truhla.core.events import Event, Faces, Tell
from truhla.core.game import CHANCE
from truhla.core.options import Number, Switch
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.common.rules.paying import POT, Paid, Staked
from truhla.games.dice.common.rules.rounds import MOST_PLAYERS, State, added
from truhla.games.dice.stakes.rules.betting import Bank, Banking, StakeSet

refuse = Refusals(__name__)

SEVEN = 7
LEFT = (2, 4, 6, 9, 11)
RIGHT = (3, 5, 8, 10, 12)
FIELDS = range(2, 13)


class Bet(NamedTuple):
    seat: int
    chips: int
    field: int
    """A number of the layout or, where there is none, the seat's own circle."""


class Bets(NamedTuple):
    laid: tuple[Bet, ...] = ()
    ready: tuple[int, ...] = ()
    """The seats that have finished betting on this throw."""

    def of(self, seat: int) -> int:
        return sum(bet.chips for bet in self.laid if bet.seat == seat)


@dataclass(frozen=True, slots=True)
class Decided(Event):
    """The banker's throw, and the bets that it decides."""

    total: int
    bets: tuple[Bet, ...]


@dataclass(frozen=True, slots=True)
class Raked(Paid):
    """A lost bet goes to the bank."""


Position = State[Bets, Bank]


class AgainstTheBank(Banking[Bets]):
    seats = range(3, MOST_PLAYERS + 1)
    dice: ClassVar[int]

    @abstractmethod
    def odds(self, field: int, total: int) -> int:
        """What the bank pays for each chip of a bet: 0 if the bet is lost."""

    def fresh_turn(self) -> Bets:
        return Bets()

    def scores(self, state: Position) -> tuple[int, ...]:
        """Each seat's chips, counting a bet as still its owner's."""
        scores = state.scores
        for bet in state.turn.laid:
            scores = added(scores, bet.seat, bet.chips)
        return scores

    def bettor(self, state: Position) -> int | None:
        waiting = (seat for seat in self.opponents(state) if seat not in state.turn.ready)
        return None if state.over else next(waiting, None)

    def turn(self, state: Position) -> int:
        bettor = self.bettor(state)
        return state.seat if bettor is None else bettor

    def actor(self, state: Position) -> int | None:
        if state.over:
            return None
        return CHANCE if self.dice_due(state) else self.turn(state)

    def dice_due(self, state: Position) -> int:
        return self.dice if self.bettor(state) is None else 0

    def lay(self, state: Position, bet: Bet, tell: Tell) -> Position:
        tell(StakeSet(bet.seat, bet.chips, bet.field))
        state = self.pay(state, bet.seat, POT, bet.chips, tell, Staked, bet.field)
        return state._replace(turn=state.turn._replace(laid=(*state.turn.laid, bet)))

    def ready(self, state: Position, seat: int) -> Position:
        return state._replace(turn=state.turn._replace(ready=(*state.turn.ready, seat)))

    def stopped(self, state: Position, tell: Tell) -> Position:
        for bet in state.turn.laid:
            state = self.pay(state, POT, bet.seat, bet.chips, tell, Staked, bet.field)
        return state._replace(turn=state.turn._replace(laid=()))

    def thrown(self, state: Position, faces: Faces, tell: Tell) -> Position:
        """The bank collects first, then pays from its left while it can."""
        total, bets, bank = sum(faces), state.turn.laid, state.seat
        tell(Decided(bank, total, bets))
        state = state._replace(turn=Bets())
        won = [bet for bet in bets if self.odds(bet.field, total)]
        for bet in bets:
            if bet not in won:
                state = self.pay(state, POT, bank, bet.chips, tell, Raked, bet.field)
        for bet in won:
            state = self.pay(state, bank, bet.seat, bet.chips * self.odds(bet.field, total), tell)
        for bet in won:
            state = self.pay(state, POT, bet.seat, bet.chips, tell, Staked, bet.field)
        return self.end_game(state, tell)


class UnderTen(AgainstTheBank):
    """Under 10 the bank pays every stake, and otherwise it takes them."""

    presets = {"book": {}, "fair": {"chips": 30, "bank_moves_on": True}}
    chips = Number(0, 0, 10_000, offered=(0, 20, 30, 50))
    """With 0, the book's fifty are shared out."""
    bank_moves_on = Switch()
    dice = 3

    SHARED_OUT = 50
    THROWS_EACH = 5
    LINE = 10

    @property
    def run(self) -> int:
        return 1 if self.bank_moves_on else self.THROWS_EACH

    @property
    def laps(self) -> int:
        return self.THROWS_EACH // self.run

    def first_score(self) -> int:
        return self.chips or self.SHARED_OUT // self.players

    def odds(self, field: int, total: int) -> int:
        return int(total < self.LINE)

    def legal(self, state: Position) -> Collection[str]:
        return self.stakes(state, self.turn(state))

    def refusal(self, state: Position, action: str) -> Refusal:
        return self.why_no_stake(state, self.turn(state), action)

    def chosen(self, state: Position, action: str, tell: Tell) -> Position:
        seat = self.turn(state)
        return self.ready(self.lay(state, Bet(seat, int(action.split()[1]), seat), tell), seat)


class LuckySeven(AgainstTheBank):
    """The bank takes the column that is thrown and pays the other. A 7 pays only the 7."""

    throws = Number(3, 1, 100, offered=(1, 2, 3, 5))
    dice = 2

    @property
    def run(self) -> int:
        return self.throws

    def odds(self, field: int, total: int) -> int:
        if SEVEN in (field, total):
            return 2 if field == total else 0
        return int((field in LEFT) != (total in LEFT))

    def room(self, state: Position) -> int:
        """How many more chips the bettor may lay on this throw."""
        seat = self.turn(state)
        return min(self.max_stake - state.turn.of(seat), state.scores[seat])

    def legal(self, state: Position) -> Collection[str]:
        bets = [stake_on(n, field) for n in range(1, self.room(state) + 1) for field in FIELDS]
        return [*bets, "stop"] if state.turn.of(self.turn(state)) else bets

    def refusal(self, state: Position, action: str) -> Refusal:
        if action == "stop":
            return refuse("Put at least one chip on a number")
        return refuse("Put chips on the numbers 2 to 12, at most {n} more", n=self.room(state))

    def chosen(self, state: Position, action: str, tell: Tell) -> Position:
        seat = self.turn(state)
        if action == "stop":
            return self.ready(state, seat)
        _stake, chips, _on, field = action.split()
        state = self.lay(state, Bet(seat, int(chips), int(field)), tell)
        return state if self.room(state) else self.ready(state, seat)


def stake_on(chips: int, field: int) -> str:
    return f"stake {chips} on {field}"
