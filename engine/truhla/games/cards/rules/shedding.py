"""The state and the events of Mau-Mau and its kin, in which hands are shed onto a pile."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from truhla.core.events import Event
from truhla.games.cards.rules.pack import Card, Cards, suit_of


class Phase(Enum):
    DEAL = auto()
    PLAY = auto()
    DRAWN = auto()
    """The seat may still play the card that it has just drawn."""
    NAME = auto()
    REFILL = auto()
    OVER = auto()


class Deal(NamedTuple):
    hands: tuple[Cards, ...]
    stock: Cards
    """Top card first."""
    chips: tuple[int, ...]
    pile: Cards = ()
    """Top card last."""
    turn: int = 0
    phase: Phase = Phase.DEAL
    number: int = 0
    """How many deals have begun."""
    named: str = ""
    """The suit that was named with the top card."""
    penalty: int = 0
    """The cards that await the seat whose turn it is."""
    stop: bool = False
    drawn: Card = ""
    out: tuple[int, ...] = ()
    """The seats that are out for good, first to last."""
    refills: int = 0
    passes: int = 0
    """How many seats in a row could neither play nor draw."""

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def suit(self) -> str:
        """The suit to follow."""
        return self.named or suit_of(self.pile[-1])

    @property
    def ended(self) -> bool:
        """Whether no deal is being played, so that the hands lie open."""
        return self.phase is Phase.DEAL or self.phase is Phase.OVER

    def holding(self, hand: Cards) -> tuple[Cards, ...]:
        """All the hands, with this one for the seat whose turn it is."""
        return (*self.hands[: self.turn], hand, *self.hands[self.turn + 1 :])


@dataclass(frozen=True, slots=True)
class Named(Event):
    suit: str


@dataclass(frozen=True, slots=True)
class Kept(Event):
    """The seat did not play the card that it drew."""


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    """The seat lost its turn to an eight or an ace."""


@dataclass(frozen=True, slots=True)
class Emptied(Event):
    """The seat played its last card."""


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    place: int
    """From 1."""


@dataclass(frozen=True, slots=True)
class Returned(Event):
    """The seven of hearts brought the seat back."""


@dataclass(frozen=True, slots=True)
class Blocked(Event):
    """Nobody could play or draw."""
