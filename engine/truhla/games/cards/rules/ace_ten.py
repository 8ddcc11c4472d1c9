"""Ace and Ten of Hearts: their holders play together, and nobody is told who they are.

No state names the sides. They are read from the tricks once the last is taken, so that nothing
can give them away before the cards do.
"""

from dataclasses import dataclass

from truhla.core.events import Event, Tell
from truhla.core.options import Number
from truhla.games.cards.rules.pack import VALUES, Card, Cards, rank_of
from truhla.games.cards.rules.tricks import TrickGame, Tricks

PAIR = ("Ah", "10h")
TO_WIN = 61
SOLO = 3

_POINTS = {**VALUES, "9": 0, "8": 0, "7": 0}


def points_of(cards: Cards) -> int:
    return sum(_POINTS[rank_of(card)] for card in cards)


def points_taken(state: Tricks, seat: int) -> int:
    return sum(points_of(trick.cards) for trick in state.taken if trick.taker == seat)


def declared(state: Tricks) -> dict[Card, int]:
    """Who has played the ace and the ten so far."""
    return {
        card: (trick.leader + trick.cards.index(card)) % len(state.hands)
        for trick in (*state.taken, state.trick)
        for card in PAIR
        if card in trick.cards
    }


def known_holders(state: Tricks) -> dict[Card, int]:
    """Who has played the ace and the ten, and whichever of them the acting seat holds itself."""
    return declared(state) | {card: state.turn for card in PAIR if card in state.hands[state.turn]}


@dataclass(frozen=True, slots=True)
class Counted(Event):
    side: tuple[int, ...]
    """Who held the ace and the ten."""
    points: int
    gains: tuple[int, ...]


class AceTen(TrickGame):
    seats = range(4, 5)
    order = ("7", "8", "9", "J", "Q", "K", "10", "A")
    trumps = "h"

    rounds = Number(4, 1, 100, offered=(1, 2, 4, 8, 12))

    def start(self) -> Tricks:
        return Tricks(((),) * self.players, (0,) * self.players)

    def score_deal(self, state: Tricks, tell: Tell) -> Tricks:
        side = tuple(sorted(set(declared(state).values())))
        points = sum(points_taken(state, seat) for seat in side)
        won, share = 1 if points >= TO_WIN else -1, SOLO if len(side) == 1 else 1
        gains = tuple(won * share if seat in side else -won for seat in range(self.players))
        tell(Counted(state.taken[-1].taker, side, points, gains))
        return state._replace(scores=tuple(map(sum, zip(state.scores, gains, strict=True))))

    def finished(self, state: Tricks) -> bool:
        return state.number >= self.rounds
