"""Colour or Rank: point at one of the other's face-down cards, and say what it is."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from truhla.core.chance import Shuffle
from truhla.core.events import Event, Tell
from truhla.core.game import CHANCE, Game, View
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.cards.rules.events import pay
from truhla.games.cards.rules.pack import (
    PACK,
    RANKS,
    Card,
    Cards,
    in_order,
    rank_of,
    suit_of,
    without,
)
from truhla.games.common.rules.hands import HIDDEN

refuse = Refusals(__name__)

PLACES = 16
MOST_GUESSES = 100
"""The most guesses that each seat gets."""
COLOURS = {"red": "hd", "black": "sc"}
CALLS = (*COLOURS, *RANKS)
GONE: Card = ""


def colour_of(card: Card) -> str:
    return "red" if suit_of(card) in COLOURS["red"] else "black"


def prize(call: str) -> int:
    return 1 if call in COLOURS else 4


def guess(place: int, call: str) -> str:
    """The action text, which counts the places from 1."""
    return f"guess {place + 1} {call}"


_GUESSES = {guess(place, call): (place, call) for place in range(PLACES) for call in CALLS}


@dataclass(frozen=True, slots=True)
class LaidOut(Event):
    """The cards were dealt face down."""


@dataclass(frozen=True, slots=True)
class Guessed(Event):
    place: int
    """Among the other seat's cards, from 0."""
    call: str
    card: Card

    @property
    def right(self) -> bool:
        return self.call in (rank_of(self.card), colour_of(self.card))


class Rows(NamedTuple):
    chips: tuple[int, ...]
    cards: tuple[Cards, ...] = ((), ())
    """Each seat's places, with GONE where a card has left."""
    aside: Cards = PACK
    """The cards that are not in the rows."""
    guesses: int = 0
    last: Guessed | None = None
    """The last guess. Its card is open to both players until the next one."""

    @property
    def turn(self) -> int:
        return self.guesses % 2

    def places(self, seat: int) -> list[int]:
        """Where the seat still has a card."""
        return [place for place, card in enumerate(self.cards[seat]) if card != GONE]


class ColourOrRank(Game[Rows]):
    has_secrets = True

    chips = Number(64, 1, 1000, offered=(32, 64, 100))

    def start(self) -> Rows:
        return Rows((self.chips, self.chips))

    def actor(self, state: Rows) -> int | None:
        if not state.cards[0]:
            return CHANCE
        goes_on = all(map(any, state.cards)) and state.guesses < 2 * MOST_GUESSES
        return state.turn if goes_on else None

    def turn(self, state: Rows) -> int:
        return state.turn

    def chance(self, state: Rows) -> Shuffle:
        return Shuffle(PACK)

    def legal(self, state: Rows) -> list[str]:
        return [guess(place, call) for place in state.places(1 - state.turn) for call in CALLS]

    def play(self, state: Rows, action: str, tell: Tell) -> Rows:
        if not state.cards[0]:
            cards = tuple(action.split(" ")[1:])
            tell(LaidOut(0))
            return state._replace(cards=(cards[::2], cards[1::2]), aside=())
        seat, owner, (place, call) = state.turn, 1 - state.turn, _GUESSES[action]
        guessed = Guessed(seat, place, call, state.cards[owner][place])
        tell(guessed)
        if not guessed.right:
            return state._replace(guesses=state.guesses + 1, last=guessed)
        return Rows(
            pay(state.chips, owner, seat, prize(call), tell),
            tuple(tuple(GONE if it == guessed.card else it for it in row) for row in state.cards),
            (*state.aside, guessed.card),
            state.guesses + 1,
            guessed,
        )

    def refusal(self, state: Rows, action: str) -> Refusal | None:
        if action in _GUESSES:
            return refuse("That card has already left the game")
        if action.startswith("guess"):
            return refuse("Point at a card, and name a colour or a rank")
        return None

    def scores(self, state: Rows) -> tuple[int, ...]:
        return state.chips

    def inventory(self, state: Rows) -> tuple[Cards, int]:
        return in_order(filter(None, sum(state.cards, state.aside))), sum(state.chips)

    def view(self, state: Rows, seat: int | None) -> Rows:
        """Hides every card. One that was shown and went back is remembered only by the events."""
        rows = tuple(tuple(card and HIDDEN for card in row) for row in state.cards)
        return state._replace(cards=rows)

    def imagine(self, view: View[Rows], random: Random) -> Rows:
        shown = {(1 - it.seat, it.place): it.card for it in view.events if isinstance(it, Guessed)}
        unseen = without(PACK, (*shown.values(), *view.state.aside))
        others = iter(random.sample(unseen, len(unseen)))
        rows = tuple(
            tuple(card and (shown.get((seat, at)) or next(others)) for at, card in enumerate(row))
            for seat, row in enumerate(view.state.cards)
        )
        return view.state._replace(cards=rows)

    def reveals(self, state: Rows, action: str) -> bool:
        return True
