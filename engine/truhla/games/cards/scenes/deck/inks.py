"""The few inks that the cards are printed with."""

from truhla.scenes.palette import INK
from truhla.scenes.shapes import XY, Shape, circle, group, path

RED = "#cf3429"
BLUE = "#2a66ad"
GREEN = "#3b8c43"
YELLOW = "#f2b82e"
BROWN = "#8a5429"
BLACK = "#2f2a2c"
WHITE = "#fffdf6"
GREY = "#d5d8d9"
SKIN = "#f8d5b0"

KEYLINE = 0.8


def cut(d: str, fill: str) -> Shape:
    """A patch of colour with a woodcut's dark line round it."""
    return path(d, fill, stroke=INK, width=KEYLINE)


def dot(at: XY, radius: float, fill: str) -> Shape:
    return circle(at, radius, fill, stroke=INK, width=KEYLINE)


def stroke(d: str, colour: str = INK, width: float = KEYLINE) -> Shape:
    return path(d, stroke=colour, width=width)


def band(d: str, colour: str, width: float) -> Shape:
    """A thick line with the dark line round it: a sleeve, a staff, a ribbon."""
    return group([stroke(d, INK, width + 2 * KEYLINE), stroke(d, colour, width)])
