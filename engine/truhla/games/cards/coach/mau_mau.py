"""Mau-Mau and Prší: what a card does to the next seat, and what it leaves in the hand."""

from collections.abc import Sequence
from math import sqrt

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.coach.adviser import shares
from truhla.core.game import View
from truhla.games.cards.coach.sampled import SamplingAdviser
from truhla.games.cards.rules.mau_mau import MauMau
from truhla.games.cards.rules.pack import Card, rank_of, suit_of
from truhla.games.cards.rules.shedding import Deal, Phase
from truhla.text import Texts

_ = Texts(__name__)

# Fitted to bots' games.
_IN_CARDS = 1.4
"""The spread of a deal's outcome in cards, per square root of the shortest hand."""
_A_WILD_CARD, _THE_TURN = 0.5, 0.2
_A_HAND = 12
"""What a loser pays, in chips."""


class MauMauAdviser(SamplingAdviser[MauMau, Deal]):
    def reason(self, view: View[Deal], action: str) -> str:
        deal, (verb, _space, rest) = view.state, action.partition(" ")
        if verb == "play":
            return self._why_play(deal, rest)
        if verb == "suit":
            if count := self._of_suit(deal, rest):
                return _.plural(
                    "You hold {n} card of this suit", "You hold {n} cards of this suit", count
                )
            return _("The next player may lack this suit")
        if len(self.game.legal(deal)) > 1:
            return _("Keeps your cards for a better moment")
        return _("Nothing that you hold may be played")

    def _of_suit(self, deal: Deal, suit: str, but: Card = "") -> int:
        """How many the hand has, or 0 if it has only the one that may be played on anything."""
        held = [it for it in deal.hands[deal.turn] if suit_of(it) == suit and it != but]
        return len(held) if any(rank_of(it) != self.game.variant.wild for it in held) else 0

    def _why_play(self, deal: Deal, card: Card) -> str:
        variant, hand = self.game.variant, deal.hands[deal.turn]
        if len(hand) == 1:
            return _("It is your last card")
        after = variant.played(deal._replace(pile=(*deal.pile, card), stop=False))
        if after.penalty > deal.penalty:
            return _.plural(
                "Threatens the next player with {n} card",
                "Threatens the next player with {n} cards",
                after.penalty,
            )
        if after.stop:
            return _("Stops the next player")
        if rank_of(card) == variant.wild:
            return _("Lets you name the suit that you need")
        fitting = [it for it in variant.playable(deal, hand) if it != card]
        if deal.phase is Phase.DRAWN or not fitting:
            return _("It is the only card that you may play, and sheds one")
        if all(rank_of(it) == variant.wild for it in fitting):
            return _("Keeps the card that changes the suit for later")
        if count := self._of_suit(deal, suit_of(card), but=card):
            return _.plural(
                "You hold {n} more card of this suit to follow it",
                "You hold {n} more cards of this suit to follow it",
                count,
            )
        return _("Sheds the only card of a suit while it fits")

    def outlook(self, state: Deal, effort: Effort) -> Thinking[Sequence[float]]:
        return at_once(self.estimate(state))

    def estimate(self, state: Deal) -> Sequence[float]:
        game, seats = self.game, range(self.game.players)
        if state.ended:
            return self._by_chips(state.chips, game.variant.rounds - state.number)
        if state.out:
            return [float(seat == state.out[0]) for seat in seats]
        cards = [
            len(hand)
            - _A_WILD_CARD * any(rank_of(it) == game.variant.wild for it in hand)
            + (state.penalty + state.stop - _THE_TURN) * (seat == state.turn)
            for seat, hand in enumerate(state.hands)
        ]
        first = shares([-it for it in cards], _IN_CARDS * sqrt(1 + min(map(len, state.hands))))
        if not game.variant.for_chips:
            return first
        chances = [0.0] * game.players
        for winner, chance in enumerate(first):
            chips = [held - _A_HAND for held in state.chips]
            chips[winner] += _A_HAND * game.players
            for seat, then in enumerate(self._by_chips(chips, game.rounds - state.number + 0.3)):
                chances[seat] += chance * then
        return chances

    def _by_chips(self, chips: Sequence[int], deals: float) -> list[float]:
        return shares(chips, _A_HAND * sqrt(self.game.players * deals))
