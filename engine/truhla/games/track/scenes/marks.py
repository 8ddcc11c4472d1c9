"""Marks on a track: where a piece may go, and where it has been."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, darker, faded
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, path, rect, text


def signpost(field: int, jumps: Mapping[int, int], at: Point, words: str = "") -> Shape:
    """A field's number and where it leads. Green sends on, red back, and blue does neither."""
    end = jumps.get(field, field)
    colour = "#1d5c9e" if end == field else "#1f7a48" if end > field else ACCENT
    words = words or (str(field) if end == field else f"{field} › {end}")
    board = rect(at.box(10 + 5.6 * len(words), 16), colour, 8, stroke=CARD, width=1.2, shadow=1)
    return group([board, text(words, at, 11.5, CARD, font="bold")])


@art(36, 36)
def warning() -> Iterator[Shape]:
    yield path("M0-15 16 13H-16Z", ACCENT, stroke=CARD, width=2.5, shadow=2)
    yield path("M0-5V3M0 8.5v.1", stroke=CARD, width=3.4)


@art(60, 60)
def ring(colour: str, *, lit: bool) -> Iterator[Shape]:
    if lit:
        yield circle(ORIGIN, 24, faded(HIGHLIGHT, 0.55), stroke=HIGHLIGHT, width=10)
        yield circle(ORIGIN, 24, stroke=darker(colour, 0.1), width=4, dash=(5, 7.57))
    else:
        yield circle(ORIGIN, 7, faded(colour, 0.45))


@art(72, 36, centre=(0, 11))
def wall(colour: str) -> Iterator[Shape]:
    """Bricks and battlements in front of two pawns."""
    yield rect(Box(-33, 3, 66, 22), CARD, 2, stroke=darker(colour, 0.55), width=1.6, shadow=2)
    for x in (-33, -6.5, 20):
        yield rect(Box(x, -4, 13, 8), darker(colour, 0.2), 1.5, stroke=CARD, width=1.2)
    for y, joints in ((4.5, (-32, -16, 0, 16, 32)), (14.5, (-32, -24, -8, 8, 24, 32))):
        for left, right in pairwise(joints):
            yield rect(Box(left + 0.8, y, right - left - 1.6, 8.6), darker(colour, 0.2), 1.2)


@art(50, 50)
def halo() -> Iterator[Shape]:
    """Lights the field under a pawn that may move."""
    yield circle(ORIGIN, 24, HIGHLIGHT)


def route(
    scene: Scene,
    key: str,
    fields: Sequence[Point],
    colour: str,
    pitch: float,
    when: str | None = None,
) -> None:
    """A dotted arc for each hop."""
    d = f"M{fields[0].x:.1f} {fields[0].y:.1f}"
    for a, b in pairwise(fields):
        top = a.towards(b, 0.5).shifted((b.y - a.y) * 0.55, (a.x - b.x) * 0.55)
        d += f"Q{top.x:.1f} {top.y:.1f} {b.x:.1f} {b.y:.1f}"
    xs, ys = [it.x for it in fields], [it.y for it in fields]
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-pitch / 2)
    dots = path(d, stroke=darker(colour, 0.15), width=pitch * 0.075, dash=(0.1, pitch * 0.15))
    scene.draw(key, box, [dots], layer=1, when=when)
