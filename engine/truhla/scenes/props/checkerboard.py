"""The inlaid 8×8 board, where its squares lie, and the marks that are laid on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from truhla.rules.squares import DARK, FILES, NAMES, SIZE, file_of, rank_of
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import GOLD, HIGHLIGHT, darker, faded, mix
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.stones import STONE
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, line, linear, outline, path, rect, text

SQUARE = 80
FRAME = 30
SIDE = SIZE * SQUARE + 2 * FRAME
"""These three are in the units of the board's art."""

LAST_MOVE = "#6f9f6a"
"""Yellow is kept for what can be touched."""

_MAPLE = ("#f3e2b6", "#e8d09a")
_WALNUT = ("#a0673a", "#8a542c")
_FRAME = ("#54301a", "#3a1f0e", "#472713")
_LETTERING = "#e9cf98"
_STONE_SHARE = 0.82
"""How much of a square's width a man covers."""


@dataclass(frozen=True, slots=True)
class Checkerboard:
    """The board as it lies in a scene. White is at the bottom, unless it is flipped."""

    box: Box
    flipped: bool = False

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

    def lay(self, scene: Scene) -> None:
        scene.put("board", _board(flipped=self.flipped), self.box.centre, self.scale)

    def tint(
        self, scene: Scene, key: str, square: int, colour: str, when: str | None = None
    ) -> Sprite:
        return scene.put(key, _tint(colour), self.centre(square), self.scale, layer=1, when=when)

    def halo(self, scene: Scene, key: str, square: int) -> Sprite:
        """Show that the piece there can be picked up. A glow alone is lost on pale wood."""
        return scene.put(key, _halo(), self.centre(square), self.scale, layer=1.3)

    def beckon(self, scene: Scene, key: str, square: int, when: str | None = None) -> Sprite:
        """Show that a piece may go there."""
        spot = self.centre(square)
        return scene.put(key, _landing(), spot, self.scale, layer=1.2, glow=True, when=when)

    def ring(
        self, scene: Scene, key: str, square: int, colour: str, when: str | None = None
    ) -> Sprite:
        """Single out the piece that stands there."""
        return scene.put(key, _ring(colour), self.centre(square), self.scale, layer=1.2, when=when)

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
def _board(*, flipped: bool) -> Iterator[Shape]:
    whole = ORIGIN.box(SIDE)
    field = whole.inset(FRAME)
    yield rect(whole.shifted(dy=6), darker(_FRAME[1], 0.55), 16, shadow=7)
    yield rect(whole, linear((whole.x, whole.y), (whole.right, whole.bottom), *_FRAME), 16)
    yield rect(whole.inset(1.2), radius=15, stroke="#c58f5566", width=2)
    geometry, random = Checkerboard(whole, flipped), Random(1)
    yield rect(field, _WALNUT[1])
    for square in NAMES:
        yield _veneer(geometry.centre(square), random, dark=bool(DARK >> square & 1))
    yield rect(field, radius=1, stroke=darker(_FRAME[1], 0.5), width=2)
    yield rect(field.inset(-2), radius=2, stroke=GOLD, width=1.8)
    edge = (SIDE - FRAME) / 2 + 1
    for index, letter in enumerate(FILES):
        along = (index - (SIZE - 1) / 2) * (-SQUARE if flipped else SQUARE)
        for side in (-edge, edge):
            yield text(letter, (along, side - 1), 21, _LETTERING, font="display", alpha=0.8)
            yield text(str(index + 1), (side, -along), 21, _LETTERING, font="display", alpha=0.8)
    for turn in range(0, 360, 90):
        yield flower(Point(edge - 1, edge - 1).turned(turn), 10, GOLD, "#d9604f")


def _veneer(centre: Point, random: Random, *, dark: bool) -> Shape:
    """One square. As in real inlay, the grain of the two woods runs crosswise."""
    pale, deep = _WALNUT if dark else _MAPLE
    box, half = ORIGIN.box(SQUARE), SQUARE / 2
    tones = (mix(pale, deep, random.random()) for _ in range(3))
    shapes = [rect(box, linear((0, -half), (0, half), *tones))]
    for _ in range(9):
        y, bend, drift = random.uniform(-half, half), random.uniform(-5, 5), random.uniform(-3, 3)
        grain = f"M{-half} {y:.1f}q{half} {bend:.1f} {SQUARE} {drift:.1f}"
        ink = faded(darker(deep, 0.45), random.uniform(0.05, 0.16) * (1 if dark else 0.6))
        shapes.append(path(grain, stroke=ink, width=round(random.uniform(0.6, 2), 1)))
    return group(shapes, centre, turn=90 if dark else 0, clip=outline(box))


@art(SQUARE, SQUARE)
def _tint(colour: str) -> Iterator[Shape]:
    yield rect(ORIGIN.box(SQUARE), faded(colour, 0.55))


@art(SQUARE, SQUARE)
def _halo() -> Iterator[Shape]:
    yield circle(ORIGIN, SQUARE * 0.485, "#ffc21f")


@art(SQUARE * 0.7, SQUARE * 0.7)
def _landing() -> Iterator[Shape]:
    yield circle(ORIGIN, SQUARE * 0.29, faded(HIGHLIGHT, 0.35), stroke=HIGHLIGHT, width=4.5)
    yield circle(ORIGIN, SQUARE * 0.09, "#fff6d6")


@art(SQUARE, SQUARE)
def _ring(colour: str) -> Iterator[Shape]:
    yield rect(ORIGIN.box(SQUARE - 4), faded(colour, 0.6), 8, stroke=colour, width=4)
