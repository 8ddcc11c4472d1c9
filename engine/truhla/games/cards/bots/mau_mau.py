"""Mau-Mau and Prší: shed from the longest suit, and save the card that changes it."""

from random import Random

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.bots.sampling import SamplingBot
from truhla.core.game import View
from truhla.games.cards.rules.mau_mau import MauMau
from truhla.games.cards.rules.pack import SUITS, Card, Cards, rank_of, suit_of
from truhla.games.cards.rules.shedding import Deal, Phase

_A_POINT = 0.04
"""What shedding one chip's worth counts for, where keeping a card of the same suit counts 1."""
_A_RANK = 0.4


class MauMauBot(SamplingBot[MauMau, Deal]):
    def think(self, view: View[Deal], legal: list[str], effort: Effort) -> Thinking[str]:
        if effort.level == "easy":
            return at_once(_first_that_fits(view.state, legal, effort.random))
        return super().think(view, legal, effort)

    def rule_of_thumb(self, state: Deal, random: Random) -> str:
        hand, wild = state.hands[state.turn], self.game.variant.wild
        if state.phase is Phase.NAME:
            suits = [suit_of(card) for card in hand if rank_of(card) != wild]
            return "suit " + max(SUITS, key=lambda suit: suits.count(suit) + random.random())
        legal = self.game.legal(state)
        plays = [action for action in legal if action.startswith("play")] or legal
        if len(plays) == 1:
            return plays[0]
        return max(plays, key=lambda play: self._appeal(play.removeprefix("play "), hand))

    def settled(self, state: Deal) -> bool:
        return state.ended

    def worth(self, state: Deal, seat: int) -> float:
        """The seat's chips, or its points for the place. In the last deal only winning matters."""
        if self.game.variant.for_chips and state.phase is Phase.OVER:
            return 100 * super().worth(state, seat) + state.chips[seat]
        return self.game.scores(state)[seat]

    def _appeal(self, card: Card, hand: Cards) -> float:
        variant, rank, suit = self.game.variant, rank_of(card), suit_of(card)
        if rank == variant.wild:
            return -1
        appeal = _A_POINT * variant.value((card,)) if variant.for_chips else 0
        for other in hand:
            if rank_of(other) == rank:
                appeal += _A_RANK
            elif suit_of(other) == suit and rank_of(other) != variant.wild:
                appeal += 1
        return appeal


def _first_that_fits(deal: Deal, legal: list[str], random: Random) -> str:
    """A beginner plays any card that goes, even a wild one, and names any suit that it holds."""
    if deal.phase is Phase.NAME:
        return random.choice([f"suit {suit_of(card)}" for card in deal.hands[deal.turn]] or legal)
    return random.choice([action for action in legal if action.startswith("play")] or legal)
