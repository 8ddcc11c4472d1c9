"""Pairs: turn two cards, and keep them if they are alike."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from truhla.core.chance import Below, Shuffle
from truhla.core.events import Event, Tell
from truhla.core.game import CHANCE, Game, View
from truhla.core.options import Number
from truhla.core.refusal import IllegalAction, Refusal, Refusals
from truhla.core.tuples import replaced
from truhla.games.common.rules.hands import HIDDEN, Cards

refuse = Refusals(__name__)

PICTURES = (
    *("cat", "dog", "frog", "owl", "pig", "lion", "fox", "hedgehog"),
    *("elephant", "giraffe", "horse", "penguin", "duck", "fish", "crab", "tortoise"),
    *("butterfly", "bee", "snail", "flower", "sun", "snowman", "apple", "ice-cream"),
    *("car", "train", "boat", "aeroplane", "rocket", "ball", "drum", "umbrella"),
)
MOST_TURNS = 2000


class Spread(NamedTuple):
    cards: Cards
    """By place, from 0. A card that has been won keeps its place here. Empty before the shuffle."""
    won: tuple[Cards, ...]
    """Each seat's pictures, in the order in which it found them."""
    up: tuple[int, ...] = ()
    """The places that lie face up: a turn's first card, or the two of a miss until the next."""
    turn: int = 0
    turns: int = 0
    """How many times two cards have been turned."""

    @property
    def first(self) -> int | None:
        """The card whose twin is being looked for."""
        return self.up[0] if len(self.up) == 1 else None

    @property
    def left(self) -> list[int]:
        """The places that still hold a card."""
        gone = {it for pictures in self.won for it in pictures}
        return [place for place, card in enumerate(self.cards) if card not in gone]


@dataclass(frozen=True, slots=True)
class Laid(Event):
    """The cards have been shuffled and laid out."""


@dataclass(frozen=True, slots=True)
class Turned(Event):
    place: int
    picture: str


@dataclass(frozen=True, slots=True)
class Found(Event):
    picture: str


@dataclass(frozen=True, slots=True)
class Missed(Event):
    concludes = True


@dataclass(frozen=True, slots=True)
class Selection:
    """A shuffle of so many pairs, which are themselves picked by chance."""

    pairs: int
    secret: bool = True

    def outcomes(self) -> list[str]:
        return []

    def draw(self, below: Below) -> str:
        picked = Shuffle(PICTURES).draw(below).split(" ")[1 : self.pairs + 1]
        return Shuffle(tuple(picked * 2)).draw(below)

    def accept(self, action: str) -> str:
        picked = sorted(set(action.split(" ")) & set(PICTURES))
        if action.startswith("shuffle") and len(picked) != self.pairs:
            reason = refuse("A shuffle must list {n} pictures, each twice", n=self.pairs)
            raise IllegalAction(action, reason)
        return Shuffle(tuple(picked * 2)).accept(action)


def turning(place: int) -> str:
    return f"turn {place + 1}"


def place_in(action: str) -> int:
    return int(action.removeprefix("turn ")) - 1


class Pairs(Game[Spread]):
    seats = range(1, 7)
    has_secrets = True

    pairs = Number(18, 3, len(PICTURES), offered=(3, 4, 6, 8, 10, 12, 15, 18, 24, 32))

    def start(self) -> Spread:
        return Spread((), ((),) * self.players)

    def actor(self, state: Spread) -> int | None:
        if not state.cards:
            return CHANCE
        over = sum(self.scores(state)) == self.pairs or state.turns == MOST_TURNS
        return None if over else state.turn

    def turn(self, state: Spread) -> int:
        return state.turn

    def chance(self, state: Spread) -> Selection:
        return Selection(self.pairs)

    def legal(self, state: Spread) -> list[str]:
        return [turning(place) for place in state.left if place != state.first]

    def play(self, state: Spread, action: str, tell: Tell) -> Spread:
        seat, first = state.turn, state.first
        if not state.cards:
            tell(Laid(seat))
            return state._replace(cards=tuple(action.split(" ")[1:]))
        place = place_in(action)
        picture = state.cards[place]
        tell(Turned(seat, place, picture))
        if first is None:
            return state._replace(up=(place,))
        state = state._replace(turns=state.turns + 1)
        if state.cards[first] != picture:
            tell(Missed(seat))
            return state._replace(up=(first, place), turn=(seat + 1) % self.players)
        tell(Found(seat, picture))
        return state._replace(up=(), won=replaced(state.won, seat, (*state.won[seat], picture)))

    def refusal(self, state: Spread, action: str) -> Refusal | None:
        if state.first is not None and action == turning(state.first):
            return refuse("That card is face up already. Turn another")
        if action in map(turning, range(len(state.cards))):
            return refuse("That card has been won already")
        return None

    def scores(self, state: Spread) -> tuple[int, ...]:
        return tuple(map(len, state.won))

    def winners(self, state: Spread) -> tuple[int, ...]:
        """One player alone has won only by finding every pair."""
        return () if self.players == 1 and state.left else super().winners(state)

    def inventory(self, state: Spread) -> list[int]:
        return list(Counter(state.cards).values()) or [2] * self.pairs

    def view(self, state: Spread, seat: int | None) -> Spread:
        down = set(state.left).difference(state.up)
        cards = (HIDDEN if place in down else card for place, card in enumerate(state.cards))
        return state._replace(cards=tuple(cards))

    def imagine(self, view: View[Spread], random: Random) -> Spread:
        shown, places = shown_in(view), range(len(view.state.cards))
        counts = Counter(shown.values())
        unseen = [it for it in PICTURES if it not in counts]
        rest = random.sample(unseen, self.pairs - len(counts)) * 2
        rest += [picture for picture, count in counts.items() if count == 1]
        random.shuffle(rest)
        return view.state._replace(cards=tuple(shown.get(it) or rest.pop() for it in places))

    def reveals(self, state: Spread, action: str) -> bool:
        return True


def shown_in(view: View[Spread]) -> dict[int, str]:
    """The picture of every place that has ever been turned."""
    return {it.place: it.picture for it in view.events if isinstance(it, Turned)}
