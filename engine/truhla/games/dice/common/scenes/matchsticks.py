"""Matchsticks: one alone, counted out in fives, in a loose heap, and on their way to a seat."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, sqrt
from random import Random

from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, ellipse, linear, radial, rect

MATCH = (8, 48)
"""A match at scale 1, head up."""
HEAP = (92, 64)
TRAVEL_MS = 560

_PITCH = 8.5
_BUNDLE = 5
_BUNDLE_GAP = 6
_ROW_PITCH = MATCH[1] + 5
_LARGEST = 1.5
_MOST_IN_HEAP = 40
_MOST_TRAVELLING = 8
_NEXT_MS = 110


@art(*MATCH)
def matchstick() -> Iterator[Shape]:
    wood = linear((-2.2, 0), (2.2, 0), "#fdf0c8", "#efd49a", "#c9a362")
    yield rect(Box(-2.2, -18, 4.4, 42), wood, 0.8, shadow=1)
    yield ellipse((0, -18.6), 3.6, 5.4, radial((-1.2, -20.6), 7, "#f0705a", "#c22f22", "#7d1a12"))


def counted(count: int, width: float, height: float, room_for: int = 0) -> Art:
    """Matches side by side in fives, as large as fit a box of that size round the origin.

    With `room_for`, they keep one size for any count up to that.
    """
    return _counted(count, round(width), round(height), max(count, room_for, 1))


@lru_cache(maxsize=128)
def _counted(count: int, width: int, height: int, room_for: int) -> Art:
    def fitted(rows: int) -> tuple[float, int]:
        across = room_for if rows == 1 else _BUNDLE * ceil(room_for / rows / _BUNDLE)
        return min(_LARGEST, width / _span(across), height / (rows * _ROW_PITCH)), across

    scale, across = max(map(fitted, range(1, 6)))
    rows, random, shapes = ceil(count / across), Random(0), []
    for index in range(count):
        row, nth = divmod(index, across)
        x = _span(nth + 1) - _PITCH / 2 - _span(min(count, across)) / 2
        y = (row - (rows - 1) / 2) * _ROW_PITCH + random.uniform(-1.2, 1.2)
        shapes.append(matchstick().placed((x * scale, y * scale), scale, random.uniform(-2.5, 2.5)))
    return sketch(ORIGIN.box(width, height), shapes)


def _span(count: int) -> float:
    return count * _PITCH + (count - 1) // _BUNDLE * _BUNDLE_GAP


@art(*HEAP)
def heap(count: int) -> Iterator[Shape]:
    """Matches as they fell. One more never moves the others."""
    random = Random(1)
    for index in range(min(count, _MOST_IN_HEAP)):
        spread = sqrt((index + 2) / (_MOST_IN_HEAP + 2))
        spot = (random.uniform(-22, 22) * spread, random.uniform(-14, 14) * spread)
        yield matchstick().placed(spot, 1, random.choice((-90, 90)) + random.uniform(-48, 48))


def travel(scene: Scene, key: str, count: int, source: Point, to: Point, scale: float = 1) -> None:
    """Toss matches from one place to another, one after another, and move the clock past it."""
    start = scene.clock
    for index in range(min(count, _MOST_TRAVELLING)):
        sprite = scene.put(f"{key}-{index}", matchstick(), to, scale, alpha=0, layer=6)
        track = sprite.starts(start + _NEXT_MS * index, at=source, turn=-360, alpha=0)
        track.to(1, alpha=1).to(TRAVEL_MS, arc=28, at=to, turn=0)
        scene.sound("place", track.time)
        scene.clock = track.to(60, alpha=0).time
