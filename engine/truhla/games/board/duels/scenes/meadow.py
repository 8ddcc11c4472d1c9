"""The wolf, the sheep and their fenced meadow."""

from collections.abc import Iterator
from math import cos, sin, tau
from random import Random

from truhla.games.board.common.rules.squares import DARK, NAMES, SIZE
from truhla.games.board.common.scenes.checkerboard import FRAME, SIDE, SQUARE, Checkerboard
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, INK, faded
from truhla.scenes.shapes import XY, Shape, circle, ellipse, group, linear, path, radial, rect

_SHADOW = "#14280a55"
_FUR, _DARK_FUR, _PALE_FUR, _FUR_LINE = "#77808c", "#4c535e", "#e6e3dc", "#262a31"
_HIDE = "#54433a"
_TIMBER, _DARK_TIMBER = "#c99a5e", "#6e4622"


def _mirrored(*shapes: Shape) -> Iterator[Shape]:
    yield from (group(shapes, mirror=mirror) for mirror in (False, True))


def _fleece(curls: list[XY], radius: float) -> Iterator[Shape]:
    """A sheep's wool.

    All the outlines lie under all the curls, so that only the outer edge shows.
    """
    yield from (circle(curl, radius + 1.1, "#8d8571") for curl in curls)
    for x, y in curls:
        yield circle((x, y), radius, radial((x - 2, y - 4), radius * 1.7, "#ffffff", "#e6dfcc"))


@art(72, 72)
def sheep() -> Iterator[Shape]:
    yield ellipse((0, 29), 25, 6, _SHADOW)
    yield path("M-14 14V27M-6 16V30M6 16V30M14 14V27", stroke=_HIDE, width=5)
    ring = [(20 * cos(tau * it / 11), 1 + 13 * sin(tau * it / 11)) for it in range(11)]
    yield from _fleece([*ring, (-7, 0), (7, 0)], 10.5)
    yield path("M-8 6Q0 14 8 6", stroke=ACCENT, width=3.5)
    yield path("M-4 18Q-4 10 0 10T4 18Z", GOLD, stroke="#6e4410", width=0.9)
    yield from _mirrored(
        path("M8-18Q20-22 25-11 15-7 8-12Z", _HIDE),
        path("M12-16Q18-17 21-12 15-11 12-14Z", "#e8a5a0"),
    )
    yield path(
        "M-12-16Q0-26 12-16C14-4 8 8 0 8S-14-4-12-16Z", linear((0, -20), (0, 8), _HIDE, "#7b6557")
    )
    yield from _fleece([(-7, -21), (7, -21), (0, -24)], 5.6)
    yield from _mirrored(ellipse((5.2, -10), 3.5, 4, CARD), circle((4.6, -9.4), 2, INK))
    yield path("M-3-1.5H3L0 1.6Z", "#f0b0aa", stroke="#f0b0aa", width=1.4)
    yield path("M-3.4 4Q0 6 3.4 4", stroke="#2e221c", width=1.1)


