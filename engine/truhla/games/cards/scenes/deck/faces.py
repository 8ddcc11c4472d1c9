"""The faces of the cards."""

from collections.abc import Iterator

from truhla.games.cards.scenes.deck.courts import french_court, german_court
from truhla.games.cards.scenes.deck.inks import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    YELLOW,
    cut,
    dot,
    stroke,
)
from truhla.games.cards.scenes.deck.names import corner_letters
from truhla.games.cards.scenes.deck.signs import sign, suit_ink
from truhla.games.common.rules.hands import HIDDEN
from truhla.games.common.scenes.card import HEIGHT, WIDTH, back, blank
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN
from truhla.scenes.palette import GOLD, darker, faded, lighter
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import XY, Shape, circle, group, mirrored, path, text

_CORNER_X = -36
_FRENCH_PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    # How far down the pips are, in the two outer columns and in the middle one.
    "7": ((-46, 0, 46), (-23,)),
    "8": ((-46, 0, 46), (-23, 23)),
    "9": ((-49, -17, 17, 49), (0,)),
    "10": ((-49, -17, 17, 49), (-33, 33)),
}


def card_art(card: str, german: bool) -> Art:
    """The face, or the back of a card that the viewer cannot see."""
    return back() if card == HIDDEN else face(card, german)


def face(card: str, german: bool) -> Art:
    rank, suit = card[:-1], card[-1]
    return _face(rank, suit, german, corner_letters(rank, german))


@art(WIDTH, HEIGHT)
def _face(rank: str, suit: str, german: bool, letters: str) -> Iterator[Shape]:
    yield blank()
    yield from _german(rank, suit) if german else _french(rank, suit)
    size = 23 if len(letters) == 1 else 19
    corner = [
        text(letters, (_CORNER_X, -60), size, suit_ink(suit, german), font="display"),
        sign(suit, german, (_CORNER_X, -41), 8.5 if german else 7.2),
    ]
    yield from corner
    if not german:
        yield group(corner, turn=180)


def _french(rank: str, suit: str) -> Iterator[Shape]:
    if rank in _FRENCH_PIPS:
        outer, middle = _FRENCH_PIPS[rank]
        for x, y in [(x, y) for x in (-15, 15) for y in outer] + [(0, y) for y in middle]:
            yield sign(suit, False, (x, y), 9.6, 180 if y > 0 else 0)
    elif rank == "A":
        yield circle(ORIGIN, 32, stroke=GOLD, width=2, dash=(0.1, 5.02))
        yield sign(suit, False, ORIGIN, 23)
        yield from (flower((0, y), 10) for y in (-47, 47))
    else:
        yield from french_court(rank, suit)


def _german(rank: str, suit: str) -> Iterator[Shape]:
    yield path("M-44 64Q-20 54 2 57T44 62V65Q44 69 40 69H-40Q-44 69-44 65Z", lighter(GREEN, 0.5))
    if rank.isdigit():
        yield group(_tree(int(rank), suit), (8, 0))
    elif rank == "A":
        yield from _deuce(suit)
    else:
        yield from german_court(rank, suit)


def _tree(count: int, suit: str) -> Iterator[Shape]:
    """The pips of a German card, which grow in pairs on a stem, with an odd one at its tip."""
    pairs, odd = divmod(count, 2)
    top = -30 if odd else -56
    rows = [top + (40 - top) * row / (pairs - 1) for row in range(pairs)]
    twigs = "".join(f"M0 {y + 14:.1f}Q2 {y + 4:.1f} 12 {y + 2:.1f}" for y in rows)
    yield mirrored(stroke(f"M0 60V{top - 14 if odd else top + 12}{twigs}", faded(GREEN, 0.7), 1.2))
    yield mirrored(cut("M0 62Q4 52 14 55Q9 63 0 62Z", GREEN))
    spots: list[XY] = [(x, y) for y in rows for x in (-17, 17)]
    for spot in spots + [(0, -55)] * odd:
        yield sign(suit, True, spot, 11)


def _deuce(suit: str) -> Iterator[Shape]:
    """The eso: one great sign over two birds on a flowering branch."""
    feathers = {"h": BLUE, "d": RED, "s": YELLOW, "c": BLUE}[suit]
    yield circle((4, -14), 31, lighter(YELLOW, 0.72))
    yield circle((4, -14), 35, stroke=RED, width=2, dash=(0.1, 5.5))
    yield sign(suit, True, (4, -14), 25)
    yield flower((4, -60), 8)
    bird = [
        stroke("M0 63Q6 52 32 55M19 47V53M23 47V53", darker(GREEN, 0.3), 1.2),
        cut("M27 41L39 29L40 36L38 43Z", GREEN),
        cut("M11 32L6 34.4L11 36Z", YELLOW),
        cut("M10 34C10 27 19 27 20 35Q25 40 33 39C29 51 10 51 10 34Z", feathers),
        cut("M17 39Q24 38 29 42Q20 47 17 39Z", WHITE),
        circle((14, 33), 1, WHITE),
        dot((34, 55), 2.6, RED),
    ]
    yield group([mirrored(*bird), flower((0, 52), 8, RED, YELLOW)], (2, 0))
