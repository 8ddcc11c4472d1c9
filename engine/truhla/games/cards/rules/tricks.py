"""What the trick-taking games share: eight cards each, follow suit, and the taker leads."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple

from truhla.core.chance import Shuffle
from truhla.core.events import Event, Tell, ignore
from truhla.core.game import CHANCE, Game, View
from truhla.core.refusal import Refusal, Refusals
from truhla.games.cards.rules.events import Lacked, Played
from truhla.games.cards.rules.memory import Memory
from truhla.games.cards.rules.pack import (
    PACK,
    RANKS,
    Card,
    Cards,
    deal_out,
    in_order,
    rank_of,
    suit_of,
    without,
)
from truhla.games.common.rules.hands import Dealt, as_seen_by, own_only

refuse = Refusals(__name__)

TRICKS = 8


class Trick(NamedTuple):
    leader: int
    cards: Cards
    """In the order of play."""
    taker: int

    def plays(self, players: int) -> list[tuple[int, Card]]:
        return [((self.leader + nth) % players, card) for nth, card in enumerate(self.cards)]


class Tricks(NamedTuple):
    hands: tuple[Cards, ...]
    scores: tuple[int, ...]
    trick: Trick = Trick(0, (), 0)
    """The one being played. Its taker is whoever has the best card so far."""
    taken: tuple[Trick, ...] = ()
    number: int = 0
    """How many deals have begun."""
    pot: int = 0

    @property
    def turn(self) -> int:
        return (self.trick.leader + len(self.trick.cards)) % len(self.hands)

    @property
    def ended(self) -> bool:
        """Whether no deal is being played."""
        return not any(self.hands)

    @property
    def played(self) -> Cards:
        return tuple(card for trick in (*self.taken, self.trick) for card in trick.cards)


@dataclass(frozen=True, slots=True)
class TookTrick(Event):
    cards: Cards


class TrickGame(Game[Tricks]):
    has_secrets = True

    order: ClassVar[Sequence[str]] = RANKS
    """The ranks, lowest first."""
    trumps: ClassVar[str] = ""

    @property
    def pack(self) -> Cards:
        """Eight cards for each seat, without the lowest ranks."""
        ranks = RANKS[-2 * self.players :]
        return tuple(card for card in PACK if rank_of(card) in ranks)

    @abstractmethod
    def score_deal(self, state: Tricks, tell: Tell) -> Tricks:
        """Score a deal whose last trick has been taken."""

    @abstractmethod
    def finished(self, state: Tricks) -> bool:
        """Whether the deal that has just ended was the last."""

    def height(self, card: Card) -> int:
        return self.order.index(rank_of(card))

    def takes(self, card: Card, trick: Trick) -> bool:
        """Whether the card beats all that are in the trick."""
        if not trick.cards:
            return True
        best = trick.cards[(trick.taker - trick.leader) % self.players]
        if suit_of(card) == suit_of(best):
            return self.height(card) > self.height(best)
        return suit_of(card) == self.trumps

    def playable(self, state: Tricks) -> Sequence[Card]:
        hand, cards = state.hands[state.turn], state.trick.cards
        if not cards:
            return hand
        led = suit_of(cards[0])
        return [card for card in hand if suit_of(card) == led] or hand

    def actor(self, state: Tricks) -> int | None:
        if not state.ended:
            return state.turn
        return None if self.finished(state) else CHANCE

    def turn(self, state: Tricks) -> int:
        return state.turn

    def chance(self, state: Tricks) -> Shuffle:
        return Shuffle(self.pack)

    def legal(self, state: Tricks) -> list[str]:
        return [f"play {card}" for card in self.playable(state)]

    def play(self, state: Tricks, action: str, tell: Tell) -> Tricks:
        verb, _space, rest = action.partition(" ")
        if verb == "play":
            return self._put_down(state, rest, tell)
        hands, _none = deal_out(tuple(rest.split(" ")), self.players, TRICKS, state.turn)
        tell(Dealt(state.turn, hands))
        return state._replace(hands=hands, taken=(), number=state.number + 1)

    def refusal(self, state: Tricks, action: str) -> Refusal | None:
        verb, _space, card = action.partition(" ")
        if verb != "play" or card not in PACK:
            return None
        if card not in state.hands[state.turn]:
            return refuse("You do not hold that card")
        return refuse("You must follow suit")

    def scores(self, state: Tricks) -> tuple[int, ...]:
        return state.scores

    def inventory(self, state: Tricks) -> tuple[Cards, int]:
        cards = in_order(sum(state.hands, state.played)) if state.number else self.pack
        return cards, sum(state.scores) + state.pot

    def view(self, state: Tricks, seat: int | None) -> Tricks:
        return state._replace(hands=own_only(state.hands, seat))

    def witness(self, event: Event, seat: int | None) -> Event:
        return as_seen_by(event, seat)

    def imagine(self, view: View[Tricks], random: Random) -> Tricks:
        seen = view.state
        gone = seen.played + without(PACK, self.pack)
        hands, _no_stock = Memory(view.events).guess(seen.hands, 0, gone, random)
        return seen._replace(hands=tuple(map(in_order, hands)))

    def _put_down(self, state: Tricks, card: Card, tell: Tell) -> Tricks:
        seat, trick, hands = state.turn, state.trick, state.hands
        if tell is not ignore and trick.cards and suit_of(card) != suit_of(trick.cards[0]):
            tell(Lacked(seat, tuple(rank + suit_of(trick.cards[0]) for rank in RANKS)))
        tell(Played(seat, card))
        taker = seat if self.takes(card, trick) else trick.taker
        trick = Trick(trick.leader, (*trick.cards, card), taker)
        hands = (*hands[:seat], without(hands[seat], (card,)), *hands[seat + 1 :])
        if len(trick.cards) < self.players:
            return state._replace(hands=hands, trick=trick)
        tell(TookTrick(taker, trick.cards))
        leader = taker if hands[seat] else state.number % self.players
        after = state._replace(
            hands=hands, trick=Trick(leader, (), leader), taken=(*state.taken, trick)
        )
        return after if hands[seat] else self.score_deal(after, tell)
