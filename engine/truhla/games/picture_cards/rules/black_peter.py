"""Black Peter: draw from your neighbour, lay down pairs, and do not be left with the tomcat."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from truhla.core.chance import Below, Chance, Shuffle
from truhla.core.events import Event, Tell
from truhla.core.game import CHANCE, Game, View
from truhla.core.refusal import IllegalAction, Refusal, Refusals
from truhla.core.tuples import replaced
from truhla.games.common.rules.hands import HIDDEN, Cards, Dealt, as_seen_by, face_down
from truhla.games.picture_cards.rules.hands import deal_round, with_cards

refuse = Refusals(__name__)

PETER = "peter"
ANIMALS = (
    *("bear", "butterfly", "dog", "duck", "elephant", "fish", "fox", "frog"),
    *("giraffe", "hedgehog", "lion", "owl", "pig", "rabbit", "snail"),
)
PACK: Cards = (*ANIMALS, *ANIMALS, PETER)
DRAW = "draw"


class Fans(NamedTuple):
    hands: tuple[Cards, ...]
    """In the order in which the cards came. A seat's view has its own sorted."""
    pairs: tuple[Cards, ...]
    """What each seat has laid down, with one name for each pair."""
    turn: int = 0
    drawing: bool = False
    """Whether the seat has reached for a card, and chance is to say which."""

    @property
    def giver(self) -> int:
        return with_cards(self.hands, self.turn - 1, -1)

    @property
    def loser(self) -> int | None:
        holding = [seat for seat, hand in enumerate(self.hands) if hand]
        return holding[0] if len(holding) == 1 else None


@dataclass(frozen=True, slots=True)
class Took(Event):
    """The seat drew a card, which only it and the giver see."""

    giver: int
    card: str


@dataclass(frozen=True, slots=True)
class Paired(Event):
    animals: Cards


@dataclass(frozen=True, slots=True)
class GotSafe(Event):
    """The seat has no cards left."""


@dataclass(frozen=True, slots=True)
class Smudged(Event):
    """The seat is left with Peter."""


@dataclass(frozen=True, slots=True)
class BlindDraw:
    """One card of a hand, each as likely as another."""

    hand: Cards
    secret: bool = True

    def outcomes(self) -> list[str]:
        return sorted(f"take {card}" for card in self.hand)

    def draw(self, below: Below) -> str:
        return self.outcomes()[below(len(self.hand))]

    def accept(self, action: str) -> str:
        if action not in self.outcomes():
            raise IllegalAction(action, refuse("A card of the neighbour’s hand must be taken"))
        return action


class BlackPeter(Game[Fans]):
    seats = range(2, 7)
    has_secrets = True
    low_wins = True

    def start(self) -> Fans:
        return Fans(((),) * self.players, ((),) * self.players)

    def actor(self, state: Fans) -> int | None:
        if state.drawing or not any(state.hands):
            return CHANCE
        return state.turn if state.loser is None else None

    def turn(self, state: Fans) -> int:
        return state.turn

    def chance(self, state: Fans) -> Chance:
        return BlindDraw(state.hands[state.giver]) if state.drawing else Shuffle(PACK)

    def legal(self, state: Fans) -> tuple[str, ...]:
        return (DRAW,)

    def play(self, state: Fans, action: str, tell: Tell) -> Fans:
        if action == DRAW:
            return state._replace(drawing=True)
        cards = action.split(" ")[1:]
        if state.drawing:
            state, first = _take(state, cards[0], tell), state.turn + 1
        else:
            state, first = _deal(state, cards, tell), 0
        if state.loser is not None:
            tell(Smudged(state.loser))
        return state._replace(turn=with_cards(state.hands, first), drawing=False)

    def refusal(self, state: Fans, action: str) -> Refusal | None:
        return refuse("Cards are drawn unseen") if action.startswith("take ") else None

    def scores(self, state: Fans) -> tuple[int, ...]:
        return tuple(map(len, state.hands))

    def inventory(self, state: Fans) -> list[str]:
        return sorted(sum((*state.hands, *state.pairs, *state.pairs), ()) or PACK)

    def view(self, state: Fans, seat: int | None) -> Fans:
        hands = (
            tuple(sorted(hand)) if owner in (seat, state.loser) else face_down(hand)
            for owner, hand in enumerate(state.hands)
        )
        return state._replace(hands=tuple(hands))

    def witness(self, event: Event, seat: int | None) -> Event:
        if isinstance(event, Took) and seat not in (event.seat, event.giver):
            return replace(event, card=HIDDEN)
        return as_seen_by(event, seat)

    def imagine(self, view: View[Fans], random: Random) -> Fans:
        """No hand gets a pair. Where a card went that the seat once gave away is not followed."""
        seen = view.state
        hands = [[card for card in hand if card != HIDDEN] for hand in seen.hands]
        known = [card for cards in (*hands, *seen.pairs, *seen.pairs) for card in cards]
        names = random.sample((*ANIMALS, PETER), len(ANIMALS) + 1) if any(seen.hands) else []
        unseen = {name: PACK.count(name) - known.count(name) for name in names}
        for name in sorted(names, key=unseen.__getitem__, reverse=True):
            # Those with the most room go first, or the last pair could be left with one hand.
            room = [len(full) - len(hand) for full, hand in zip(seen.hands, hands, strict=True)]
            for seat in sorted(range(self.players), key=lambda it: -room[it])[: unseen[name]]:
                hands[seat].append(name)
        return seen._replace(hands=tuple(map(tuple, hands)))

    def reveals(self, state: Fans, action: str) -> bool:
        return True


def _deal(state: Fans, cards: list[str], tell: Tell) -> Fans:
    hands = deal_round(cards, len(state.hands))
    tell(Dealt(0, tuple(tuple(sorted(it)) for it in hands)))
    state = state._replace(hands=hands)
    for seat in range(len(hands)):
        state = _lay_pairs(state, seat, tell)
    return state


def _take(state: Fans, card: str, tell: Tell) -> Fans:
    seat, giver = state.turn, state.giver
    tell(Took(seat, giver, card))
    hands = replaced(state.hands, giver, tuple(it for it in state.hands[giver] if it != card))
    hands = replaced(hands, seat, (*hands[seat], card))
    state = _lay_pairs(state._replace(hands=hands), seat, tell)
    if not hands[giver]:
        tell(GotSafe(giver))
    return state


def _lay_pairs(state: Fans, seat: int, tell: Tell) -> Fans:
    hand = state.hands[seat]
    pairs = tuple(it for it in ANIMALS if hand.count(it) == 2)
    if pairs:
        tell(Paired(seat, pairs))
    hand = tuple(card for card in hand if card not in pairs)
    if not hand:
        tell(GotSafe(seat))
    return state._replace(
        hands=replaced(state.hands, seat, hand),
        pairs=replaced(state.pairs, seat, state.pairs[seat] + pairs),
    )
