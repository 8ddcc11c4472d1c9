"""Beer mats: a pile of them, a seat's row, and one on its way."""

from collections.abc import Iterator
from functools import lru_cache

from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, FELT, GOLD, darker
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, path

MAT = 60
"""A mat's diameter at scale 1."""
_FLIGHT_MS = 700
_TALLEST_PILE = 8


def mug() -> Iterator[Shape]:
    """A beer mug, about 50 wide and 60 high."""
    edge = darker(GOLD, 0.5)
    yield path("M15-10H22C30-10 30 16 22 16H15", stroke=edge, width=7.5)
    yield path("M15-10H22C30-10 30 16 22 16H15", stroke="#f5e6bd", width=4.5)
    yield path("M-19-18H16V23Q16 28 11 28H-14Q-19 28-19 23Z", "#eaa72c", stroke=edge, width=1.6)
    yield path("M-11-4V20M-1.5-4V20M8-4V20", stroke="#ffd977", width=3.4)
    foam = "M-20-12C-28-16-24-27-16-25-14-33-3-33 0-27 5-33 16-30 15-24 24-23 22-12 15-12 9-7 5-13"
    yield path(foam + " 0-12-2-3-9-3-10-12Z", CARD, stroke=edge, width=1.4)


@art(MAT, MAT)
def mat() -> Iterator[Shape]:
    yield circle((0, 1.2), 29, "#b9a67c", shadow=1.5)
    yield circle(ORIGIN, 29, "#f7ecd0")
    yield circle(ORIGIN, 24.5, stroke=ACCENT, width=5.5)
    yield circle(ORIGIN, 24.5, stroke=CARD, width=1.6, dash=(0.1, 5.4))
    yield circle(ORIGIN, 19.5, FELT)
    yield group(mug(), (-1, 0.5), 0.46)


@art(MAT + 30, MAT + 12)
def pile(mats: int) -> Iterator[Shape]:
    """A pile of mats, spread a little so that they can be counted."""
    shown = min(mats, _TALLEST_PILE)
    if not shown:
        yield circle(ORIGIN, 27, stroke="#f6eedd55", width=1.5, dash=(4, 5))
    for nth in range(shown):
        step = nth - (shown - 1) / 2
        yield mat().placed((step * 4.2, -step * 1.4), turn=nth * 23 % 40 - 20)


def lay_mats(scene: Scene, key: str, mats: int, box: Box, *, centred: bool = False) -> None:
    """Lay a seat's mats as one sprite, which changes only once a throw has been acted out."""
    scene.put(key, _row(mats, box, centred), ORIGIN, layer=1)


@lru_cache(maxsize=32)
def _row(mats: int, box: Box, centred: bool) -> Art:
    size = min(box.height, box.width * 0.5, MAT)
    if not mats:
        return sketch(box, [pile(0).placed(box.centre, size / MAT)] if centred else [])
    pitch = min(size * 1.05, (box.width - size) / max(1, mats - 1))
    first = box.centre.x - pitch * (mats - 1) / 2 if centred else box.x + size / 2
    spots = (Point(first + pitch * nth, box.centre.y) for nth in range(mats))
    return sketch(
        box, (mat().placed(it, size / MAT, n * 17 % 30 - 15) for n, it in enumerate(spots))
    )


def send_mat(scene: Scene, source: Point, to: Point) -> None:
    """Spin a mat across the table, and move the clock past it."""
    sprite = scene.put("flying-mat", mat(), to, 0.7, alpha=0, layer=6)
    track = sprite.starts(scene.clock, at=source, turn=-360).to(1, alpha=1)
    scene.sound("whoosh")
    scene.clock = track.to(_FLIGHT_MS, arc=40, at=to, turn=0).time
    track.lands(200)
    scene.sound("card")
