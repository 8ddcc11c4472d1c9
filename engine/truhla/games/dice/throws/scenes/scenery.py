"""What several stages are painted with: skies, clouds, trees, floors and faces."""

from collections.abc import Iterator
from random import Random
from typing import Literal

from truhla.games.dice.common.scenes.stage import BACKDROP
from truhla.scenes.geometry import Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, darker, faded, lighter
from truhla.scenes.shapes import (
    XY,
    Shape,
    circle,
    ellipse,
    group,
    line,
    linear,
    path,
    polygon,
    radial,
    rect,
    star,
)

SKIN = "#f7cfa6"
LEAF = "#4f9448"
TIMBER = "#8d5a2e"

Mood = Literal["calm", "glad", "shocked", "silly"]


def sky(*colours: str, down_to: float = 320) -> Shape:
    return rect(BACKDROP, linear((0, -20), (0, down_to), *colours))


def ground(y: float, near: str, far: str, swell: float = 0) -> Shape:
    """Everything below a line that rises and falls by `swell`."""
    edge = f"M-120 {y}q100 {-swell} 200 0t200 0t200 0V410H-120Z"
    return path(edge, linear((0, y), (0, 340), far, near))


def floor(y: float, colour: str) -> Iterator[Shape]:
    """Boards that run towards the eye."""
    yield ground(y, lighter(colour, 0.12), darker(colour, 0.2))
    for x in range(-120, 481, 40):
        yield line([(x, y), (180 + (x - 180) * 1.9, 410)], stroke="#00000026", width=1.2)
    yield rect(Box(-120, y - 3, 600, 5), darker(colour, 0.4))


def rays(centre: XY, colour: str, count: int = 14) -> Iterator[Shape]:
    for nth in range(count):
        tips = (Point(0, -620).turned(360 * (nth + it) / count) for it in (-0.25, 0.25))
        yield polygon([centre, *(tip.shifted(*centre) for tip in tips)], colour)


def sun(at: XY, radius: float) -> Iterator[Shape]:
    yield circle(at, radius * 2.6, radial(at, radius * 2.6, "#fff3b8cc", "#fff3b800"))
    yield star(at, radius * 1.7, faded(GOLD, 0.8), points=12)
    yield circle(at, radius, HIGHLIGHT)


def stars(down_to: float, count: int = 46) -> Iterator[Shape]:
    random = Random(count)
    for _nth in range(count):
        spot = (random.uniform(-70, 430), random.uniform(-60, down_to))
        yield star(spot, random.uniform(1.6, 4), "#fff3c4", 4, alpha=random.uniform(0.4, 1))


def leaf(at: XY, scale: float, turn: float, colour: str = LEAF) -> Shape:
    blade = path("M0 0C-13-10-10-26 0-36 10-26 13-10 0 0Z", colour)
    vein = path("M0 0V-28M0-9l-5-6M0-15l5-6", stroke=darker(colour, 0.3), width=0.9)
    return group([blade, vein], at, scale, turn)


def tufts(top: float, colour: str = "#3d7a3a") -> Iterator[Shape]:
    random = Random(1)
    for _nth in range(34):
        x, y = random.uniform(-70, 430), random.uniform(top, 380)
        yield path(f"M{x:.0f} {y:.0f}l-3-6m3 6v-8m0 8l3-6", stroke=colour, width=1.2, alpha=0.55)


def bunting(y: float, *colours: str) -> Iterator[Shape]:
    def sag(x: float) -> Point:
        return Point(x, y - ((x - 180) / 52) ** 2)

    for nth, x in enumerate(range(-120, 480, 24)):
        flag = [sag(x + 2), sag(x + 22), sag(x + 12).shifted(dy=19)]
        yield polygon(flag, colours[nth % len(colours)], shadow=1)
    yield line(map(sag, range(-120, 481, 24)), stroke=CARD, width=1.3)


def heart(at: XY, radius: float, colour: str = ACCENT) -> Shape:
    return group([path("M0 9C-15-2-8-13 0-5 8-13 15-2 0 9Z", colour)], at, radius / 10)


def place(at: XY, size: float, colour: str) -> Shape:
    """Where a die is yet to fall."""
    box = Point(*at).box(size)
    return rect(
        box, faded(colour, 0.12), size / 5, stroke=faded(colour, 0.6), dash=(3, 4), width=1.4
    )


def head(at: XY, radius: float, mood: Mood, skin: str = SKIN) -> Shape:
    return group(_face(mood, skin), at, radius / 20)


def _face(mood: Mood, skin: str) -> Iterator[Shape]:
    yield circle((0, 0), 20, radial((-5, -6), 30, lighter(skin, 0.25), skin, darker(skin, 0.18)))
    for side in (-1, 1):
        yield circle((side * 12, 6), 4.2, "#e8695a70")
        if mood == "glad":
            yield path(f"M{side * 7.5 - 3} -1q3-5 6 0", stroke=INK, width=1.7)
        elif mood == "calm":
            yield ellipse((side * 7.5, -2), 1.9, 2.5, INK)
        else:
            yield circle((side * 7, -3), 4.8, CARD)
            yield circle((side * (5 if mood == "silly" else 7), -3), 2.1, INK)
    yield path("M-1.5 4q1.5 1.6 3 0", stroke=darker(skin, 0.35), width=1.2)
    if mood == "glad":
        yield path("M-7 8H7C6 17-6 17-7 8Z", "#8c2a22")
    elif mood == "shocked":
        yield ellipse((0, 11.5), 3.2, 4.2, "#8c2a22")
    else:
        if mood == "silly":
            yield path("M-4 11.5v7a4.5 4.5 0 0 0 9 0v-7Z", "#e2566b")
        yield path("M-6 9.5q6 5 12 0", stroke="#8c2a22", width=1.6)
