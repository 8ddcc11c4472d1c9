"""Points and boxes, in a scene's logical units. Y runs down, and angles are clockwise degrees."""

from __future__ import annotations

from math import cos, radians, sin
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float

    def shifted(self, dx: float = 0, dy: float = 0) -> Point:
        return Point(self.x + dx, self.y + dy)

    def towards(self, other: Point, part: float) -> Point:
        return Point(self.x + (other.x - self.x) * part, self.y + (other.y - self.y) * part)

    def turned(self, degrees: float) -> Point:
        """Rotated about the origin."""
        c, s = cos(radians(degrees)), sin(radians(degrees))
        return Point(self.x * c - self.y * s, self.x * s + self.y * c)

    def box(self, width: float, height: float | None = None) -> Box:
        """A box centred here: a square, unless a height is given."""
        height = width if height is None else height
        return Box(self.x - width / 2, self.y - height / 2, width, height)


ORIGIN = Point(0, 0)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point at those fractions of the width and the height."""
        return Point(self.x + self.width * across, self.y + self.height * down)

    def holds(self, point: Point) -> bool:
        return self.x <= point.x <= self.right and self.y <= point.y <= self.bottom

    def inset(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)

    def shifted(self, dx: float = 0, dy: float = 0) -> Box:
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def fit(self, aspect: float = 1) -> Box:
        """The largest centred box whose width is `aspect` times its height."""
        width = min(self.width, self.height * aspect)
        return self.centre.box(width, width / aspect)

    def cut_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """The strip, and what is left. The other three cuts answer in the same order."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + i * (width + gap), self.y, width, self.height) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        height = (self.height - gap * (count - 1)) / count
        return [Box(self.x, self.y + i * (height + gap), self.width, height) for i in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list[Box]:
        """Cells in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]
