"""A playing card’s size, its blank face and its back."""

from collections.abc import Iterator

from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN
from truhla.scenes.palette import ACCENT, CARD, GOLD, PAPER, darker, lighter
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, circle, mirrored, path, rect

WIDTH, HEIGHT = 100, 150
"""The size of a card at scale 1."""
RADIUS = 8
OUTLINE = ORIGIN.box(WIDTH, HEIGHT)
EDGE = "#b7a583"


@art(WIDTH, HEIGHT)
def back() -> Iterator[Shape]:
    yield blank()
    yield rect(OUTLINE.inset(5), ACCENT, RADIUS - 3)
    field = OUTLINE.inset(10)
    for row in range(9):
        for column in range(5 - row % 2):
            yield circle(
                ((column - 2 + row % 2 / 2) * 16, (row - 4) * 14), 1.3, lighter(ACCENT, 0.3)
            )
    yield rect(field, radius=3, stroke=lighter(GOLD, 0.4), width=1.2)
    yield path("M0-44L34 0L0 44L-34 0Z", darker(ACCENT, 0.22), stroke=GOLD, width=1.2)
    yield flower(ORIGIN, 24, GOLD, PAPER)
    for y in (-50, 50):
        yield mirrored(flower((25, y), 10, PAPER, GOLD))


def blank() -> Shape:
    return rect(OUTLINE, CARD, RADIUS, stroke=EDGE, width=0.8, shadow=2)
