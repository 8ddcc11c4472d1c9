"""What the faces of the animals and of the opponents are drawn from."""

from truhla.scenes.palette import CARD, INK, darker
from truhla.scenes.shapes import Shape, circle, ellipse, group, mirrored, path


def patch(d: str, colour: str) -> Shape:
    return path(d, colour, stroke=darker(colour, 0.5), width=0.8)


def ball(x: float, y: float, rx: float, ry: float, colour: str) -> Shape:
    return ellipse((x, y), rx, ry, colour, stroke=darker(colour, 0.5), width=0.8)


def stroke(d: str, colour: str = INK, width: float = 0.9) -> Shape:
    return path(d, stroke=colour, width=width)


def eyes(x: float, y: float, radius: float = 1.9) -> Shape:
    glints = (circle((side + 0.6, y - 0.7), radius / 3, CARD) for side in (-x, x))
    return group([mirrored(circle((x, y), radius, INK)), *glints])


def cheeks(x: float, y: float) -> Shape:
    return mirrored(ellipse((x, y), 2.4, 1.6, "#ef6f6f", alpha=0.5))
