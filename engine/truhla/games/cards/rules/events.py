"""What happens to cards in any game, and how much of it each seat sees."""

from dataclasses import dataclass

from truhla.core.events import Event, Tell
from truhla.games.cards.rules.pack import Card, Cards


@dataclass(frozen=True, slots=True)
class TurnedUp(Event):
    card: Card


@dataclass(frozen=True, slots=True)
class Played(Event):
    card: Card
    just_drawn: bool = False


@dataclass(frozen=True, slots=True)
class Refilled(Event):
    """These cards, which everyone has seen, are the new stock. Their order here is the pack's."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Lacked(Event):
    """The seat is known to hold none of these cards, or what it does next would be illegal."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Paid(Event):
    to: int
    owed: int
    chips: int
    """The chips that were paid, which are fewer than are owed if the seat has no more."""


def pay(chips: tuple[int, ...], seat: int, to: int, owed: int, tell: Tell) -> tuple[int, ...]:
    """Everyone's chips, once the seat has paid what it can."""
    after, paid = list(chips), min(owed, chips[seat])
    after[seat] -= paid
    after[to] += paid
    tell(Paid(seat, to, owed, paid))
    return tuple(after)
