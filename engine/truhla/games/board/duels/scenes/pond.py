"""The pond with its winding strip of lily pads, and the frogs and toads that sit on them."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from math import atan2, degrees, dist, sin, tau
from random import Random

from truhla.games.board.common.rules.squares import SIZE, rank_of
from truhla.games.board.common.scenes.checkerboard import SQUARE, Checkerboard
from truhla.games.board.duels.rules.toads_and_frogs import FROGS, STRIP
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import CARD, INK, darker, faded, lighter
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import (
    XY,
    Shape,
    circle,
    ellipse,
    group,
    line,
    linear,
    outline,
    path,
    radial,
    rect,
)

WATER = ("#58b3c4", "#2f86a6")
_SAMPLES = 140
_WARTS = ((-8, 2), (7, -1), (0, 8), (-9, 13), (10, 10), (2, 18), (0, -4), (-13, 6))


@art(76, 96, centre=(0, 8))
def hopper(seat: int, *, leaping: bool = False) -> Iterator[Shape]:
    """A slim green frog or a stout brown toad, seen from above and facing up."""
    skin, girth, iris = ("#a6e03f", 15, CARD) if seat == FROGS else ("#b57a42", 19, "#ffb638")
    edge = darker(skin, 0.6)
    if leaping:
        limbs, toes = (
            "M9 18 17 33 12 48M11-4 20-14 18-26",
            "M12 48l-4 6m4-6 1 7m-1-7 6 4M18-26l-4-5m4 5 1-6m-1 6 5-3",
        )
    else:
        limbs, toes = (
            "M10 19 26 8 21 25M11-3 21-4 23-14",
            "M21 25l2 7m-2-7 7 4m-7-4 8-2M23-14l-3-6m3 6 2-7m-2 7 6-3",
        )
    side = [
        path(toes, stroke=edge, width=4.6),
        path(limbs, stroke=edge, width=8.6, shadow=2),
        path(toes, stroke=skin, width=2.6),
        path(limbs, stroke=darker(skin, 0.08), width=6.4),
    ]
    yield from (group(side, mirror=mirror) for mirror in (False, True))
    body = (
        f"M0-28C13-28 {girth + 2}-18 {girth - 1}-8 {girth + 6} 8 {girth - 2} 26 0 26"
        f"S{-girth - 6} 8 {1 - girth}-8C{-girth - 2}-18-13-28 0-28Z"
    )
    yield path(
        body,
        radial((-3, -6), 34, lighter(skin, 0.3), skin, darker(skin, 0.22)),
        stroke=edge,
        width=1.3,
        shadow=2,
    )
    if seat == FROGS:
        yield path("M0-6V20", stroke="#eef9a8", width=2.6)
        yield from (
            ellipse(spot, 2.6, 3.6, "#5fa82c") for spot in ((-8, 4), (8, 2), (-7, 14), (8, 13))
        )
    else:
        yield from (
            circle(it, 2.5, lighter(skin, 0.3), stroke=darker(skin, 0.4), width=1) for it in _WARTS
        )
    eye = [
        circle((9.5, -17), 7.2, skin, stroke=edge, width=1.2),
        circle((9.5, -17.6), 5.2, iris),
        ellipse((9.2, -18.6), 3.2, 3.2 if seat == FROGS else 2, INK),
        circle((8.2, -19.8), 1, "#ffffff"),
        circle((2.2, -25), 0.8, edge),
    ]
    yield from (group(eye, mirror=mirror) for mirror in (False, True))


@art(SQUARE, SQUARE)
def pad() -> Iterator[Shape]:
    leaf = "M0 12 7 36.3A37 37 0 1 0-7 36.3Z"
    yield path(
        leaf, radial((-6, -8), 48, "#4fa666", "#2a7748"), stroke="#1c5836", width=1.4, shadow=2
    )
    ends = (Point(0, 32).turned(turn) for turn in range(40, 340, 40))
    yield path("".join(f"M0 4L{x:.0f} {y:.0f}" for x, y in ends), stroke="#bfe8b055", width=1.2)


def water_lily(at: XY, radius: float) -> Shape:
    petal = "M0 0C5-3 4-8 0-11-4-8-5-3 0 0Z"
    rings = [
        group([path(petal, colour, stroke="#c9638a", width=0.3)], scale=scale, turn=turn + twist)
        for colour, scale, twist in (("#f4a3c0", 1, 0), ("#ffe3ec", 0.68, 22))
        for turn in range(0, 360, 45)
    ]
    return group([*rings, circle(ORIGIN, 2.3, "#f0b52b")], at, radius / 11)


def _reeds(at: XY, scale: float) -> Shape:
    blades = "M-4 0Q-10-26-24-40-8-30 0-6 2-34 12-52 8-26 6-4 14-24 28-30 14-16 10 0Z"
    stalks = [path("M-2 0-8-50M5 0 20-44", stroke="#4d7a2c", width=1.8)]
    heads = path("M-6.5-38-8-52M17-36 21-47", stroke="#6a3d1c", width=6)
    return group([*stalks, path(blades, "#5f9c3a", stroke="#35601f", width=0.8), heads], at, scale)


@lru_cache(maxsize=8)
def _pads(box: Box) -> tuple[tuple[Point, ...], float]:
    """The pads' centres along one wave, from the bottom or the left, and their width."""
    upright = box.height > box.width * 0.75
    length, breadth = (box.height, box.width) if upright else (box.width, box.height)
    margin = length * (0.135 if upright else 0.092)
    sway = min(breadth / 2 - margin, length * 0.32)
    wave = [
        Point((it / _SAMPLES - 0.5) * (length - 2 * margin), sway * sin(tau * it / _SAMPLES))
        for it in range(_SAMPLES + 1)
    ]
    along = [0.0, *accumulate(dist(*it) for it in pairwise(wave))]
    nearest = (
        min(range(len(wave)), key=lambda it: abs(along[it] - along[-1] * index / (SIZE - 1)))
        for index in range(SIZE)
    )
    pads = tuple(wave[it].turned(-90 * upright).shifted(*box.centre) for it in nearest)
    return pads, min(1.55 * margin, *(dist(*it) for it in pairwise(pads)))


