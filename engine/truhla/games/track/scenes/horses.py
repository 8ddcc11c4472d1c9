"""A racehorse with its jockey, seen from the side. It stands on the origin."""

from collections.abc import Iterator
from typing import Literal

from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.palette import CARD, HIGHLIGHT, INK, SEATS, darker, lighter
from truhla.scenes.props.seats import mark
from truhla.scenes.shapes import Shape, circle, ellipse, group, line, linear, path, rect, star, text

Gait = Literal["standing", "stretched", "gathered", "fallen"]

_COATS = (
    ("#9a5527", "#3b2112"),
    ("#e6e0d6", "#8d857c"),
    ("#453a36", "#17110f"),
    ("#cf8f3f", "#f6e6bd"),
)
"""By lane, with the mane: a bay, a grey, a black and a palomino."""
_BODY = (
    "M-19-24C-19-31-12-32-5-30C0-29 5-30 9-32C12-37 16-42 21-43L22-47.5 24.5-42.5"
    "C27-40 31-35 33-31.5C33.5-29 30.5-27.5 28.5-29C26-30.5 23.5-31 22-33"
    "C20-29 18-25 16.5-21C15-15 9-14 2-14.5C-4-15-8-16-12-15.5C-17-16-19-20-19-24Z"
)
_HIPS = ((-11, -20), (9, -20), (-14, -21), (12, -21))
"""The far hind and fore leg, then the near ones."""
_LEGS = {
    "standing": (
        ((-10, -9), (-9, 0)),
        ((8, -9), (7, 0)),
        ((-16, -9), (-15, 0)),
        ((13, -9), (12, 0)),
    ),
    "stretched": (
        ((-16, -9), (-23, -2)),
        ((19, -13), (17, -4)),
        ((-21, -12), (-29, -6)),
        ((22, -18), (30, -12)),
    ),
    "gathered": (
        ((-9, -9), (-2, -2)),
        ((11, -9), (4, -3)),
        ((-14, -9), (-9, 0)),
        ((19, -13), (12, -7)),
    ),
    "fallen": (
        ((-4, -14), (2, -13)),
        ((18, -15), (26, -13)),
        ((-7, -13), (-15, -12)),
        ((20, -14), (12, -12)),
    ),
}
_SUNK = 12
_SKIN = "#f3c9a0"


@art(72, 60, centre=(0, -25))
def horse(lane: int, look: int, gait: Gait, *, leftward: bool = False) -> Iterator[Shape]:
    """A horse with its jockey. The silks and the saddlecloth have the owner's colour."""
    silks, sunk = SEATS[look].colour, _SUNK if gait == "fallen" else 0
    yield ellipse((0, 0), 23, 3.5, "#00000038")
    yield group(_animal(lane, gait), (0, sunk), mirror=leftward)
    cloth = Point(5 if leftward else -5, sunk - 23)
    yield rect(cloth.box(15, 15), silks, 3, stroke=CARD, width=1.1)
    yield text(str(lane), cloth, 14, INK if look == 2 else CARD, font="display")
    rider = _thrown(look) if gait == "fallen" else _jockey(look)
    yield group(rider, ORIGIN, mirror=leftward)


def _animal(lane: int, gait: Gait) -> Iterator[Shape]:
    coat, mane = _COATS[lane - 1]
    flying = gait in ("stretched", "gathered")
    tail = "M-18-27C-24-33-29-28-35-30C-31-22-24-23-19-24Z"
    yield path(tail if flying else "M-18-28C-26-29-25-19-27-12C-20-13-21-21-18-24Z", mane)
    for index, (hip, (knee, hoof)) in enumerate(zip(_HIPS, _LEGS[gait], strict=True)):
        shade = darker(coat, 0.35 if index < 2 else 0.12)
        yield line([hip, knee], stroke=shade, width=4.8)
        yield line([knee, hoof], stroke=shade, width=2.8)
        yield circle(hoof, 1.9, INK)
    hide = linear((0, -40), (0, -13), lighter(coat, 0.18), coat, darker(coat, 0.16))
    yield path(_BODY, hide, stroke=darker(coat, 0.55), width=0.7)
    yield path("M21-43C14-45 9-39 6-31C11-32 14-38 21-41Z", mane)
    yield circle((25.3, -37.6), 1.1, CARD if lane == 3 else INK)
    yield path("M30.5-34 28-30M28.5-31Q22-32 16-35", stroke="#4a2a14", width=0.9)


def _jockey(look: int) -> Iterator[Shape]:
    silks = SEATS[look].colour
    yield path("M-3-35 6-31", stroke=CARD, width=5.5)
    yield path("M6-30 4-23H7", stroke=INK, width=3.2)
    yield path("M-2-38 6-43", stroke=darker(silks, 0.4), width=10.5)
    yield path("M-2-38 6-43", stroke=silks, width=9.3)
    yield mark(look, (0.5, -40), 3.2, CARD)
    yield path("M7-41 10-36 15-35.5", stroke=lighter(silks, 0.25), width=3)
    yield circle((16, -35.5), 1.7, _SKIN)
    yield _head(silks, Point(12, -48))


def _thrown(look: int) -> Iterator[Shape]:
    """A thrown jockey, sitting in the sand and seeing stars."""
    silks = SEATS[look].colour
    yield path("M-26-1H-16", stroke=CARD, width=5)
    yield path("M-16-1H-11V-4", stroke=INK, width=3.4)
    yield path("M-27-4-28-13", stroke=silks, width=9)
    yield _head(silks, Point(-28, -21))
    for spot in ((-32, -31), (-25, -34), (-19, -29)):
        yield star(spot, 3.6, HIGHLIGHT, stroke=INK, width=0.4)


def _head(silks: str, at: Point) -> Shape:
    cap = path("M-4.6-.5A4.6 4.8 0 0 1 4.4-1.8L8-1V0Z", silks, stroke=darker(silks, 0.5), width=0.6)
    return group([circle(ORIGIN, 4.2, _SKIN), circle((2.2, 1.2), 0.6, INK), cap], at)
