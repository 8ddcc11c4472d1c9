"""Sedma: the rank that was led, or any seven, takes over the trick."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from truhla.core.chance import Shuffle
from truhla.core.events import Event, Tell
from truhla.core.game import CHANCE, Game, View
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.core.tuples import replaced
from truhla.games.cards.rules.events import Played
from truhla.games.cards.rules.memory import Memory
from truhla.games.cards.rules.pack import PACK, Card, Cards, deal_out, in_order, rank_of, without
from truhla.games.cards.rules.tricks import TookTrick, Trick
from truhla.games.common.rules.hands import Dealt, Drew, as_seen_by, face_down, own_only

refuse = Refusals(__name__)

STOP = "stop"
HAND = 4
TEN, ALL_POINTS = 10, 90


class Deal(NamedTuple):
    hands: tuple[Cards, ...]
    scores: tuple[int, ...]
    stock: Cards = ()
    trick: Trick = Trick(0, (), 0)
    """The one being played. Its taker is whoever has last taken it over."""
    taken: tuple[Trick, ...] = ()
    number: int = 0
    """How many deals have begun."""

    @property
    def turn(self) -> int:
        return (self.trick.leader + len(self.trick.cards)) % len(self.hands)

    @property
    def deciding(self) -> bool:
        """Whether everyone has played, and the leader may go on or stop."""
        return bool(self.trick.cards) and self.turn == self.trick.leader

    @property
    def ended(self) -> bool:
        """Whether no deal is being played."""
        return not (any(self.hands) or self.trick.cards)

    @property
    def played(self) -> Cards:
        return tuple(card for trick in (*self.taken, self.trick) for card in trick.cards)


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    """The leader does not go on."""


@dataclass(frozen=True, slots=True)
class Scored(Event):
    points: int
    """The card points of the best side, to which the seat belongs."""
    gains: tuple[int, ...]


def points_of(cards: Cards) -> int:
    return TEN * sum(rank_of(card) in ("A", "10") for card in cards)


def takes_over(card: Card, trick: Trick) -> bool:
    return not trick.cards or rank_of(card) in ("7", rank_of(trick.cards[0]))


class Sedma(Game[Deal]):
    seats = range(2, 5)
    has_secrets = True

    rounds = Number(3, 1, 100, offered=(1, 2, 3, 4, 6, 8, 12))

    @property
    def pack(self) -> Cards:
        return without(PACK, ("8c", "8d")) if self.players == 3 else PACK

    def side(self, seat: int) -> tuple[int, ...]:
        return (seat % 2, seat % 2 + 2) if self.players == 4 else (seat,)

    def points(self, state: Deal, seat: int) -> int:
        """What the seat's side has taken in this deal, with the last trick once it is over."""
        side = self.side(seat)
        last = state.ended and bool(state.taken) and state.taken[-1].taker in side
        return TEN * last + sum(points_of(it.cards) for it in state.taken if it.taker in side)

    def start(self) -> Deal:
        return Deal(((),) * self.players, (0,) * self.players)

    def actor(self, state: Deal) -> int | None:
        if not state.ended:
            return state.turn
        return None if state.number >= self.rounds else CHANCE

    def turn(self, state: Deal) -> int:
        return state.turn

    def chance(self, state: Deal) -> Shuffle:
        return Shuffle(self.pack)

    def legal(self, state: Deal) -> list[str]:
        hand = state.hands[state.turn]
        if state.deciding:
            return [*(f"play {card}" for card in hand if takes_over(card, state.trick)), STOP]
        return [f"play {card}" for card in hand]

    def play(self, state: Deal, action: str, tell: Tell) -> Deal:
        seat, trick = state.turn, state.trick
        verb, _space, rest = action.partition(" ")
        if verb == "play":
            tell(Played(seat, rest))
            taker = seat if takes_over(rest, trick) else trick.taker
            return state._replace(
                hands=replaced(state.hands, seat, without(state.hands[seat], (rest,))),
                trick=Trick(trick.leader, (*trick.cards, rest), taker),
            )
        if verb == STOP:
            tell(Stopped(seat))
            return self._gather(state, tell)
        hands, stock = deal_out(tuple(rest.split(" ")), self.players, HAND, seat)
        tell(Dealt(seat, hands))
        return state._replace(hands=hands, stock=stock, taken=(), number=state.number + 1)

    def refusal(self, state: Deal, action: str) -> Refusal | None:
        verb, _space, card = action.partition(" ")
        if action == STOP:
            return refuse("Only the leader can stop, once everyone has played")
        if verb != "play" or card not in PACK:
            return None
        if card not in state.hands[state.turn]:
            return refuse("You do not hold that card")
        return refuse("You can go on only with the rank that you led, or with a seven")

    def scores(self, state: Deal) -> tuple[int, ...]:
        return state.scores

    def inventory(self, state: Deal) -> Cards:
        return in_order(sum(state.hands, state.played + state.stock)) if state.number else self.pack

    def view(self, state: Deal, seat: int | None) -> Deal:
        return state._replace(hands=own_only(state.hands, seat), stock=face_down(state.stock))

    def witness(self, event: Event, seat: int | None) -> Event:
        return as_seen_by(event, seat)

    def imagine(self, view: View[Deal], random: Random) -> Deal:
        seen = view.state
        gone = seen.played + without(PACK, self.pack)
        hands, stock = Memory(view.events).guess(seen.hands, len(seen.stock), gone, random)
        return seen._replace(hands=tuple(map(in_order, hands)), stock=stock)

    def reveals(self, state: Deal, action: str) -> bool:
        return action == STOP

    def _gather(self, state: Deal, tell: Tell) -> Deal:
        taker, players = state.trick.taker, self.players
        tell(TookTrick(taker, state.trick.cards))
        # The hands are always of one size, and the stock goes round evenly.
        each = min(HAND - len(state.hands[taker]), len(state.stock) // players)
        drawn, stock = deal_out(state.stock, players, each, taker)
        for nth in range(players if each else 0):
            tell(Drew((taker + nth) % players, drawn[(taker + nth) % players]))
        hands = tuple(in_order(old + new) for old, new in zip(state.hands, drawn, strict=True))
        leader = taker if hands[taker] else state.number % players
        after = state._replace(
            hands=hands,
            stock=stock,
            trick=Trick(leader, (), leader),
            taken=(*state.taken, state.trick),
        )
        return self._score(after, tell) if after.ended else after

    def _score(self, state: Deal, tell: Tell) -> Deal:
        points = [self.points(state, seat) for seat in range(self.players)]
        most = max(points)
        best = points.index(most)
        every_trick = all(trick.taker in self.side(best) for trick in state.taken)
        gain = 3 if every_trick else 2 if most == ALL_POINTS else 1
        gains = tuple(gain * (it == most) for it in points)
        tell(Scored(best, most, gains))
        return state._replace(scores=tuple(map(sum, zip(state.scores, gains, strict=True))))
