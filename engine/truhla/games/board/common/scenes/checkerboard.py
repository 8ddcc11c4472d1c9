"""The inlaid 8×8 board, where its squares lie, and the marks that are laid on them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import atan2, degrees
from random import Random
from typing import ClassVar

from truhla.games.board.common.rules.squares import (
    DARK,
    FILES,
    NAMES,
    SIZE,
    SQUARES,
    file_of,
    rank_of,
)
from truhla.games.board.common.scenes.finishes import WALNUT, Finish, inlaid_square
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import GOLD, HIGHLIGHT, darker, faded
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.stones import STONE
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, line, linear, path, radial, rect, text

SQUARE = 80
FRAME = 30
SIDE = SIZE * SQUARE + 2 * FRAME
"""These three sizes are in the units of the board's art."""

DANGER = "#e0432f"

_AMBER = "#8a5208"
"""The outline of whatever is yellow, which would otherwise be lost on a light square."""
_EDGE = (SIDE - FRAME) / 2 + 1
_STONE_SHARE = 0.82
"""How much of a square's width a man covers."""


@dataclass(frozen=True, slots=True)
class Checkerboard:
    """The board as it lies in a scene. White is at the bottom, unless it is flipped."""

    box: Box
    flipped: bool = False
    finish: Finish = WALNUT

    turn: ClassVar[int] = 0
    rounding: ClassVar[int] = 0
    """The radius of a square's corners, for a board whose places are round."""

    @property
    def squares(self) -> Collection[int]:
        """The squares that the game uses."""
        return NAMES

    @property
    def scale(self) -> float:
        return self.box.width / SIDE

    @property
    def pitch(self) -> float:
        """A square's side."""
        return SQUARE * self.scale

    @property
    def stone_scale(self) -> float:
        return self.pitch * _STONE_SHARE / STONE

    def centre(self, square: int) -> Point:
        step, middle = -self.pitch if self.flipped else self.pitch, (SIZE - 1) / 2
        across, up = file_of(square) - middle, rank_of(square) - middle
        return self.box.centre.shifted(across * step, -up * step)

    def square(self, square: int) -> Box:
        return self.centre(square).box(self.pitch)

    def bearing(self, direction: int) -> int:
        """Where a direction points on the screen, in degrees from straight up."""
        (x, y), (to_x, to_y) = self.centre(SQUARES["d4"]), self.centre(SQUARES["d4"] + direction)
        return round(degrees(atan2(to_x - x, y - to_y)))

    def drawing(self) -> Art:
        return _board(self.finish, flipped=self.flipped)

    def lay(self, scene: Scene) -> None:
        scene.put("board", self.drawing(), self.box.centre, self.scale)

    def cover(
        self, scene: Scene, key: str, square: int, sheet: Art, layer: float, when: str | None = None
    ) -> Sprite:
        """Lay art of a square's size and shape on it."""
        spot = self.centre(square)
        return scene.put(key, sheet, spot, self.scale, self.turn, layer=layer, when=when)

    def tint(
        self, scene: Scene, key: str, square: int, colour: str, when: str | None = None
    ) -> Sprite:
        return self.cover(scene, key, square, _tint(colour, self.rounding), 1, when)

    def halo(self, scene: Scene, key: str, square: int) -> Sprite:
        """Show that the piece there can be picked up. A glow alone is lost on pale wood."""
        return scene.put(key, _halo(), self.centre(square), self.scale, layer=1.3)

    def mark_landing(self, scene: Scene, key: str, square: int, when: str | None = None) -> Sprite:
        """Show that a piece may go there."""
        spot = self.centre(square)
        return scene.put(key, _landing(), spot, self.scale, layer=1.2, glow=True, when=when)

    def ring(
        self, scene: Scene, key: str, square: int, colour: str, when: str | None = None
    ) -> Sprite:
        """Single out the piece that stands there."""
        return self.cover(scene, key, square, _ring(colour, self.rounding), 1.2, when)

    def trail(
        self,
        scene: Scene,
        key: str,
        route: Sequence[int],
        colour: str = HIGHLIGHT,
        when: str | None = None,
    ) -> Sprite:
        """A dotted line along a route."""
        points = [self.centre(square) for square in route]
        xs, ys = [point.x for point in points], [point.y for point in points]
        box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-self.pitch / 8)
        dots = line(points, stroke=colour, width=self.pitch / 12, dash=(0.1, self.pitch / 6))
        return scene.draw(key, box, [dots], layer=1.1, when=when)


