"""Chips: stacks that show roughly how many there are, and payments that slide between them."""

from collections.abc import Iterator
from math import ceil, sqrt

from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, INK, SEATS, darker
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, path, text

STACK = (28, 44)
PILE = (78, 60)
COUNTER = 44
SLIDE_MS = 520

_TALLEST = 9
_MOST_SLIDING = 8
_THICKNESS = 3.4
_FOOT = 13
_COLOURS = (ACCENT, GOLD, SEATS[1].colour)
_PILES = (
    (5, 1.7, ((0, 0),)),
    (12, 1.45, ((-12.5, -1), (12.5, 1))),
    (24, 1.25, ((0, -7), (-13, 2), (13, 3))),
    (50, 1.0, ((-13, -6), (13, -6), (-25, 5), (25, 5), (0, 8))),
)
"""The most chips, their scale, and where their stacks stand, from the back."""


def stack(chips: int) -> Art:
    """A stack of chips. It grows ever more slowly, so that both 2 and 200 fit."""
    return _stack(min(chips, _TALLEST, ceil(sqrt(chips) * 0.7)))


@art(*PILE)
def pile(chips: int) -> Iterator[Shape]:
    """Every chip of up to 50, in stacks side by side. The fewer, the larger they are drawn."""
    most, scale, feet = next((it for it in _PILES if chips <= it[0]), _PILES[-1])
    if not chips:
        yield ellipse((0, 12), 20, 10, stroke="#ffffff55", width=1.5, dash=(3, 5))
        return
    stacks = []
    for index, (x, y) in enumerate(feet):
        stacks.append(ellipse((x + 1, y + 2), 13.5, 7, "#00000040"))
        for level in range(len(range(index, min(chips, most), len(feet)))):
            spot = (x + _askew(level + index), y - _THICKNESS * (level + 0.5))
            stacks.append(group(_chip(_COLOURS[index % 3]), spot))
    yield group(stacks, (0, 15), scale)


@art(COUNTER, COUNTER)
def counter(colour: str, words: str = "") -> Iterator[Shape]:
    """A chip from above, which may bear what it stands for."""
    yield circle((0, 2), 20, darker(colour, 0.45), shadow=2)
    yield circle(ORIGIN, 20, colour)
    yield from (group([path("M-3-19.6h6v5h-6Z", CARD)], turn=45 * it) for it in range(8))
    yield circle(ORIGIN, 13, CARD if words else darker(colour, 0.15), stroke=CARD, width=1)
    if words:
        yield text(words, ORIGIN, 20, INK, font="display", fit=24)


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
        spot = (_askew(level), _FOOT - _THICKNESS * (level + 0.5))
        yield group(_chip(_COLOURS[level // 3]), spot)


def _askew(level: int) -> float:
    return (level * 5 % 3 - 1) * 0.7


def _chip(colour: str) -> Iterator[Shape]:
    rim = f"M-12 0v{_THICKNESS}a12 6 0 0 0 24 0V0Z"
    yield path(rim, darker(colour, 0.22), stroke=darker(colour, 0.6), width=0.5)
    yield path("M-8.5 5v1.8M0 6.8v1.8M8.5 5v1.8", stroke=CARD, width=1.8)
    yield ellipse((0, 0), 12, 6, colour, stroke=darker(colour, 0.5), width=0.5)
    yield ellipse((0, 0), 8, 3.7, stroke=CARD, width=1.1, dash=(2, 2.6))
