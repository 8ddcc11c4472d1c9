"""Each variant's own pieces. White's are pale and Black's dark all over, and a king is crowned."""

from collections.abc import Iterator

from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.palette import ACCENT, GOLD, INK, darker, lighter
from truhla.scenes.props.stones import STONE, crown
from truhla.scenes.shapes import Paint, Shape, circle, ellipse, group, path, radial

HEART = "M0 8C-12-1-7-11 0-4 7-11 12-1 0 8Z"
LILY = (
    "M0-11C4-6 4-3 1.5 2 4-5 11-4 10 1 9 4 6 4 5.5 2 5 1 4 1.5 3 3H4V5H1.5C2 7 4 8 5 7"
    " 4 10 2 9 1 8L0 11-1 8C-2 9-4 10-5 7-4 8-2 7-1.5 5H-4V3H-3C-4 1.5-5 1-5.5 2-6 4-9 4-10 1"
    "-11-4-4-5-1.5 2-4-3-4-6 0-11Z"
)

_SIZE = (STONE + 4, STONE + 16)
_EDGES = ("#5c4424", "#0b0808")
_PEWTER = "#9aa6bb"
_TRIM = "#f0b52b"


def _glaze(colour: int) -> Paint:
    tones = ("#7a737c", "#2c272e", "#141116") if colour else ("#ffffff", "#fbf3df", "#d9c59c")
    return radial((-9, -12), 44, *tones)


def _body(outline: str, colour: int) -> Shape:
    return path(outline, _glaze(colour), stroke=_EDGES[colour], width=1.5, shadow=2.5)


@art(*_SIZE)
def biscuit(colour: int, crowned: bool) -> Iterator[Shape]:
    """A plain or cocoa biscuit with a heart of jam. A king is two of them."""
    dough, crust = ("#4b2a18", "#22110a") if colour else ("#fbe9bb", "#a9772f")
    rim = [Point(0, 27).turned(turn) for turn in range(0, 361, 30)]
    frill = "M0 27" + "".join(f"A8 8 0 0 1 {x:.1f} {y:.1f}" for x, y in rim[1:])
    for y in (5, -4) if crowned else (-2,):
        yield group([path(frill, crust, shadow=2)], (0, y + 4))
        baked = radial((-6, -8), 36, lighter(dough, 0.2), dough)
        yield group([path(frill, baked, stroke=crust, width=1.2)], (0, y))
    if crowned:
        yield crown().placed((0, -3), 1.25)
        return
    yield circle((0, -2), 21, stroke=lighter(crust, 0.3), width=2.6, dash=(0.1, 10.9))
    jam = radial((-3, -3), 10, "#ff7a66", "#b3161b")
    yield group([path(HEART, jam, stroke=crust, width=0.7)], (0, -3), 1.7)


@art(*_SIZE)
def helmet(colour: int, crowned: bool) -> Iterator[Shape]:
    """A legionary's helmet. A king's has a crown for its crest, and laurel."""
    if crowned:
        leaf = path("M0 0Q-6-7 0-15 6-7 0 0Z", _TRIM, stroke="#6e4410", width=1)
        sprig = [group([leaf], Point(0, 25).turned(it), 1, it - 45) for it in range(120, 20, -22)]
        yield from (group(sprig, (0, 5), mirror=it) for it in (False, True))
    else:
        yield path("M-26-15Q-19-34 0-34T26-15L12-6H-12Z", "#cf3326", stroke="#6e1713", width=1.3)
        yield path("M0-31V-18M-11-28l4 11M11-28l-4 11M-20-20l8 7M20-20l-8 7", stroke="#8f1d16")
    yield _body("M-22 2C-22-28 22-28 22 2L25 21 7 31 0 24-7 31-25 21Z", colour)
    slit = "M-16 1-3 4V13L0 16 3 13V4L16 1Q16 10 7 11V30L0 25-7 30V11Q-16 10-16 1Z"
    yield path(slit, "#c9a15a" if colour else "#4a3320")
    yield path("M-21-5Q0-11 21-5", stroke=GOLD, width=3.4)
    if crowned:
        yield crown().placed((0, -22), 1.3)


@art(*_SIZE)
def china(colour: int, crowned: bool) -> Iterator[Shape]:
    """A cup of tea, and for a king the pot."""
    edge, glaze = _EDGES[colour], "#2c272e" if colour else "#fbf3df"
    handle = "M20-8C35-14 35 10 18 13" if crowned else "M18-9C33-13 31 9 13 9"
    yield _body("M-29 19a29 10 0 0 0 58 0a29 10 0 0 0-58 0Z", colour)
    yield ellipse((0, 19), 24, 7, stroke=GOLD, width=1.4)
    yield path(handle, stroke=edge, width=6.5)
    yield path(handle, stroke=glaze, width=4)
    if crowned:
        yield _body("M-18 16C-30 12-26-2-33-11L-26-13C-23-8-23-3-18-2Z", colour)
        yield _body("M-12-17C-29-8-26 17-12 23H12C26 17 29-8 12-17Z", colour)
        yield crown().placed((0, -23), 1.3)
    else:
        yield _body("M-23-17C-23 6-17 15-10 21H10C17 15 23 6 23-17Z", colour)
        yield ellipse((0, -17), 23, 8, glaze, stroke=GOLD, width=2)
        yield ellipse((0, -16), 17, 4.6, "#8a4a1c" if colour else "#dda05a")
    yield from (circle(Point(0, -4).turned(72 * it).shifted(dy=5), 3.3, ACCENT) for it in range(5))
    yield circle((0, 5), 2.2, _TRIM)


@art(*_SIZE)
def lily(colour: int, crowned: bool) -> Iterator[Shape]:
    """A cut-cornered enamel with the lily of France. A king's lies on a second, under a crown."""
    outline = "M-12-29H12L29-12V12L12 29H-12L-29 12V-12Z"
    for y in (6, -3) if crowned else (-2,):
        side = path(outline, darker(_PEWTER, 0.45), stroke=INK, width=0.8, shadow=2)
        face = path(outline, _glaze(colour), stroke=_EDGES[colour], width=1.2)
        inlay = group([path(outline, stroke=_PEWTER, width=2)], ORIGIN, 0.86)
        yield group([group([side], (0, 5)), face, inlay], (0, y), 0.96)
    emblem = [path(LILY, "#a9c4f2" if colour else "#2c55a5")]
    yield group(emblem, (0, 8), 1.1) if crowned else group(emblem, (0, -2), 1.7)
    if crowned:
        yield crown().placed((0, -18), 1.45)
