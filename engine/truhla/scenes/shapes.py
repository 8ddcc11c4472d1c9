"""The shapes that the painter can draw: paths, texts and groups of them."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypedDict, Unpack

from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.text import unbroken

Shape = dict[str, Any]
Paint = str | dict[str, Any]
"""A CSS colour, or a gradient."""
XY = tuple[float, float]


class Style(TypedDict, total=False):
    stroke: Paint
    width: float
    """The width of the stroke, whose ends and corners are round."""
    dash: Sequence[float]
    alpha: float
    shadow: float
    """How high above the table it seems to be."""


class TextStyle(TypedDict, total=False):
    font: Literal["display", "body", "bold"]
    """Fraunces for names and scores; otherwise Atkinson, plain (the default) or bold."""
    align: Literal["left", "center", "right"]
    fit: float
    """The widest that it may be. Longer text wraps, then shrinks, and at last is cut short."""
    lines: int
    """How many lines it may wrap onto, centred on its y."""
    hangs: bool
    """Whether the first line is at y instead, and the others below it."""
    alpha: float


def linear(start: XY, end: XY, *colours: str) -> Paint:
    """A gradient through evenly spaced colours."""
    return {"linear": [*start, *end], "colours": colours}


def radial(centre: XY, radius: float, *colours: str) -> Paint:
    return {"radial": [*centre, radius], "colours": colours}


def path(d: str, fill: Paint | None = None, **style: Unpack[Style]) -> Shape:
    """A shape from an SVG path."""
    return {"d": d, **style} if fill is None else {"d": d, "fill": fill, **style}


def rect(box: Box, fill: Paint | None = None, radius: float = 0, **style: Unpack[Style]) -> Shape:
    return path(outline(box, radius), fill, **style)


def circle(centre: XY, radius: float, fill: Paint | None = None, **style: Unpack[Style]) -> Shape:
    return ellipse(centre, radius, radius, fill, **style)


def ellipse(
    centre: XY, rx: float, ry: float, fill: Paint | None = None, **style: Unpack[Style]
) -> Shape:
    x, y = centre
    half = f"a{rx:.2f} {ry:.2f} 0 1 0"
    return path(f"M{x - rx:.2f} {y:.2f}{half} {2 * rx:.2f} 0{half} {-2 * rx:.2f} 0Z", fill, **style)


def line(points: Iterable[XY], **style: Unpack[Style]) -> Shape:
    return path(_through(points), **style)


def polygon(points: Iterable[XY], fill: Paint | None = None, **style: Unpack[Style]) -> Shape:
    return path(_through(points) + "Z", fill, **style)


def text(words: str, at: XY, size: float, fill: Paint, **style: Unpack[TextStyle]) -> Shape:
    """Text, centred on the point unless aligned otherwise. The y is the middle of its capitals."""
    x, y = at
    if style.get("lines", 1) > 1:
        words = unbroken(words)
    return {"text": words, "x": round(x, 2), "y": round(y, 2), "size": size, "fill": fill, **style}


def group(
    shapes: Iterable[Shape],
    at: XY = ORIGIN,
    scale: float = 1,
    turn: float = 0,
    *,
    mirror: bool = False,
    alpha: float = 1,
    clip: str | None = None,
) -> Shape:
    """Shapes moved as one. `clip` is a path in the shapes' own units."""
    placement = [round(at[0], 2), round(at[1], 2), -scale if mirror else scale, scale, turn]
    shape: Shape = {"shapes": list(shapes), "place": placement}
    if alpha != 1:
        shape["alpha"] = alpha
    if clip:
        shape["clip"] = clip
    return shape


def mirrored(*shapes: Shape) -> Shape:
    """The shapes together with their mirror image, left to right about the origin."""
    return group([*shapes, group(shapes, mirror=True)])


def outline(box: Box, radius: float = 0) -> str:
    """The path round a box with rounded corners."""
    r = min(radius, box.width / 2, box.height / 2)
    across, down = box.width - 2 * r, box.height - 2 * r
    if r <= 0:
        return f"M{box.x:.2f} {box.y:.2f}h{across:.2f}v{down:.2f}h{-across:.2f}Z"
    arc, c = f"a{r:.2f} {r:.2f} 0 0 1", f"{r:.2f}"
    return (
        f"M{box.x + r:.2f} {box.y:.2f}h{across:.2f}{arc} {c} {c}v{down:.2f}{arc} -{c} {c}"
        f"h{-across:.2f}{arc} -{c} -{c}v{-down:.2f}{arc} {c} -{c}Z"
    )


def star(centre: XY, radius: float, fill: Paint, points: int = 5, **style: Unpack[Style]) -> Shape:
    tips = (
        Point(0, -radius * (0.45 if i % 2 else 1)).turned(180 * i / points).shifted(*centre)
        for i in range(2 * points)
    )
    return polygon(tips, fill, **style)


def _through(points: Iterable[XY]) -> str:
    return "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in points)
