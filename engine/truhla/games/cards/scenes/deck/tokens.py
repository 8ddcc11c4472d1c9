"""What is laid on or beside the cards: a suit, a short tag, a call."""

from collections.abc import Iterator

from truhla.games.cards.scenes.deck.faces import EDGE
from truhla.games.cards.scenes.deck.names import corner_letters
from truhla.games.cards.scenes.deck.signs import sign, suit_ink
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, darker
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, path, rect, text

TOKEN = 76
INDEX_CARD = (28, 40)
CALL_MS = 1300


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


def tag(words: str, size: float, fill: str = ACCENT, ink: str = CARD) -> Art:
    box = ORIGIN.box(size * max(1.6, 0.9 + 0.6 * len(words)), size * 1.6)
    pill = rect(box, fill, size, stroke=ink, width=size / 12, shadow=2)
    return sketch(box, [pill, text(words, ORIGIN, size, ink, font="display", fit=box.width - 4)])


def call(scene: Scene, key: str, words: Art, at: Point) -> None:
    """Pop words up for a moment, as if called across the table."""
    sprite = scene.put(key, words, at, alpha=0, layer=8)
    track = sprite.starts(scene.clock, art=words, at=at, alpha=0, scale=0.4, turn=-14)
    track.to(170, ease="out", alpha=1, scale=1.1, turn=-4).to(110, scale=1)
    track.to(CALL_MS - 480, scale=1).to(200, alpha=0)


@art(300, 76, centre=(0, 6))
def banner(words: str) -> Iterator[Shape]:
    tails = "M-110-16H-150L-136 14L-150 44H-110ZM110-16H150L136 14L150 44H110Z"
    yield path(tails, darker(ACCENT, 0.3), shadow=3)
    yield rect(ORIGIN.box(250, 64), ACCENT, 6, shadow=4)
    yield rect(ORIGIN.box(240, 54), radius=3, stroke=HIGHLIGHT, width=1.2)
    yield from (flower((x, 0), 11, HIGHLIGHT, CARD) for x in (-103, 103))
    yield text(words, ORIGIN, 34, CARD, font="display", fit=176)
