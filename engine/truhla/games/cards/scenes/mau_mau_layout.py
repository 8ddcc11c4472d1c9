"""Where each card of a deal of Mau-Mau lies, and what it is called in the scene."""

from typing import NamedTuple

from truhla.games.cards.rules.pack import Card
from truhla.games.cards.rules.shedding import Deal
from truhla.games.cards.scenes.deck.faces import card_art
from truhla.games.cards.scenes.seating import Seating
from truhla.games.common.scenes.card import HEIGHT, WIDTH
from truhla.games.common.scenes.fans import Spot, fan, hand, laid_open
from truhla.scenes.art import Art

PILE_SHOWN = 5


class Layout(NamedTuple):
    seats: Seating
    german: bool

    @property
    def stock(self) -> Spot:
        return self._in_the_middle(-1)

    @property
    def pile(self) -> Spot:
        return self._in_the_middle(1)

    def spots(self, deal: Deal, seat: int) -> list[Spot]:
        box, count = self.seats.places[seat].cards, len(deal.hands[seat])
        if seat == self.seats.near:
            return hand(box, count)
        return laid_open(box, count) if deal.ended else fan(box, count)

    def art(self, card: Card) -> Art:
        return card_art(card, self.german)

    def _in_the_middle(self, side: int) -> Spot:
        middle = self.seats.middle
        scale = min(1.15, middle.height / (HEIGHT + 44))
        return Spot(middle.centre.shifted(side * WIDTH * 0.68 * scale), scale)
