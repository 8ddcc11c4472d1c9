"""Colour or Rank: name a card that is remembered, or else try for the rank of a new one."""

from collections import Counter

from truhla.bots.bot import Bot, Effort, Thinking, at_once
from truhla.core.game import View
from truhla.games.cards.rules.colour_or_rank import (
    COLOURS,
    ColourOrRank,
    Guessed,
    Rows,
    colour_of,
    guess,
)
from truhla.games.cards.rules.pack import PACK, RANKS, Card, rank_of, without


class ColourOrRankBot(Bot[ColourOrRank, Rows]):
    def think(self, view: View[Rows], legal: list[str], effort: Effort) -> Thinking[str]:
        return at_once(guess(*self._choice(view, effort)))

    def _choice(self, view: View[Rows], effort: Effort) -> tuple[int, str]:
        rows, random, seat = view.state, effort.random, view.state.turn
        places, known = rows.places(1 - seat), _recalled(view, effort)
        for place in places:
            if card := known.get((seat, place)):
                only_the_colour = effort.by_level(easy=0.4, medium=0.15, hard=0, master=0)
                return place, colour_of(card) if random.random() < only_the_colour else rank_of(
                    card
                )
        place = random.choice(places)
        if random.random() < effort.by_level(easy=0.7, medium=0.3, hard=0, master=0):
            return place, random.choice(tuple(COLOURS))
        if effort.level != "master":
            return place, random.choice(RANKS)
        # The last card ends the game, so a seat that is ahead wants it now, at any price.
        ends_ahead = len(places) == 1 and rows.chips[seat] >= rows.chips[1 - seat]
        unseen = without(PACK, (*known.values(), *rows.aside))
        counts = Counter(map(colour_of if ends_ahead else rank_of, unseen))
        return place, max(counts, key=lambda call: counts[call] + random.random())


def _recalled(view: View[Rows], effort: Effort) -> dict[tuple[int, int], Card]:
    """The shown cards that the bot remembers, by who guesses there and the place.

    Older ones fade.
    """
    keeps = effort.by_level(easy=0.65, medium=0.85, hard=0.96, master=1)
    shown = [event for event in view.events if isinstance(event, Guessed)]
    return {
        (it.seat, it.place): it.card
        for age, it in enumerate(reversed(shown), 1)
        if effort.random.random() < keeps**age
    }
