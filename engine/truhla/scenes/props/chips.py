"""Chips: stacks that show roughly how many there are, and payments that slide between them."""

from collections.abc import Iterator
from math import ceil, sqrt

from truhla.scenes.art import Art, art
from truhla.scenes.geometry import Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, SEATS, darker
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, ellipse, group, path

STACK = (28, 44)
SLIDE_MS = 520

_TALLEST = 9
_MOST_SLIDING = 8
_THICKNESS = 3.4
_FOOT = 13
_COLOURS = (ACCENT, GOLD, SEATS[1].colour)


def stack(chips: int) -> Art:
    """It grows ever more slowly, so that both 2 and 200 fit."""
    return _stack(min(chips, _TALLEST, ceil(sqrt(chips) * 0.7)))


def slide(scene: Scene, key: str, chips: int, source: Point, to: Point, scale: float = 1) -> None:
    """Send chips from one stack to another, and move the clock past it."""
    start = scene.clock
    for index in range(min(chips, _MOST_SLIDING)):
        sprite = scene.put(f"{key}-{index}", _stack(1), to, scale, alpha=0, layer=6)
        track = sprite.starts(start + 55 * index, at=source, alpha=0).to(1, alpha=1)
        scene.clock = track.to(SLIDE_MS, arc=16, at=to).to(60, alpha=0).time
    if chips:
        scene.sound("chips", start + SLIDE_MS)


@art(*STACK)
def _stack(height: int) -> Iterator[Shape]:
    yield ellipse((0, _FOOT + 2), 13, 7, "#00000038")
    for level in range(height):
        askew = (level * 5 % 3 - 1) * 0.7
        yield group(_chip(_COLOURS[level // 3]), (askew, _FOOT - _THICKNESS * (level + 0.5)))


def _chip(colour: str) -> Iterator[Shape]:
    rim = f"M-12 0v{_THICKNESS}a12 6 0 0 0 24 0V0Z"
    yield path(rim, darker(colour, 0.22), stroke=darker(colour, 0.6), width=0.5)
    yield path("M-8.5 5v1.8M0 6.8v1.8M8.5 5v1.8", stroke=CARD, width=1.8)
    yield ellipse((0, 0), 12, 6, colour, stroke=darker(colour, 0.5), width=0.5)
    yield ellipse((0, 0), 8, 3.7, stroke=CARD, width=1.1, dash=(2, 2.6))
