"""Each game's own paint: its colours, the pattern on its points, and the emblem of its rule."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from truhla.scenes.geometry import ORIGIN
from truhla.scenes.palette import ACCENT, CARD, GOLD, INK
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.stones import man
from truhla.scenes.shapes import XY, Shape, circle, ellipse, group, line, path, rect, star

MEN_COLOURS = ("#fbf1d6", "#2a1d16")
"""The colours of the signs that belong to White and to Black."""
EMBLEM = 20
"""The radius of an emblem at scale 1."""

_ARROW = "M-11-2.4H3V-6L12 0 3 6V2.4H-11Z"
_DOLL = "M0-16C6-16 8.5-11 7.5-5C12 0 12 10 7 15H-7C-12 10-12 0-7.5-5C-8.5-11-6-16 0-16Z"


class Look(NamedTuple):
    frame: str
    field: str
    points: tuple[str, str]
    pattern: Callable[[str], Iterator[Shape]]
    """Painted in the given colour on a point whose base is 20 wide and whose tip is 100 up."""
    emblem: Callable[[], Iterator[Shape]]


def medallion(look: Look, at: XY, radius: float) -> Shape:
    ground = circle(ORIGIN, EMBLEM, "#f6eedd", stroke=GOLD, width=2, shadow=1.5)
    return group([ground, *look.emblem()], at, radius / EMBLEM)


def _arrow(colour: int, at: XY, turn: float = 0) -> Shape:
    return group([path(_ARROW, MEN_COLOURS[colour], stroke=INK, width=1.2)], at, 1.05, turn)


def _dots(paint: str) -> Iterator[Shape]:
    yield flower((0, -13), 6.5, paint, paint)
    yield from (circle((0, -27 - 9 * nth), 2.2 - 0.35 * nth, paint) for nth in range(4))


def _opposite_arrows() -> Iterator[Shape]:
    yield _arrow(0, (0, -7), 180)
    yield _arrow(1, (0, 7))


def _berries(paint: str) -> Iterator[Shape]:
    yield path("M0-18C4-26-4-34 0-42S-1-52 0-58", stroke=paint, width=0.9)
    yield path("M0-26Q5-27 4-34Q0-32 0-26ZM0-38Q-4-39-3-46Q0-43 0-38Z", paint)
    yield from (circle(berry, 2.5, paint) for berry in ((-3, -9), (3, -9), (0, -14.2)))


def _doll() -> Iterator[Shape]:
    yield path(_DOLL, ACCENT, stroke="#6e1a12", width=1)
    yield circle((0, -8), 5, "#fde3c2")
    yield path("M-5-8.5Q-4-13.5 0-13Q4-13.5 5-8.5Q1-9.5 0-12Q-1-9.5-5-8.5Z", "#8a5a22")
    yield from (circle((x, -7.6), 0.7, INK) for x in (-1.9, 1.9))
    yield ellipse((0, -5), 1.2, 0.6, ACCENT)
    yield ellipse((0, 6), 6.6, 7.2, "#f4c95a")
    yield flower((0, 6), 5.6, ACCENT, "#2f6b4f")


def _blueprint(paint: str) -> Iterator[Shape]:
    for nth in range(5):
        size, y = 4.6 - 0.7 * nth, -10 - 11 * nth
        yield path(f"M0 {y - size}l{size * 0.7} {size}L0 {y + size}l{-size * 0.7} {-size}Z", paint)


def _twin_arrows() -> Iterator[Shape]:
    yield _arrow(0, (0, -7))
    yield _arrow(1, (0, 7))


def _one_ring(paint: str) -> Iterator[Shape]:
    yield circle((0, -12), 5, stroke=paint, width=1.4)
    yield line([(0, -21), (0, -62)], stroke=paint, width=1)


def _bullseye() -> Iterator[Shape]:
    yield from (circle(ORIGIN, 15 - 3.8 * nth, CARD if nth % 2 else ACCENT) for nth in range(4))
    yield path("M0 0 12-12M8.5-8.5v-5M8.5-8.5h5M12-12v-4M12-12h4", stroke=INK, width=1.8)


def _zigzags(paint: str) -> Iterator[Shape]:
    bends = (((-1) ** nth * (5.5 - 0.55 * nth), -6 - 7 * nth) for nth in range(9))
    yield line(bends, stroke=paint, width=1.5)


def _lightning() -> Iterator[Shape]:
    for y, colour in ((-5, "#1d6f78"), (5, "#d9661a")):
        bends = ((6.5 * nth, y + (4 if nth % 2 else -3)) for nth in range(-2, 3))
        yield line(bends, stroke=colour, width=3.6)


def _rungs(paint: str) -> Iterator[Shape]:
    for nth in range(6):
        reach, y = 5.8 - 0.8 * nth, -11 - 8.5 * nth
        yield line([(-reach, y), (0, y + reach * 0.8), (reach, y)], stroke=paint, width=1.3)


def _tower() -> Iterator[Shape]:
    yield from (man(1).placed((0, 7 - 3.4 * nth), 0.34) for nth in range(5))


def _inlay(paint: str) -> Iterator[Shape]:
    yield path("M-6-5 0-66 6-5Z", stroke=paint, width=0.7)


def _compass() -> Iterator[Shape]:
    yield rect(ORIGIN.box(17), "#2f6b4f", 1)
    yield star(ORIGIN, 17, ACCENT, points=4)
    yield circle(ORIGIN, 3.6, GOLD)


PUFF = Look("#4a2a14", "#c9a566", ("#b03a2c", "#3c7457"), _dots, _opposite_arrows)
RUSSIAN = Look("#2e1410", "#a82f22", ("#e0a93a", "#6d1a14"), _berries, _doll)
LONG = Look("#1b2c47", "#3f6c9f", ("#bfd4e8", "#264878"), _blueprint, _twin_arrows)
TOCCADILLE = Look("#2f1a36", "#744782", ("#d6a546", "#bb86b4"), _one_ring, _bullseye)
ZIGZAG = Look("#173c40", "#e39340", ("#1f7b82", "#b8501e"), _zigzags, _lightning)
REVERSE = Look("#3a2a24", "#62aaa6", ("#d9644c", "#27686e"), _rungs, _tower)
BACKGAMMON = Look("#3f2410", "#2a7353", ("#dcc48e", "#a8382b"), _inlay, _compass)
