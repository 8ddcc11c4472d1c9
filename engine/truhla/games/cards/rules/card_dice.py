"""Card Dice: throw the value of the card that lies open, and it is yours."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from truhla.core.chance import Shuffle, Throw, faces_of
from truhla.core.events import Event, Rolled, Tell
from truhla.core.game import CHANCE, Game, View
from truhla.core.options import Choice
from truhla.games.cards.rules.events import TurnedUp
from truhla.games.cards.rules.pack import PACK, Card, Cards, in_order, value_of, without
from truhla.games.common.rules.hands import face_down

DOUBLE_SIX = (6, 6)


class Spread(NamedTuple):
    won: tuple[Cards, ...]
    stock: Cards = PACK
    """Top card first. A shorter game leaves the lowest ones unplayed."""
    card: Card = ""
    """The one that is thrown for. There is none before the shuffle, nor at the end."""
    turn: int = 0


@dataclass(frozen=True, slots=True)
class Took(Event):
    card: Card


class CardDice(Game[Spread]):
    seats = range(2, 9)
    has_secrets = True

    cards = Choice(32, 16, 8)

    def start(self) -> Spread:
        return Spread(((),) * self.players)

    def left(self, state: Spread) -> int:
        """How many cards are still to be turned up."""
        return len(state.stock) - (len(PACK) - self.cards)

    def actor(self, state: Spread) -> int | None:
        return CHANCE if state.card or self.left(state) else None

    def turn(self, state: Spread) -> int:
        return state.turn

    def chance(self, state: Spread) -> Throw | Shuffle:
        return Throw(2) if state.card else Shuffle(PACK)

    def legal(self, state: Spread) -> tuple[str, ...]:
        return ()

    def refusal(self, state: Spread, action: str) -> None:
        return None

    def play(self, state: Spread, action: str, tell: Tell) -> Spread:
        if not state.card:
            return self._turn_up(state._replace(stock=tuple(action.split(" ")[1:])), tell)
        seat, faces = state.turn, faces_of(action)
        tell(Rolled(seat, faces))
        if faces == DOUBLE_SIX:
            return state
        after = state._replace(turn=(seat + 1) % self.players)
        if sum(faces) != value_of(state.card):
            return after
        tell(Took(seat, state.card))
        won = (*state.won[:seat], (*state.won[seat], state.card), *state.won[seat + 1 :])
        return self._turn_up(after._replace(won=won, card=""), tell)

    def scores(self, state: Spread) -> tuple[int, ...]:
        return tuple(map(len, state.won))

    def inventory(self, state: Spread) -> Cards:
        return in_order(filter(None, (state.card, *sum(state.won, state.stock))))

    def view(self, state: Spread, seat: int | None) -> Spread:
        return state._replace(stock=face_down(state.stock))

    def imagine(self, view: View[Spread], random: Random) -> Spread:
        unseen = without(PACK, sum(view.state.won, (view.state.card,)))
        return view.state._replace(stock=tuple(random.sample(unseen, len(unseen))))

    def _turn_up(self, state: Spread, tell: Tell) -> Spread:
        if not self.left(state):
            return state
        tell(TurnedUp(state.turn, state.stock[0]))
        return state._replace(card=state.stock[0], stock=state.stock[1:])