@art(SIDE, SIDE + 6, centre=(0, 3))
def _board(finish: Finish, *, flipped: bool) -> Iterator[Shape]:
    yield rect(ORIGIN.box(SIDE).shifted(dy=6), darker(finish.frame[1], 0.55), 16, shadow=7)
    yield from chequers(finish)
    yield from lettering(finish.lettering, flipped=flipped)


def chequers(finish: Finish) -> Iterator[Shape]:
    """The squares in their frame, which look the same from either side."""
    whole = ORIGIN.box(SIDE)
    field = whole.inset(FRAME)
    yield rect(whole, linear((whole.x, whole.y), (whole.right, whole.bottom), *finish.frame), 16)
    yield rect(whole.inset(1.2), radius=15, stroke=faded(finish.lettering, 0.3), width=2)
    geometry, random = Checkerboard(whole), Random(1)
    yield rect(field, finish.dark[1])
    for square in NAMES:
        yield inlaid_square(finish, geometry.square(square), random, dark=bool(DARK >> square & 1))
    yield rect(field, radius=1, stroke=darker(finish.frame[1], 0.5), width=2)
    yield rect(field.inset(-2), radius=2, stroke=GOLD, width=1.8)
    for turn in range(0, 360, 90):
        yield flower(Point(_EDGE - 1, _EDGE - 1).turned(turn), 10, GOLD, "#d9604f")
        for along in range(1, SIZE) if finish.motif else ():
            spot = Point((along - SIZE / 2) * SQUARE, _EDGE).turned(turn)
            yield group([path(finish.motif, GOLD)], spot, 0.9)


def lettering(colour: str, *, flipped: bool, turn: int = 0, size: int = 21) -> Iterator[Shape]:
    """The files and ranks round a board that is turned so far. They stay upright."""
    for index, letter in enumerate(FILES):
        along = (index - (SIZE - 1) / 2) * (-SQUARE if flipped else SQUARE)
        for side in (-_EDGE, _EDGE):
            for name, spot in ((letter, Point(along, side - 1)), (index + 1, Point(side, -along))):
                yield text(str(name), spot.turned(turn), size, colour, font="display", alpha=0.8)


@art(SQUARE, SQUARE)
def _tint(colour: str, rounding: int) -> Iterator[Shape]:
    yield rect(ORIGIN.box(SQUARE), faded(colour, 0.55), rounding)


@art(SQUARE, SQUARE)
def _halo() -> Iterator[Shape]:
    yield circle(ORIGIN, SQUARE * 0.48, "#ffc21f", stroke=faded(_AMBER, 0.5), width=1.5)


@art(SQUARE * 0.7, SQUARE * 0.7)
def _landing() -> Iterator[Shape]:
    """The dot on a square to move to. It is small and plain, so as not to be taken for a piece."""
    yield circle(
        ORIGIN,
        SQUARE * 0.19,
        radial((0, -4), 20, "#fff6d6", HIGHLIGHT, "#ffc21f"),
        stroke=_AMBER,
        width=2.5,
    )


@art(SQUARE, SQUARE)
def _ring(colour: str, rounding: int) -> Iterator[Shape]:
    yield rect(ORIGIN.box(SQUARE - 4), faded(colour, 0.6), rounding or 8, stroke=colour, width=4)
