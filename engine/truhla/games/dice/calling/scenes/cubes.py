"""Dice seen from a corner, with the sides that a real die would show there."""

from collections.abc import Iterator

from truhla.core.chance import underside
from truhla.scenes.art import art
from truhla.scenes.geometry import Point
from truhla.scenes.palette import ACCENT, INK
from truhla.scenes.props.dice import PIPS
from truhla.scenes.shapes import XY, Shape, path, polygon

HALF_WIDTH = 40
STOREY = 46
"""The height of a side, and so from one die of a tower to the next."""
DEPTH = 40
"""The depth of the top face, from its front corner to its back."""

_ROUND_A_CORNER = {1: (2, 3, 5, 4), 2: (3, 1, 4, 6), 3: (1, 2, 6, 5)}
"""The sides from left to right under each top, on a die whose 1, 2 and 3 run anticlockwise."""
_WORN = 0.1
"""A thick stroke this far inside a face rounds its corners."""
_PIP = 0.095
_KAPPA = 0.5523


def sides(top: int, quarter_turns: int) -> tuple[int, int]:
    """The left and the right side that face the viewer."""
    around = _ROUND_A_CORNER.get(top) or _ROUND_A_CORNER[underside(top)][::-1]
    return around[quarter_turns % 4], around[(quarter_turns + 1) % 4]


@art(2 * HALF_WIDTH + 4, STOREY + DEPTH + 4, centre=(0, (STOREY - DEPTH) / 2))
def cube(top: int, quarter_turns: int) -> Iterator[Shape]:
    """A die seen from a corner. The origin is the front corner of its top face."""
    left, right = sides(top, quarter_turns)
    to_left, to_right, down = (-HALF_WIDTH, -DEPTH / 2), (HALF_WIDTH, -DEPTH / 2), (0, STOREY)
    edge = [(0, -DEPTH), to_right, (HALF_WIDTH, STOREY - DEPTH / 2), down]
    rim = [*edge, (-HALF_WIDTH, STOREY - DEPTH / 2), to_left]
    yield polygon(rim, "#c9b78f", stroke="#7d6a45", width=1.6)
    yield from _face(left, to_left, down, "#f1e6cb")
    yield from _face(right, to_right, down, "#d8c8a2")
    yield from _face(top, to_left, to_right, "#fffdf6")


def _face(face: int, across: XY, down: XY, colour: str) -> Iterator[Shape]:
    def at(u: float, v: float) -> Point:
        return Point(across[0] * u + down[0] * v, across[1] * u + down[1] * v)

    corners = ((_WORN, _WORN), (1 - _WORN, _WORN), (1 - _WORN, 1 - _WORN), (_WORN, 1 - _WORN))
    yield polygon([at(*it) for it in corners], colour, stroke=colour, width=6)
    radius = _PIP * (1.4 if face == 1 else 1)
    for column, row in PIPS[face]:
        u, v = 0.5 + 0.26 * column, 0.5 + 0.26 * row
        outline = "M{:.1f} {:.1f}".format(*at(u + radius, v))
        for quarter in range(0, 360, 90):
            arc = (Point(*it).turned(quarter) for it in ((1, _KAPPA), (_KAPPA, 1), (0, 1)))
            points = (at(u + radius * it.x, v + radius * it.y) for it in arc)
            outline += "C" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)
        yield path(outline, ACCENT if face == 1 else INK)
