"""Coloured pencils, and the marks that they leave. A mark is drawn for a square of SQUARE units."""

from collections.abc import Iterator

from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.palette import CARD, GOLD, darker, faded, lighter
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, group, path, polygon

SQUARE = 24
GRAPHITE = "#4a4850"
WRITING_MS = 300
HANDS = 3
"""In so many ways a mark is drawn, so that no two neighbours look stamped."""

_CROSSES = (
    "M-7-7.4Q-1-1.6 7.2 7M7-7.2Q0-1-7.2 7.4",
    "M-7.4-6.6Q1-1 6.8 7.6M6.4-7.6Q1.4 0-7 6.8",
    "M-6.4-7.6Q-1 1 7.6 6.6M7.6-6.6Q-1-.6-6.6 7.6",
)
_NOUGHTS = (
    "M2-7.6C-9-9-10.6 6-1 7.6C8.6 8.6 10.6-5.6-.8-7.2",
    "M3.4-7C-7-10.6-11.6 4-2 7.5C8 10 10.4-4 1.2-7.8",
    "M-.4-7.8C-10.6-6.6-9 8 .6 7.6C10 7 9.4-8-2.6-6.8",
)


def lead(colour: str) -> str:
    """A player's colour as a pencil leaves it, dark enough for white paper even if it is yellow."""
    return darker(colour, 0.3 if int(colour[3:5], 16) > 0xA0 else 0.08)


def drawn(d: str, colour: str, width: float) -> Shape:
    """A stroke that has been gone over twice, with the grain of the paper showing through."""
    again = group([path(d, stroke=colour, width=width * 0.55, alpha=0.5)], (width * 0.3, 0), turn=1)
    grain = path(d, stroke=CARD, width=width * 0.16, dash=(width * 3, width), alpha=0.22)
    return group([again, path(d, stroke=colour, width=width, alpha=0.92), grain])


@art(SQUARE, SQUARE)
def mark(seat: int, colour: str, hand: int = 0, *, fine: bool = False) -> Iterator[Shape]:
    """The first seat's cross, or the second's nought. A `fine` one is for a large square."""
    yield drawn((_CROSSES, _NOUGHTS)[seat][hand], lead(colour), 1.6 if fine else 2.5)


@art(132, 18, centre=(63, 0))
def pencil(colour: str) -> Iterator[Shape]:
    """It lies along the x axis, with its point at the origin."""
    body = "M0 0 22-6H124Q127 0 124 6H22Z"
    yield path(body, "#ecc994", shadow=2.5)
    yield polygon([(0, 0), (8, -2.2), (8, 2.2)], lead(colour))
    yield path("M22-6Q18-4 22-2H125Q124.8-4 124-6Z", lighter(colour, 0.3))
    yield path("M22-2Q17 0 22 2H125Q126 0 125-2Z", colour)
    yield path("M22 2Q18 4 22 6H124Q124.8 4 125 2Z", darker(colour, 0.25))
    yield path("M108-5.4V5.4M112-5.4V5.4", stroke=GOLD, width=1.4)
    yield path(body, stroke=faded("#2b2118", 0.35), width=0.6)


def write(scene: Scene, colour: str, spot: Point, reach: float, *, round_: bool = False) -> None:
    """A pencil comes, scribbles within that reach of the spot, and goes. It starts at the clock."""
    corners = (
        ((1, -1), (-1, -1), (-1, 1), (1, 1)) if round_ else ((-1, -1), (1, 1), (1, -1), (-1, 1))
    )
    start, *stops = (spot.shifted(x * reach, y * reach) for x, y in corners)
    sprite = scene.put("pencil", pencil(colour), spot.shifted(26, 10), 0.8, 52, alpha=0, layer=9)
    track = sprite.starts(scene.clock, at=start, alpha=0).to(30, alpha=1)
    for stop in stops:
        track.to(WRITING_MS / 4, at=stop)
    track.lands(160, ease="in")
    scene.sound("pencil")


@art(SQUARE, SQUARE)
def highlight(colour: str) -> Iterator[Shape]:
    """A square shaded with the side of a crayon."""
    yield path("M-11.5-11.5h23v23h-23Z", faded(colour, 0.55))
    shading = "M-10-4-4-10M-10 3 3-10M-10 10 10-10M-3 10 10-3M4 10 10 4"
    yield group([path(shading, stroke=colour, width=2, alpha=0.6)], ORIGIN)