@art(76, 78, centre=(0, -2))
def wolf(*, penned: bool = False) -> Iterator[Shape]:
    yield ellipse((2, 30), 27, 6, _SHADOW)
    yield path("M12 28C34 30 40 10 33-5 30 6 22 8 14 16Z", _DARK_FUR, stroke=_FUR_LINE, width=1.2)
    yield path("M33-5Q37 3 36 10L32 7 28 10 26 6Q31 3 33-5Z", _PALE_FUR)
    yield path("M-12-2C-20 8-24 20-21 30H21C24 20 20 8 12-2Z", _FUR, stroke=_FUR_LINE, width=1.2)
    yield path("M-10 2-9 14-5 12 0 22 5 12 9 14 10 2Z", _PALE_FUR)
    yield from _mirrored(
        path("M12 17V28", stroke=_FUR_LINE, width=1),
        ellipse((7.5, 30), 6, 3.6, _PALE_FUR, stroke=_FUR_LINE, width=1),
    )
    ear = [
        path("M-8 4 2-19 9 6Z", _DARK_FUR, stroke=_FUR_LINE, width=1.2),
        path("M-3 2 2-11 5 3Z", "#d9a9a2"),
    ]
    yield from _mirrored(group(ear, (13, -21), turn=62 if penned else 12))
    head = "M0-27Q13-27 18-18L25-8 20-7 23-2 15-1Q8 9 0 9T-15-1L-23-2-20-7-25-8-18-18Q-13-27 0-27Z"
    yield path(head, linear((0, -27), (0, 5), _FUR, "#959da8"), stroke=_FUR_LINE, width=1.2)
    yield path("M0-12Q4-12 6-6L19-4 14-1.5Q8 8.4 0 8.4T-14-1.5L-19-4-6-6Q-4-12 0-12Z", _PALE_FUR)
    yield from _mirrored(
        path("M4-13Q8-19 14-16 12-10 4-13Z", "#ffcf3d", stroke=_FUR_LINE, width=0.9),
        circle((8.6, -14.3), 1.9, INK),
        path("M4-21 14-17" if penned else "M3-16 15-20", stroke=_FUR_LINE, width=2),
    )
    if penned:
        yield path("M-5 5Q0 1 5 5", stroke=_FUR_LINE, width=1.3)
    else:
        yield path("M-2.6 3V8Q0 12 2.6 8V3Z", "#e5605a")
        yield from _mirrored(path("M4 3.2 5.6 7.4 7.6 2Z", "#ffffff", stroke=_FUR_LINE, width=0.6))
        yield path("M-10 0Q-5 5 0 2 5 5 10 0M0-2V2", stroke=_FUR_LINE, width=1.3)
    yield path("M-4-6Q0-7.6 4-6 3-1.6 0-1.6T-4-6Z", INK)


def daisy(at: XY, radius: float, colour: str = CARD) -> Shape:
    petals = [circle(Point(0, 0.6).turned(72 * it), 0.46, colour) for it in range(5)]
    return group([*petals, circle(ORIGIN, 0.36, "#f0b52b")], at, radius)


def fence(half: float, posts: int) -> Iterator[Shape]:
    """A fence along the x axis, reaching `half` to either side."""
    for y in (-5, 5):
        yield rect(
            Point(0, y).box(2 * half, 6), _TIMBER, 3, stroke=_DARK_TIMBER, width=1.2, shadow=2
        )
    for index in range(posts):
        post = Point(half * (2 * index / (posts - 1) - 1), 0)
        yield circle(post, 10.5, "#e2bd84", stroke=_DARK_TIMBER, width=2, shadow=2)
        yield circle(post, 5, stroke=faded(_DARK_TIMBER, 0.5), width=1.2)


@art(SIDE, SIDE + 6, centre=(0, 3))
def _meadow() -> Iterator[Shape]:
    """The board. The animals walk on the long grass, and flowers grow where it has been mown."""
    whole, random = ORIGIN.box(SIDE), Random(5)
    yield rect(whole.shifted(dy=6), "#27401a", 24, shadow=7)
    yield rect(whole, "#4c8435", 24)
    yield rect(
        whole.inset(FRAME - 2), linear((0, whole.y), (0, whole.bottom), "#b4d673", "#a4cc63"), 12
    )
    for square in NAMES:
        box = Checkerboard(whole).square(square)
        spots = [box.at(random.uniform(0.14, 0.86), random.uniform(0.2, 0.86)) for _ in range(5)]
        if DARK >> square & 1:
            yield rect(box.inset(0.5), radial(box.centre, SQUARE * 0.7, "#6fae48", "#5c9c3d"), 12)
            tufts = "".join(f"M{x - 4:.0f} {y - 6:.0f}l3 7 1-10 1 10 3-7" for x, y in spots)
            yield path(tufts, stroke="#3f7a2b88", width=1.5)
        else:
            for spot in spots[: random.randrange(4)]:
                yield daisy(
                    spot, random.uniform(4, 6.5), random.choice((CARD, CARD, "#ee7d72", "#8fb4f0"))
                )
    edge = (SIDE - FRAME) / 2
    for turn in range(0, 360, 90):
        yield group(fence(edge, SIZE + 1), Point(0, edge).turned(turn), turn=turn)


class Meadow(Checkerboard):
    rounding = 12

    @property
    def stone_scale(self) -> float:
        return self.scale * 1.25

    def drawing(self) -> Art:
        return _meadow()
