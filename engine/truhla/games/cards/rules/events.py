"""What happens to cards in any game, and how much of it each seat sees."""

from dataclasses import dataclass, replace

from truhla.core.events import Event, Tell
from truhla.games.cards.rules.pack import Card, Cards, face_down


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """A new deal, which the seat leads."""

    hands: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class TurnedUp(Event):
    card: Card


@dataclass(frozen=True, slots=True)
class Played(Event):
    card: Card
    just_drawn: bool = False


@dataclass(frozen=True, slots=True)
class Drew(Event):
    cards: Cards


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


def as_seen_by(event: Event, seat: int | None) -> Event:
    if isinstance(event, Dealt):
        return replace(event, hands=own_only(event.hands, seat))
    if isinstance(event, Drew) and event.seat != seat:
        return replace(event, cards=face_down(event.cards))
    return event


def own_only(hands: tuple[Cards, ...], seat: int | None) -> tuple[Cards, ...]:
    return tuple(hand if owner == seat else face_down(hand) for owner, hand in enumerate(hands))
