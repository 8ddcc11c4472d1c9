"""The Skat pack. A card is its text, such as `10h`, whichever way its suits are drawn."""

from collections.abc import Iterable

from truhla.games.common.rules.hands import HIDDEN

Card = str
Cards = tuple[Card, ...]

SUITS = ("h", "s", "d", "c")
"""In the order of a sorted hand, so that neighbours differ in colour."""
RANKS = ("7", "8", "9", "10", "J", "Q", "K", "A")
PACK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

VALUES = {"7": 7, "8": 8, "9": 9, "10": 10, "J": 2, "Q": 3, "K": 4, "A": 11}

_PLACES = {card: place for place, card in enumerate((*PACK, HIDDEN))}


def rank_of(card: Card) -> str:
    return card[:-1]


def suit_of(card: Card) -> str:
    return card[-1]


def value_of(card: Card) -> int:
    return VALUES[rank_of(card)]


def without(cards: Cards, others: Iterable[Card]) -> Cards:
    gone = set(others)
    return tuple(card for card in cards if card not in gone)


def in_order(cards: Iterable[Card]) -> Cards:
    """The cards by suit, then rank. A sorted hand does not show when each card came."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def deal_out(cards: Cards, players: int, each: int, first: int) -> tuple[tuple[Cards, ...], Cards]:
    """Deal one at a time round the table. Returns the hands by seat, and what is left."""
    dealt = players * each
    hands = (cards[(seat - first) % players : dealt : players] for seat in range(players))
    return tuple(map(in_order, hands)), cards[dealt:]
