"""Seventeen and Four: come nearer to 21 than the bank, without going over."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from truhla.core.chance import Shuffle
from truhla.core.events import Event, Tell
from truhla.core.game import CHANCE, Game, View
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.cards.rules.events import TurnedUp, pay
from truhla.games.cards.rules.pack import PACK, Cards, in_order, rank_of, value_of, without
from truhla.games.common.rules.hands import HIDDEN, Drew, as_seen_by, face_down

refuse = Refusals(__name__)

BEST = 21


def two_aces(hand: Cards) -> bool:
    return len(hand) == 2 and all(rank_of(card) == "A" for card in hand)


def total(hand: Cards) -> int:
    return BEST if two_aces(hand) else sum(map(value_of, hand))


class Phase(Enum):
    STAKE = auto()
    SHUFFLE = auto()
    SEAT = auto()
    BANK = auto()
    """The seat has stood, and has no more to decide, so the banker plays with open cards."""
    OVER = auto()


class Duel(NamedTuple):
    chips: tuple[int, ...]
    banks: int = 0
    """How often the bank has passed on."""
    seat: int = 1
    """Who plays against the bank."""
    phase: Phase = Phase.STAKE
    stake: int = 0
    hand: Cards = ()
    bank_hand: Cards = ()
    stock: Cards = PACK

    @property
    def banker(self) -> int:
        return self.banks % len(self.chips)


@dataclass(frozen=True, slots=True)
class Staked(Event):
    chips: int


@dataclass(frozen=True, slots=True)
class Served(Event):
    """The seat and the banker got their first cards."""

    banker: int


@dataclass(frozen=True, slots=True)
class Stood(Event):
    """The seat wants no more cards."""


@dataclass(frozen=True, slots=True)
class Decided(Event):
    """The seat's duel is over, and both hands lie open."""

    banker: int
    hand: Cards
    bank_hand: Cards
    stake: int

    @property
    def seat_wins(self) -> bool:
        own, bank = total(self.hand), total(self.bank_hand)
        return own <= BEST and not own <= bank <= BEST

    @property
    def winner(self) -> int:
        return self.seat if self.seat_wins else self.banker


@dataclass(frozen=True, slots=True)
class TookBank(Event):
    """The bank passed to the seat."""


