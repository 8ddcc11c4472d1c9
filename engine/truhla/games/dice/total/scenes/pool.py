"""The swimming pool of Splash: its board, its bathers and its spray."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, SEATS, darker
from truhla.scenes.props.seats import mark
from truhla.scenes.shapes import (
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
    star,
    text,
)

_SKIN = "#f6c9a0"
_FOAM = "#e9f8fd"


class Pool(NamedTuple):
    box: Box

    @property
    def scale(self) -> float:
        return min(self.box.width / 340, self.box.height / 250)

    @property
    def root(self) -> Point:
        """Where the walk along the board begins."""
        return self.box.at(0.12, 0.45)

    @property
    def tip(self) -> Point:
        return self.box.at(0.64, 0.45)

    @property
    def sun(self) -> Point:
        return self.box.at(1, 0).shifted(-62 * self.scale, 58 * self.scale)

    @property
    def plunge(self) -> Point:
        return self.box.at(0.8, 0.77)

    def on_board(self, total: int, first: int, number: int) -> Point:
        return self.root.towards(self.tip, min(1, (total - first) / max(1, number - first)))

    def afloat(self, nth: int) -> Point:
        """Where the nth bather to fall in drifts to."""
        return self.box.at(0.26 + 0.108 * nth, 0.77 + 0.02 * (nth % 2))


@lru_cache(maxsize=8)
def scenery(pool: Pool) -> Art:
    box, scale = pool.box, pool.scale
    shore = box.at(0, 0.68).y
    water = box.cut_top(shore - box.y)[1]
    bushes = [
        circle((box.x + 34 * nth, shore), (15 + 5 * (nth * 5 % 3)) * scale, "#74b07a")
        for nth in range(ceil(box.width / 34) + 1)
    ]
    waves = "".join(
        f"M{box.x - 14 * row:.1f} {water.at(0, 0.12 + 0.24 * row).y:.1f}"
        + "q7 5 14 0m22 0" * ceil(box.width / 30)
        for row in range(4)
    )
    cloud = path("M-26 8a9 9 0 0 1 5-16a14 14 0 0 1 26-4a11 11 0 0 1 19 20Z", "#ffffffcc")
    view = [
        group([cloud], box.at(0.46, 0.1), scale),
        star(pool.sun, 58 * scale, "#ffe9a8", 22),
        circle(pool.sun, 45 * scale, radial(pool.sun, 45 * scale, "#fff3c4", HIGHLIGHT)),
        *bushes,
        rect(water, linear(water.at(0, 0), water.at(0, 1), "#4cb8dc", "#1c6fa8")),
        path(waves, stroke="#ffffff55", width=1.5),
        *_tower(pool),
    ]
    sky = linear(box.at(0, 0), box.at(0, 0.7), "#8fd0ee", "#e6f5f7")
    return sketch(box, [rect(box, sky, 16, shadow=3), group(view, clip=outline(box, 16))])


def _tower(pool: Pool) -> Iterator[Shape]:
    left, right, top = pool.box.at(0.04, 0).x, pool.box.at(0.13, 0).x, pool.root.y
    foot, scale = pool.box.at(0, 0.84).y, pool.scale
    yield line(
        [(right, top + 46 * scale), (right + 52 * scale, top + 6)], stroke="#a9794a", width=4
    )
    for rung in range(1, 7):
        y = top + (foot - top) * rung / 7
        yield line([(left, y), (right, y)], stroke="#c99a62", width=3 * scale)
    for x in (left, right):
        yield line([(x, top), (x, foot)], stroke="#8a5a30", width=5 * scale)
        yield ellipse((x, foot + 1), 8 * scale, 2.4 * scale, stroke=_FOAM, width=1.2)
    plank = Box(left - 6, top, pool.tip.x - left + 8, 9 * scale)
    yield rect(plank, linear(plank.at(0, 0), plank.at(0, 1), CARD, "#dcc596"), 4, shadow=1.5)


@lru_cache(maxsize=8)
def markings(pool: Pool, first: int, number: int) -> Art:
    """A notch for each point, red where one throw can end it, and the number at the tip."""
    scale, shapes = pool.scale, []
    for total in range(first, number):
        spot = pool.on_board(total, first, number)
        colour = ACCENT if number - total <= 6 else "#8a7550"
        shapes.append(
            line([spot.shifted(dy=1.5), spot.shifted(dy=7 * scale)], stroke=colour, width=1.8)
        )
    sign = pool.tip.shifted(-6 * scale, 33 * scale)
    shapes += [
        line([sign.shifted(dy=-24 * scale), sign], stroke=INK, width=1.5),
        rect(sign.box(50 * scale, 31 * scale), ACCENT, 7, stroke=CARD, width=2, shadow=2),
        text(str(number or "?"), sign, 22 * scale, CARD, font="display"),
    ]
    return sketch(pool.root.towards(pool.tip, 0.5).box(pool.box.width * 0.7, 110 * scale), shapes)


def _head(look: int) -> Iterator[Shape]:
    yield circle(ORIGIN, 11, _SKIN)
    yield path("M-11.5-1a11.5 11.5 0 0 1 23 0Q0-6-11.5-1Z", SEATS[look].colour)
    yield from (circle((x, 2), 1.3, INK) for x in (-3, 5))
    yield path("M-2 6q3 3 6 0", stroke=ACCENT, width=1.2)


@art(52, 76, centre=(0, -36))
def bather(look: int) -> Iterator[Shape]:
    """Stands on the origin, in a striped costume."""
    colour = SEATS[look].colour
    yield path("M-4-20V-2h3M5-20V-2h4M-8-42L-17-36-23-42M8-42L17-36 23-42", stroke=_SKIN, width=4.6)
    yield path("M-8-47H8Q13-32 10-15H2L0-19-2-15H-10Q-13-32-8-47Z", colour)
    yield path("M-9-42H9M-10-22H10", stroke=CARD, width=2)
    yield mark(look, (0, -32), 5.5, CARD)
    yield group(_head(look), (0, -58))


@art(52, 48, centre=(0, -8))
def floating(look: int) -> Iterator[Shape]:
    colour = SEATS[look].colour
    yield ellipse((0, 6), 24, 8, "#4cb8dc", stroke=_FOAM, width=1.2)
    yield ellipse((0, 0), 15, 5, darker(colour, 0.4), stroke=colour, width=8)
    yield group(_head(look), (0, -13))
    yield path("M-15 0a15 5 0 0 0 30 0", stroke=colour, width=8)
    yield path("M-9 1.5v5M9 1.5v5", stroke=CARD, width=3.4)


@art(68, 78)
def portrait(look: int, *, wet: bool) -> Iterator[Shape]:
    yield floating(look).placed((0, 10), 1.3) if wet else bather(look).placed((0, 35))


@art(110, 90, centre=(0, -36))
def spray() -> Iterator[Shape]:
    yield ellipse(ORIGIN, 40, 8, stroke=_FOAM, width=2.5)
    yield path("M-24 2L-38-30-17-16-16-48-3-22 4-58 11-22 24-44 20-14 40-26 25 2Q0 9-24 2Z", _FOAM)
    for nth in range(7):
        drop = path("M0-8C6-8 4 0 0 5-4 0-6-8 0-8Z", "#ffffff", stroke="#7cc8e6", width=0.8)
        yield group([group([drop], (0, -58 - 10 * (nth % 2)))], turn=18 * nth - 54)
