"""What is laid on or beside the cards: a suit, or a card too small for its picture."""

from collections.abc import Iterator

from truhla.games.cards.scenes.deck.names import corner_letters
from truhla.games.cards.scenes.deck.signs import sign, suit_ink
from truhla.games.common.scenes.card import EDGE
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN
from truhla.scenes.palette import CARD, GOLD, darker
from truhla.scenes.shapes import Shape, circle, rect, text

TOKEN = 76
INDEX_CARD = (28, 40)


@art(TOKEN, TOKEN + 3, centre=(0, 1.5))
def suit_token(suit: str, german: bool) -> Iterator[Shape]:
    yield circle((0, 3), TOKEN / 2, darker(GOLD, 0.3), shadow=3)
    yield circle(ORIGIN, TOKEN / 2, CARD)
    yield circle(ORIGIN, TOKEN / 2 - 4, stroke=GOLD, width=1.6)
    yield sign(suit, german, ORIGIN, 22)


def index_card(card: str, german: bool) -> Art:
    """A card too small for its picture, with only its corner."""
    return _index_card(corner_letters(card[:-1], german), card[-1], german)


@art(*INDEX_CARD)
def _index_card(letters: str, suit: str, german: bool) -> Iterator[Shape]:
    yield rect(ORIGIN.box(*INDEX_CARD), CARD, 4, stroke=EDGE, width=0.7, shadow=1)
    yield text(letters, (0, -9), 15, suit_ink(suit, german), font="display", fit=INDEX_CARD[0] - 4)
    yield sign(suit, german, (0, 9), 8)