@lru_cache(maxsize=8)
def _pond(box: Box) -> Art:
    pads, width = _pads(box)
    random, water = Random(3), box.inset(7)
    things = [line(pads, stroke=faded("#d8f4f4", 0.16), width=width * 1.2)]
    taken, lilies = list(pads), 0
    for _ in range(90):
        spot = water.inset(22).at(random.random(), random.random())
        if all(dist(spot, other) > width * 0.85 for other in taken):
            taken.append(spot)
            things += [ellipse(spot, r, r * 0.55, stroke="#ffffff38", width=1.3) for r in (14, 24)]
            if lilies < 3:
                lilies += 1
                things.append(water_lily(spot, width * 0.2))
    corners = (box.at(0, 1).shifted(30, -3), box.at(1, 1).shifted(-32, -3))
    return sketch(
        box,
        [
            rect(box, "#5f8f3a", 44, stroke="#35601f", width=2, shadow=4),
            rect(water, linear(box.at(0, 0), box.at(1, 1), *WATER), 38, stroke="#c9b77a", width=3),
            group(things, clip=outline(water, 38)),
            *(
                _reeds(it, 0.95)
                for it in corners
                if all(dist(it.shifted(dy=-25), at) > width * 0.75 for at in pads)
            ),
            *(pad().placed(at, width / SQUARE, random.randrange(360)) for at in pads),
        ],
    )


class Pond(Checkerboard):
    """The board, in a box of any shape. The nearest end is at the bottom, or on the left."""

    rounding = SQUARE // 2

    @property
    def squares(self) -> Collection[int]:
        return STRIP

    @property
    def scale(self) -> float:
        return _pads(self.box)[1] / SQUARE

    @property
    def stone_scale(self) -> float:
        return self.scale * 0.98

    def centre(self, square: int) -> Point:
        return _pads(self.box)[0][self._index(square)]

    def square(self, square: int) -> Box:
        return self.centre(square).box(self.pitch * 0.92)

    def facing(self, square: int, direction: int) -> float:
        """The angle of an animal that sits there and looks along the strip in that direction."""
        pads, index = _pads(self.box)[0], self._index(square)
        behind, ahead = pads[max(index - 1, 0)], pads[min(index + 1, SIZE - 1)]
        onward = degrees(atan2(ahead.x - behind.x, behind.y - ahead.y))
        return onward if (direction > 0) != self.flipped else onward - 180

    def lay(self, scene: Scene) -> None:
        scene.put("board", _pond(self.box), ORIGIN)

    def _index(self, square: int) -> int:
        return SIZE - 1 - rank_of(square) if self.flipped else rank_of(square)
