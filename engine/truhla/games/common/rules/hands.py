"""Hands of cards: how they are dealt and drawn, and how much of them each seat sees."""

from dataclasses import dataclass, replace

from truhla.core.events import Event

Cards = tuple[str, ...]

HIDDEN = "?"
"""In a view, a card whose face the seat cannot see."""


def face_down(cards: Cards) -> Cards:
    return (HIDDEN,) * len(cards)


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """A new deal, which the seat leads."""

    hands: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class Drew(Event):
    cards: Cards


def as_seen_by(event: Event, seat: int | None) -> Event:
    if isinstance(event, Dealt):
        return replace(event, hands=own_only(event.hands, seat))
    if isinstance(event, Drew) and event.seat != seat:
        return replace(event, cards=face_down(event.cards))
    return event


def own_only(hands: tuple[Cards, ...], seat: int | None) -> tuple[Cards, ...]:
    return tuple(hand if owner == seat else face_down(hand) for owner, hand in enumerate(hands))
