"""Quartets: what the questions so far say about where a card is."""

from collections.abc import Sequence
from math import sqrt

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.coach.adviser import Adviser, shares
from truhla.core.game import View
from truhla.games.picture_cards.bots.quartets import chances
from truhla.games.picture_cards.rules.quartet_clues import SETS, Clues
from truhla.games.picture_cards.rules.quartets import Hands, Quartets, question_in
from truhla.text import Texts

_ = Texts(__name__)

_A_CARD, _A_TURN = 0.12, 0.3
"""In sets: what a card in the hand is worth, and asking again."""


class QuartetsAdviser(Adviser[Quartets, Hands]):
    def reason(self, view: View[Hands], action: str) -> str:
        (seat, card), clues = question_in(action), Clues(view.events)
        if clues.holder.get(card) == seat:
            return _("Everyone saw this player get the card")
        if chances(view.state, clues, card)[seat] == 1:
            return _("The card cannot be anywhere else")
        if card[0] in clues.collects[seat]:
            return _("This player has asked for this set, and so holds a card of it")
        if sum(it[0] == card[0] for it in view.state.hands[view.state.turn]) == 3:
            return _("It is the last card that this set needs")
        return _("Nothing is sure, and this is as likely as any")

    def outlook(self, state: Hands, effort: Effort) -> Thinking[Sequence[float]]:
        return at_once(_estimate(state, 0))

    def weigh(
        self, view: View[Hands], actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        state, clues, worths = view.state, Clues(view.events), []
        got, missed = (_estimate(state, it)[state.turn] for it in (_A_CARD, -_A_TURN))
        for action in actions:
            seat, card = question_in(action)
            worths.append(missed + (got - missed) * chances(state, clues, card)[seat])
            yield
        return worths


def _estimate(state: Hands, gain: float) -> list[float]:
    """Each seat's chance to win, if the seat in turn is better off by so many sets."""
    worths = [
        len(sets) + _A_CARD * len(hand) + gain * (seat == state.turn)
        for seat, (sets, hand) in enumerate(zip(state.sets, state.hands, strict=True))
    ]
    return shares(worths, 0.55 * sqrt(1 + len(SETS) - sum(map(len, state.sets))))
