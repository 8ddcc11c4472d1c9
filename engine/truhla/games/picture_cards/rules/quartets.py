"""Quartets: ask the others for the cards that your sets lack."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from truhla.core.chance import Shuffle
from truhla.core.events import Event, Tell
from truhla.core.game import CHANCE, Game, View
from truhla.core.refusal import Refusal, Refusals
from truhla.core.tuples import replaced
from truhla.games.common.rules.hands import Cards, Dealt, Drew, as_seen_by, face_down, own_only
from truhla.games.picture_cards.rules.hands import deal_round, with_cards
from truhla.games.picture_cards.rules.quartet_clues import SETS, Asked, Clues, LaidDown, fellows

refuse = Refusals(__name__)

PACK: Cards = tuple(card for quartet in SETS for card in fellows(quartet))
MOST_QUESTIONS = 1000
_HAND_OF_TWO = 8


class Hands(NamedTuple):
    hands: tuple[Cards, ...]
    sets: tuple[tuple[str, ...], ...]
    """What each seat has laid down, in that order. A set is the digit that its cards begin with."""
    stock: Cards = ()
    turn: int = 0
    questions: int = 0

    @property
    def dealt(self) -> bool:
        return any(self.hands) or any(self.sets)

    def lacking(self, seat: int) -> list[str]:
        """The cards that the seat may ask for."""
        hand = self.hands[seat]
        begun = {card[0] for card in hand}
        return [card for card in PACK if card[0] in begun and card not in hand]

    def others(self) -> list[int]:
        """The seats that can be asked."""
        return [seat for seat, hand in enumerate(self.hands) if hand and seat != self.turn]


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    """The seat has no cards, and there is no stock."""


def asking(seat: int, card: str) -> str:
    return f"ask {seat} {card}"


def question_in(action: str) -> tuple[int, str]:
    _ask, seat, card = action.split(" ")
    return int(seat), card


class Quartets(Game[Hands]):
    seats = range(2, 7)
    has_secrets = True

    def start(self) -> Hands:
        return Hands(((),) * self.players, ((),) * self.players)

    def actor(self, state: Hands) -> int | None:
        if not state.dealt:
            return CHANCE
        return state.turn if any(state.hands) and state.questions < MOST_QUESTIONS else None

    def turn(self, state: Hands) -> int:
        return state.turn

    def chance(self, state: Hands) -> Shuffle:
        return Shuffle(PACK)

    def legal(self, state: Hands) -> list[str]:
        return [asking(seat, it) for it in state.lacking(state.turn) for seat in state.others()]

    def play(self, state: Hands, action: str, tell: Tell) -> Hands:
        if not state.dealt:
            return self._deal(state, action.split(" ")[1:], tell)
        seat, (other, card) = state.turn, question_in(action)
        given = card in state.hands[other]
        tell(Asked(seat, other, card, given))
        state = state._replace(questions=state.questions + 1)
        if not given:
            return _settled(_draw(state, seat, tell), seat, tell)._replace(turn=other)
        hands = replaced(state.hands, other, tuple(it for it in state.hands[other] if it != card))
        state = _holding(state._replace(hands=hands), seat, card)
        state = _settled(_settled(state, other, tell), seat, tell)
        return state._replace(turn=with_cards(state.hands, seat))

    def refusal(self, state: Hands, action: str) -> Refusal | None:
        if action not in (asking(seat, it) for seat in range(self.players) for it in PACK):
            return None
        other, card = question_in(action)
        if other not in state.others():
            return refuse("Ask another player who has cards")
        if card in state.hands[state.turn]:
            return refuse("You have that card already")
        return refuse("You can ask only for a set of which you hold a card")

    def scores(self, state: Hands) -> tuple[int, ...]:
        return tuple(map(len, state.sets))

    def inventory(self, state: Hands) -> list[str]:
        laid = (card for sets in state.sets for it in sets for card in fellows(it))
        return sorted((*sum(state.hands, state.stock), *laid) if state.dealt else PACK)

    def view(self, state: Hands, seat: int | None) -> Hands:
        return state._replace(hands=own_only(state.hands, seat), stock=face_down(state.stock))

    def witness(self, event: Event, seat: int | None) -> Event:
        return as_seen_by(event, seat)

    def imagine(self, view: View[Hands], random: Random) -> Hands:
        seen = view.state
        if not seen.dealt:
            return seen
        gone = {it for sets in seen.sets for it in sets}
        in_play = [card for card in PACK if card[0] not in gone]
        *hands, stock = Clues(view.events).guess((*seen.hands, seen.stock), in_play, random)
        return seen._replace(hands=tuple(tuple(sorted(it)) for it in hands), stock=tuple(stock))

    def reveals(self, state: Hands, action: str) -> bool:
        return True

    def _deal(self, state: Hands, cards: list[str], tell: Tell) -> Hands:
        dealt = 2 * _HAND_OF_TWO if self.players == 2 else len(cards)
        hands = tuple(tuple(sorted(it)) for it in deal_round(cards[:dealt], self.players))
        tell(Dealt(0, hands))
        state = state._replace(hands=hands, stock=tuple(cards[dealt:]))
        for seat in range(self.players):
            state = _settled(state, seat, tell)
        return state._replace(turn=with_cards(state.hands, 0))


def _holding(state: Hands, seat: int, card: str) -> Hands:
    hand = tuple(sorted((*state.hands[seat], card)))
    return state._replace(hands=replaced(state.hands, seat, hand))


def _draw(state: Hands, seat: int, tell: Tell) -> Hands:
    if not state.stock:
        return state
    tell(Drew(seat, state.stock[:1]))
    return _holding(state._replace(stock=state.stock[1:]), seat, state.stock[0])


def _settled(state: Hands, seat: int, tell: Tell) -> Hands:
    """The seat lays down its full sets, and draws if that or a question has emptied its hand."""
    held = [card[0] for card in state.hands[seat]]
    full = [it for it in SETS if held.count(it) == len(fellows(it))]
    for quartet in full:
        tell(LaidDown(seat, quartet))
    hand = tuple(card for card in state.hands[seat] if card[0] not in full)
    state = state._replace(
        hands=replaced(state.hands, seat, hand),
        sets=replaced(state.sets, seat, (*state.sets[seat], *full)),
    )
    if not (hand or state.stock):
        tell(WentOut(seat))
    return state if hand else _draw(state, seat, tell)
