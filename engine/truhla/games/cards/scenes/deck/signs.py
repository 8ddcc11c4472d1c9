"""The signs of the four French and the four German suits."""

from collections.abc import Iterator

from truhla.games.cards.scenes.deck.inks import BLACK, BROWN, GREEN, RED, YELLOW, stroke
from truhla.scenes.palette import INK, darker, lighter
from truhla.scenes.shapes import XY, Shape, circle, group, path

_HEART = "M0 10C-3 5.5-9.8 1.5-9.8-4C-9.8-10.5-2-11.5 0-5C2-11.5 9.8-10.5 9.8-4C9.8 1.5 3 5.5 0 10Z"
_FRENCH = {
    "h": _HEART,
    "d": "M0-11Q3.6-5 8.4 0Q3.6 5 0 11Q-3.6 5-8.4 0Q-3.6-5 0-11Z",
    "s": "M0-10.5C3-6 9.2-2.5 9.2 2.4C9.2 7.4 3.4 8.4 1 4.4Q1.4 8.4 3.8 10.4H-3.8Q-1.4 8.4-1 4.4"
    "C-3.4 8.4-9.2 7.4-9.2 2.4C-9.2-2.5-3-6 0-10.5Z",
    "c": "M-2.6-2A4.7 4.7 0 1 1 2.6-2A4.7 4.7 0 1 1 1 3.8Q1.4 8.4 3.8 10.4H-3.8Q-1.4 8.4-1 3.8"
    "A4.7 4.7 0 1 1-2.6-2Z",
}
_FINE = 0.6


def sign(suit: str, german: bool, at: XY, radius: float, turn: float = 0) -> Shape:
    shapes = _GERMAN[suit]() if german else [path(_FRENCH[suit], suit_ink(suit, german))]
    return group(shapes, at, radius / 10, turn)


def suit_ink(suit: str, german: bool) -> str:
    """The colour of a suit's numbers and letters."""
    if german:
        return {"h": RED, "d": "#a8620a", "s": darker(GREEN, 0.25), "c": darker(BROWN, 0.35)}[suit]
    return RED if suit in "hd" else BLACK


def _heart() -> Iterator[Shape]:
    yield path(_HEART, "#e03a2e")
    yield path("M0-5C2-11.5 9.8-10.5 9.8-4C9.8 1.5 3 5.5 0 10Z", darker(RED, 0.2))
    yield stroke("M-7.2-4Q-7-7-4.4-7", lighter(RED, 0.65), 1)
    yield stroke(_HEART, darker(RED, 0.6), _FINE)


def _bell() -> Iterator[Shape]:
    yield circle((0, -9), 1.7, stroke=INK, width=0.9)
    yield circle((0, 9.4), 1.6, RED, stroke=INK, width=_FINE)
    yield circle((0, 0.4), 8.6, YELLOW)
    yield path("M-8.4 2A8.6 8.6 0 0 0 8.4 2Z", GREEN)
    yield path("M-8.4-1.4Q0 1 8.4-1.4L8.2 3Q0 5.6-8.2 3Z", RED, stroke=INK, width=0.4)
    for x, y in ((-5, 1.6), (0, 2.1), (5, 1.6)):
        yield circle((x, y), 0.9, lighter(YELLOW, 0.6))
    yield stroke("M-5.6-3.4Q-4.6-5.8-2-6.2", lighter(YELLOW, 0.8), 1.1)
    yield circle((0, 0.4), 8.6, stroke=INK, width=_FINE)


def _leaf() -> Iterator[Shape]:
    half = "M0-11C2-6.5 9.4-4 9.4 2C9.4 7.6 3 8.6 0 5Z"
    edge = darker(GREEN, 0.6)
    yield stroke("M0 4Q0 9-2 10.6", edge, 1.4)
    yield group([path(half, "#74b545", stroke=edge, width=_FINE)], mirror=True)
    yield path(half, darker(GREEN, 0.08), stroke=edge, width=_FINE)
    yield stroke("M-5.8 2L0 4L5.8 2M-5-1.8L0 1L5-1.8M-2.6-4.6L0-2.4L2.6-4.6", edge, 0.5)


def _acorn() -> Iterator[Shape]:
    half = "M0-11C3-9.6 6-7 5.6 2H0Z"
    yield stroke("M0 7Q0 10 1.8 10.8", darker(BROWN, 0.5), 1.6)
    yield group([path(half, "#e59a2c", stroke=INK, width=_FINE)], mirror=True)
    yield path(half, "#b4481f", stroke=INK, width=_FINE)
    yield path("M-7.2 1Q0-1.6 7.2 1C7.6 10.4-7.6 10.4-7.2 1Z", "#5f6f27", stroke=INK, width=_FINE)
    yield stroke(
        "M-5 2.4q1.6 2 3.3 0q1.7 2 3.4 0q1.7 2 3.3 0M-3.3 5q1.6 2 3.3 0q1.7 2 3.3 0", YELLOW, 0.6
    )


_GERMAN = {"h": _heart, "d": _bell, "s": _leaf, "c": _acorn}
