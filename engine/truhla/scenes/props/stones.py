"""The turned wooden men of draughts, Mill and backgammon, seen from a little in front."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.motion import Track
from truhla.scenes.palette import HIGHLIGHT, darker, faded, lighter
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, radial, star

STONE = 60
"""The width of a man at scale 1."""

_RADIUS, _DEPTH = STONE / 2, STONE * 0.46
"""The radii of a man's face, across and down."""
_THICKNESS = 7
_CROWN = "M-13 7-16-7-7.5-1 0-11 7.5-1 16-7 13 7Q0 10.5-13 7Z"
_PEARLS = ((-16, -8), (0, -12), (16, -8))
_SPARKS = 10


class _Wood(NamedTuple):
    face: str
    gleam: str
    groove: str
    side: str


_WOODS = (
    _Wood(face="#f3e3bd", gleam="#fffcf0", groove="#c3a36c", side="#cdb07a"),
    _Wood(face="#35261e", gleam="#75604f", groove="#120b07", side="#1d130d"),
)
"""Maple for White, ebony for Black."""


def _disc(colour: int, height: float, *, shadow: bool) -> Shape:
    face, gleam, groove, side = _WOODS[colour]
    r, d = _RADIUS, _DEPTH
    rim = f"M{-r} 0v{_THICKNESS}a{r} {d} 0 0 0 {2 * r} 0v{-_THICKNESS}Z"
    turned = linear(
        (-r, 0), (r, 0), darker(side, 0.2), lighter(side, 0.14), side, darker(side, 0.4)
    )
    outline = faded(darker(side, 0.6), 0.6)
    lit, hollow = (
        linear((-r, -d), (r / 2, d), gleam, face, face),
        linear((0, -d), (0, d), groove, face),
    )
    shapes = [
        path(rim, turned, stroke=outline, width=0.9, shadow=3 if shadow else 1),
        ellipse(ORIGIN, r, d, lit, stroke=outline, width=0.7),
        ellipse(ORIGIN, r - 1.3, d - 1.3, stroke=linear((0, -d), (0, d), gleam, face), width=1.2),
        ellipse(ORIGIN, r * 0.74, d * 0.74, hollow, alpha=0.45),
    ]
    for part in (0.74, 0.5):
        shapes += [
            ellipse((0, 1), r * part, d * part, stroke=gleam, width=1.2, alpha=0.85),
            ellipse(ORIGIN, r * part, d * part, stroke=groove, width=1.4),
        ]
    boss = radial((-2, -3), r * 0.36, gleam, face)
    shapes.append(ellipse(ORIGIN, r * 0.24, d * 0.24, boss, stroke=faded(groove, 0.7), width=0.9))
    return group(shapes, (0, -height - _THICKNESS / 2))


@art(STONE + 2, STONE + 6)
def man(colour: int) -> Iterator[Shape]:
    """A man of the colour: 0 is White and 1 is Black."""
    yield _disc(colour, 0, shadow=True)


def painted(colour: int, shapes: Iterable[Shape]) -> Iterator[Shape]:
    """A man with a smooth face, and a picture on it that fits a circle of radius 20."""
    middle = (0, -_THICKNESS / 2)
    yield _disc(colour, 0, shadow=True)
    yield ellipse(middle, _RADIUS * 0.8, _DEPTH * 0.8, _WOODS[colour].face)
    yield group(shapes, middle)


@art(40, 30, centre=(0, -2))
def crown() -> Iterator[Shape]:
    gold = linear((-10, -12), (8, 10), "#ffeea6", "#f0b52b", "#c9861a")
    yield path(_CROWN, gold, stroke="#6e4410", width=1.3, shadow=1)
    yield from (circle(pearl, 2.4, "#ffe58a", stroke="#6e4410", width=1) for pearl in _PEARLS)
    yield circle((0, 2.6), 2.5, "#b8352b")


@art(STONE + 2, STONE + 16, centre=(0, -4))
def king(colour: int) -> Iterator[Shape]:
    """One man on another, as at home, and a crown so that nobody can miss it."""
    top = _THICKNESS - 1
    yield _disc(colour, -2, shadow=True)
    yield _disc(colour, top, shadow=False)
    middle = (0, -top - _THICKNESS / 2)
    yield ellipse(middle, _RADIUS * 0.7, _DEPTH * 0.7, _WOODS[colour].face)
    yield crown().placed((0, middle[1] + 1.5), 1.08)


@art(20, 20)
def _spark() -> Iterator[Shape]:
    yield star(ORIGIN, 10, HIGHLIGHT, points=4, stroke="#b9770f", width=1)


def coronation(scene: Scene, track: Track, royal: Art, spot: Point, scale: float) -> None:
    """A crown comes down on the man that stands at the spot, and sparks fly."""
    head = spot.shifted(dy=-_THICKNESS * scale)
    key = f"crown-{track.sprite.id}"
    falling = scene.put(key, crown(), head, scale, alpha=0, layer=4).starts(
        track.time, at=head.shifted(dy=-STONE * scale * 0.3), scale=scale * 3.4, alpha=0
    )
    falling.to(220, alpha=1).wait(140).to(260, ease="in", at=head, scale=scale)
    crowned = falling.time
    scene.sound("good", crowned)
    track.until(crowned).to(1, art=royal).to(130, scale=scale * 1.25).to(220, scale=scale)
    falling.until(track.time + 100).lands(1)  # a man that was dragged here changes only by then
    for index in range(_SPARKS):
        far = Point(0, STONE * scale * (1.25 if index % 2 else 0.95)).turned(360 * index / _SPARKS)
        spark = scene.put(f"{key}-{index}", _spark(), spot.shifted(*far), scale, alpha=0, layer=4)
        flight = spark.starts(crowned, at=spot, alpha=0).to(1, alpha=1)
        flight.to(330, ease="out", at=spark.at, turn=90).to(220, alpha=0, scale=scale / 3).lands(1)
