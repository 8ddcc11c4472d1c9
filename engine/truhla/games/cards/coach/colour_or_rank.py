"""Colour or Rank: what is remembered of a card, and what a guess may bring."""

from collections.abc import Sequence
from math import sqrt

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.coach.adviser import Adviser, shares
from truhla.coach.figures import percent
from truhla.core.game import View
from truhla.games.cards.rules.colour_or_rank import (
    PLACES,
    ColourOrRank,
    Guessed,
    Rows,
    colour_of,
    prize,
)
from truhla.games.cards.rules.pack import PACK, rank_of, without
from truhla.text import Texts

_ = Texts(__name__)

_A_KNOWN_CARD = 1.8
"""In chips. Its rank pays 4, but naming it takes a turn."""
_SPREAD = 2.6


class ColourOrRankAdviser(Adviser[ColourOrRank, Rows]):
    def reason(self, view: View[Rows], action: str) -> str:
        chance, known, chips = _guess(view, action)
        if known and chance:
            return _.plural(
                "This card has been shown before: a sure {n} chip",
                "This card has been shown before: a sure {n} chips",
                chips,
            )
        if known:
            return _("Leaves the card where it is")
        return _("The chance is {p}, and even a miss shows you the card", p=percent(chance))

    def outlook(self, state: Rows, effort: Effort) -> Thinking[Sequence[float]]:
        return at_once(_estimate(state, 0))

    def weigh(
        self, view: View[Rows], actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        worths = []
        for action in actions:
            chance, known, chips = _guess(view, action)
            gain = chance * chips + (1 - chance - known) * _A_KNOWN_CARD
            worths.append(_estimate(view.state, gain - _A_KNOWN_CARD)[view.state.turn])
            yield
        return worths


def _guess(view: View[Rows], action: str) -> tuple[float, bool, int]:
    """A guess's chance to be right, whether the card has been shown, and its prize."""
    _guess, place, call = action.split(" ")
    shown = {(it.seat, it.place): it.card for it in view.events if isinstance(it, Guessed)}
    known = shown.get((view.state.turn, int(place) - 1))
    cards = (known,) if known else without(PACK, shown.values())
    right = sum(call in (rank_of(it), colour_of(it)) for it in cards)
    return right / len(cards), bool(known), prize(call)


def _estimate(state: Rows, gain: float) -> list[float]:
    """Each seat's chance to win, if the seat in turn wins so many chips more."""
    chips = [held + 2 * gain * (seat == state.turn) for seat, held in enumerate(state.chips)]
    left = min(len(state.places(seat)) for seat in (0, 1)) or PLACES
    return shares(chips, _SPREAD * sqrt(left))
