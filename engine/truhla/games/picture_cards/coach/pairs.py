"""Pairs: the review points out the pairs that had been shown and were missed."""

from collections.abc import Sequence
from math import sqrt

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.coach.adviser import Adviser, shares
from truhla.core.game import View
from truhla.games.picture_cards.bots.pairs import remembered, twins
from truhla.games.picture_cards.rules.pairs import Pairs, Spread, place_in
from truhla.text import Texts

_ = Texts(__name__)

_USUAL_TURNS = 2.4
"""For each pair, of someone who plays alone and remembers fairly well."""


class PairsAdviser(Adviser[Pairs, Spread]):
    def reason(self, view: View[Spread], action: str) -> str:
        known, place = remembered(view), place_in(action)
        if place in twins(view.state, known):
            return _("Both cards of this pair have been shown")
        if place in known:
            return _("This card has been shown before")
        return _("Nobody has seen this card yet")

    def outlook(self, state: Spread, effort: Effort) -> Thinking[Sequence[float]]:
        return at_once(self._estimate(state, 0))

    def ending(self, state: Spread) -> Sequence[float]:
        return self._estimate(state, 0) if self.game.players == 1 else super().ending(state)

    def weigh(
        self, view: View[Spread], actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        """Only a pair that could be known counts, since any other card is a guess."""
        state = view.state
        sure = twins(state, remembered(view))
        found, missed = (self._estimate(state, gain)[state.turn] for gain in (1, 0))
        return at_once([found if place_in(it) in sure else missed for it in actions])

    def _estimate(self, state: Spread, gain: int) -> list[float]:
        """Each seat's chance, if the seat in turn finds so many pairs more."""
        pairs = self.game.pairs
        found = [len(it) + gain * (seat == state.turn) for seat, it in enumerate(state.won)]
        if len(found) == 1:
            # The first pairs take the longest to find.
            to_come = _USUAL_TURNS * pairs * (1 - found[0] / pairs) ** 1.5
            return shares((_USUAL_TURNS * pairs, state.turns + to_come), pairs / 2)[:1]
        return shares(found, 0.9 * sqrt(1 + pairs - sum(found)))
