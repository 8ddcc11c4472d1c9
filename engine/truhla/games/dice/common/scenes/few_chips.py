"""A seat's chips laid flat in a row, where a stack would be too tall."""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt

from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import ACCENT, CARD, GOLD, darker, lighter
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle

CHIP = 26
_MOST_SHOWN = 40


@art(CHIP, CHIP)
def chip(colour: str = ACCENT) -> Iterator[Shape]:
    yield circle(ORIGIN, 12.4, colour, stroke=darker(colour, 0.6), width=0.8)
    yield circle(ORIGIN, 11.4, stroke=lighter(colour, 0.45), width=0.8)
    yield circle(ORIGIN, 8.6, stroke=CARD, width=1.8, dash=(2.4, 4.35))


def lay_chips(scene: Scene, key: str, chips: int, most: int, box: Box) -> None:
    """Lay a seat's chips, spaced so that the most it is likely to hold would fill the box."""
    most = min(most, _MOST_SHOWN)
    scene.put(key, _row(min(chips, most), most, box), ORIGIN, layer=1)


@lru_cache(maxsize=64)
def _row(chips: int, most: int, box: Box) -> Art:
    size = min(box.height, CHIP)
    # They close up as they grow in number, but more of them always make a longer row.
    length = (box.width - size) * sqrt(max(0, chips - 1) / most)
    pitch = min(size * 1.05, length / max(1, chips - 1))
    first = box.at(0, 0.5).shifted(size / 2)
    fives = (chip(ACCENT), chip(GOLD))
    return sketch(
        box, (fives[n // 5 % 2].placed(first.shifted(pitch * n), size / CHIP) for n in range(chips))
    )
