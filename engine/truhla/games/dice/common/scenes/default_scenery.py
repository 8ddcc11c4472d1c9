"""The scenery of a dice game that brings none: a painted lid, in a pattern of the game's own."""

from collections.abc import Iterator
from random import Random

from truhla.games.dice.common.scenes.stage import BACKDROP
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PAPER, darker, faded, lighter
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import (
    Shape,
    circle,
    ellipse,
    group,
    linear,
    path,
    polygon,
    radial,
    rect,
    text,
)

CENTRE = Point(180, 142)
_GROUNDS = ("#1f4f86", "#8a2f2a", "#2a6652", "#5b2a72", "#1c6470", "#7d2950", "#34407f")
_BLOOMS = ("#f08a5d", "#f2b632", "#f6c9d0", "#9fd4e8", PAPER)
_LEAF = "#7fb069"
_OVAL = (172, 84)
"""The radii of the dark field in which the dice lie."""
_TULIP = "M0 0C-14-2-17-17-14-28L-6-20 0-32 6-20 14-28C17-17 14-2 0 0Z"
_HEART = "M0 0C-24-17-13-34 0-22 13-34 24-17 0 0Z"
_BLADE = "M0 0C-9-8-8-20 0-28 8-20 9-8 0 0Z"


def painted_lid(seed: str) -> Iterator[Shape]:
    """The same seed always gives the same colours and flowers."""
    random = Random(seed)
    ground, blooms = random.choice(_GROUNDS), random.sample(_BLOOMS, 2)
    yield rect(BACKDROP, radial(CENTRE, 340, lighter(ground, 0.16), ground, darker(ground, 0.35)))
    rays = random.randrange(14, 30, 2)
    for nth in range(rays):
        tips = (Point(0, -620).turned(360 * (nth + it) / rays) for it in (-0.25, 0.25))
        yield polygon([CENTRE, *(tip.shifted(*CENTRE) for tip in tips)], "#ffffff0d")
    half = [
        group(_sprig(random, *blooms), spot, scale, turn + random.uniform(-6, 6))
        for spot, scale, turn in (
            ((62, 172), 1.15, 58),
            ((176, 180), 1.2, 14),
            ((150, -74), 0.85, 42),
            ((196, 56), 1.0, 32),
            ((34, -150), 1.0, 66),
        )
    ]
    yield from (group(half, CENTRE, mirror=mirror) for mirror in (False, True))
    yield from _field(ground)


def _sprig(random: Random, bloom: str, other: str) -> Iterator[Shape]:
    """A stem that grows upwards from the origin."""
    yield path("M0 0Q-8-28 0-54M-3-16Q10-22 20-36", stroke=_LEAF, width=2.2)
    yield group([path(_BLADE, _LEAF)], (-3, -14), 0.95, -58)
    yield group([path(_BLADE, darker(_LEAF, 0.15))], (-1, -3), 0.8, 74)
    yield flower((22, -39), 11, other, HIGHLIGHT)
    head = path(random.choice((_TULIP, _HEART)), bloom, shadow=1.5)
    yield group([head, circle((0, -12), 3.4, ACCENT)], (0, -52), 0.95, 10)


def _field(ground: str) -> Iterator[Shape]:
    across, down = _OVAL
    for nth in range(60):
        way = Point(0, 1).turned(6 * nth)
        yield circle(
            CENTRE.shifted(way.x * (across + 6), way.y * (down + 7)), 2.2, faded(PAPER, 0.8)
        )
    shade = radial(CENTRE, across, darker(ground, 0.25), darker(ground, 0.55))
    yield ellipse(CENTRE, across, down, shade, stroke=GOLD, width=3, shadow=3)
    yield flower(CENTRE, down * 0.8, "#ffffff12", "#ffffff0a")


@art(112, 48)
def plaque(words: str) -> Iterator[Shape]:
    """A gold plate for the points of a turn. With no words it bears a flower."""
    plate = ORIGIN.box(104, 42)
    yield rect(plate, linear(plate.at(0, 0), plate.at(0, 1), HIGHLIGHT, GOLD), 21, shadow=2.5)
    yield rect(plate.inset(3), radius=18, stroke=faded(CARD, 0.7), width=1)
    yield (
        text(words, ORIGIN, 28, INK, font="display", fit=88) if words else flower(ORIGIN, 15, CARD)
    )


@art(26, 26)
def tick() -> Iterator[Shape]:
    """Marks a die that is kept."""
    yield circle(ORIGIN, 11, HIGHLIGHT, stroke=darker(GOLD, 0.3), width=1, shadow=1.5)
    yield path("M-5 0-1.5 4 5.5-4", stroke=INK, width=2.6)
