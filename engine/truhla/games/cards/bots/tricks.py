"""Bots for the trick games: a rule of thumb, which the better levels test on imagined hands."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.bots.sampling import SamplingBot
from truhla.core.game import View
from truhla.games.cards.rules.ace_ten import (
    PAIR,
    AceTen,
    declared,
    known_holders,
    points_of,
    points_taken,
)
from truhla.games.cards.rules.last_trick import LastTrick
from truhla.games.cards.rules.pack import Card, rank_of, suit_of
from truhla.games.cards.rules.tricks import TrickGame, Tricks

G = TypeVar("G", bound=TrickGame)

_A_CARD_POINT = 0.06
_WORTH_A_TRUMP = 3
"""The fewest points in a trick for which the rule of thumb spends a trump."""


class TrickBot(SamplingBot[G, Tricks]):
    @abstractmethod
    def sound_card(self, state: Tricks, cards: Sequence[Card]) -> Card:
        """The rule of thumb's choice among two or more cards."""

    @abstractmethod
    def beginners_card(self, state: Tricks, cards: Sequence[Card], random: Random) -> Card:
        """The choice of someone who has only just heard the rules."""

    def think(self, view: View[Tricks], legal: list[str], effort: Effort) -> Thinking[str]:
        if effort.level == "easy":
            cards = self.game.playable(view.state)
            return at_once(f"play {self.beginners_card(view.state, cards, effort.random)}")
        return super().think(view, legal, effort)

    def rule_of_thumb(self, state: Tricks, random: Random) -> str:
        cards = self.game.playable(state)
        return f"play {cards[0] if len(cards) == 1 else self.sound_card(state, cards)}"

    def deals(self, effort: Effort) -> int:
        return effort.by_level(easy=0, medium=0, hard=30, master=300)

    def settled(self, state: Tricks) -> bool:
        return state.ended

    def worth(self, state: Tricks, seat: int) -> float:
        return state.scores[seat]


class LastTrickBot(TrickBot[LastTrick]):
    def sound_card(self, state: Tricks, cards: Sequence[Card]) -> Card:
        """Be rid of the high cards early, and of short suits first."""
        suits = [suit_of(card) for card in state.hands[state.turn]]
        return max(cards, key=lambda card: (self.game.height(card), -suits.count(suit_of(card))))

    def beginners_card(self, state: Tricks, cards: Sequence[Card], random: Random) -> Card:
        """A sound card half of the time, and otherwise any card."""
        return self.sound_card(state, cards) if random.random() < 0.5 else random.choice(cards)


class AceTenBot(TrickBot[AceTen]):
    def worth(self, state: Tricks, seat: int) -> float:
        """The seat's score, plus a little for its side's card points.

        From few deals, wins alone are mostly noise.
        """
        pair = declared(state).values()
        side = (other for other in range(self.game.players) if (other in pair) == (seat in pair))
        return state.scores[seat] + _A_CARD_POINT * sum(points_taken(state, it) for it in side)

    def sound_card(self, state: Tricks, cards: Sequence[Card]) -> Card:
        """Give points to a partner's trick, take an opponent's, and otherwise give little."""
        game, trick = self.game, state.trick
        plain = [card for card in cards if suit_of(card) != game.trumps]
        cheapest = min(plain or cards, key=game.height)
        if not trick.cards:
            return next((card for card in plain if rank_of(card) == "A"), cheapest)
        if known_partner(state, trick.taker):
            return max(plain, key=game.height) if plain else cheapest
        winning = [card for card in cards if game.takes(card, trick)]
        if not winning:
            return cheapest
        if suit_of(winning[0]) == game.trumps:
            worth_it = not plain or points_of(trick.cards) >= _WORTH_A_TRUMP
            return min(winning, key=game.height) if worth_it else cheapest
        best = max(winning, key=game.height)
        safe = rank_of(best) == "A" or len(trick.cards) == game.players - 1
        return best if safe else min(winning, key=game.height)

    def beginners_card(self, state: Tricks, cards: Sequence[Card], random: Random) -> Card:
        """It takes any trick that it can, even from its partner."""
        winning = [card for card in cards if self.game.takes(card, state.trick)]
        return random.choice(winning or cards)


def known_partner(state: Tricks, other: int) -> bool:
    """Whether the acting seat's hand and the played cards show that the two are on one side."""
    seat, holders = state.turn, known_holders(state)
    side = holders.values()
    return len(holders) == len(PAIR) and (seat in side) == (other in side)