class SeventeenAndFour(Game[Duel]):
    seats = range(2, 9)
    has_secrets = True

    laps = Number(1, 1, 100, offered=(1, 2, 3, 5, 10))
    chips = Number(30, 1, 1000, offered=(10, 20, 30, 50, 100))
    max_stake = Number(5, 1, 100, offered=(1, 3, 5, 10))

    def start(self) -> Duel:
        return Duel((self.chips,) * self.players)

    def actor(self, state: Duel) -> int | None:
        if state.phase is Phase.OVER:
            return None
        return CHANCE if state.phase is Phase.SHUFFLE else self.turn(state)

    def turn(self, state: Duel) -> int:
        return state.banker if state.phase is Phase.BANK else state.seat

    def chance(self, state: Duel) -> Shuffle:
        return Shuffle(PACK)

    def highest_stake(self, state: Duel) -> int:
        return min(self.max_stake, state.chips[state.seat], state.chips[state.banker])

    def legal(self, state: Duel) -> list[str]:
        if state.phase is Phase.STAKE:
            return [f"stake {chips}" for chips in range(1, self.highest_stake(state) + 1)]
        return ["draw", "stop"]

    def play(self, state: Duel, action: str, tell: Tell) -> Duel:
        verb, *rest = action.split(" ")
        if verb == "stake":
            tell(Staked(state.seat, int(rest[0])))
            return state._replace(phase=Phase.SHUFFLE, stake=int(rest[0]))
        if verb == "shuffle":
            cards = tuple(rest)
            tell(Served(state.seat, state.banker))
            return state._replace(
                phase=Phase.SEAT, hand=cards[:1], bank_hand=cards[1:2], stock=cards[2:]
            )
        if verb == "draw":
            return self._draw(state, tell)
        tell(Stood(self.turn(state)))
        if state.phase is Phase.BANK:
            return self._decide(state, tell)
        tell(TurnedUp(state.banker, state.bank_hand[0]))
        return state._replace(phase=Phase.BANK)

    def refusal(self, state: Duel, action: str) -> Refusal | None:
        staking = state.phase is Phase.STAKE
        if action.startswith("stake "):
            if staking:
                return refuse("The stake must be from 1 to {n}", n=self.highest_stake(state))
            return refuse("The stake is already made")
        return refuse("Make your stake first") if action in ("draw", "stop") else None

    def scores(self, state: Duel) -> tuple[int, ...]:
        return state.chips

    def inventory(self, state: Duel) -> tuple[Cards, int]:
        return in_order(state.hand + state.bank_hand + state.stock), sum(state.chips)

    def view(self, state: Duel, seat: int | None) -> Duel:
        sees_bank = seat == state.banker or state.phase is Phase.BANK
        return state._replace(
            hand=state.hand if seat == state.seat else face_down(state.hand),
            bank_hand=state.bank_hand if sees_bank else face_down(state.bank_hand),
            stock=face_down(state.stock),
        )

    def witness(self, event: Event, seat: int | None) -> Event:
        return as_seen_by(event, seat)

    def imagine(self, view: View[Duel], random: Random) -> Duel:
        seen = view.state
        unseen = list(without(PACK, seen.hand + seen.bank_hand))
        hand = _still_in(len(seen.hand), unseen, random) if HIDDEN in seen.hand else seen.hand
        rest = without(tuple(random.sample(unseen, len(unseen))), hand)
        if HIDDEN in seen.bank_hand:
            return seen._replace(hand=hand, bank_hand=rest[:1], stock=rest[1:])
        return seen._replace(hand=hand, stock=rest)

    def reveals(self, state: Duel, action: str) -> bool:
        return not action.startswith("stake")

    def _draw(self, state: Duel, tell: Tell) -> Duel:
        card, after = state.stock[:1], state._replace(stock=state.stock[1:])
        if state.phase is Phase.SEAT:
            tell(Drew(state.seat, card))
            after = after._replace(hand=state.hand + card)
        else:
            tell(TurnedUp(state.banker, card[0]))
            after = after._replace(bank_hand=state.bank_hand + card)
        goes_on = max(total(after.hand), total(after.bank_hand)) < BEST
        return after if goes_on else self._decide(after, tell)

    def _decide(self, state: Duel, tell: Tell) -> Duel:
        decided = Decided(state.seat, state.banker, state.hand, state.bank_hand, state.stake)
        tell(decided)
        loser = state.banker if decided.seat_wins else state.seat
        chips = pay(state.chips, loser, decided.winner, state.stake, tell)
        return self._next_duel(Duel(chips, state.banks, state.seat), tell)

    def _next_duel(self, last: Duel, tell: Tell) -> Duel:
        duel, chips = last, last.chips
        while duel.banks < self.laps * self.players and sum(map(bool, chips)) > 1:
            duel = duel._replace(seat=(duel.seat + 1) % self.players)
            if duel.seat == duel.banker or not chips[duel.banker]:
                duel = Duel(chips, duel.banks + 1, (duel.banks + 1) % self.players)
            elif chips[duel.seat]:
                if duel.banks != last.banks:
                    tell(TookBank(duel.banker))
                return duel
        return last._replace(phase=Phase.OVER)


def _still_in(count: int, unseen: list[str], random: Random) -> Cards:
    """A random hand of so many cards under 21.

    A card too high for that is exchanged for another.
    """
    hand = random.sample(unseen, count)
    while sum(map(value_of, hand)) >= BEST:
        hand.remove(max(hand, key=value_of))
        hand.append(random.choice([card for card in unseen if card not in hand]))
    return tuple(hand)
