"""Dice, the leather cup, and how dice tumble."""

from collections.abc import Iterator
from math import atan2, ceil, copysign, degrees, dist, sqrt
from random import Random

from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite, Track
from truhla.scenes.palette import ACCENT, GOLD, INK
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene, Sound
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, radial, rect

DIE = 60
"""The side of a die at scale 1."""
CUP = (84, 116)
TUMBLE_MS = 720
_NEXT_DIE_MS = 60
_KNOCKS: tuple[tuple[Sound, float], ...] = (("hop", 0.26), ("die", 0.5))
"""When a die hits the table, as `web/src/painter/flight.js` has it. The second sound dies away."""
_POUR_MS = 440
_TIPPED = (60, 130)
"""The least and the most that the cup is tipped, in degrees."""
_MOUTH = 44
"""How far the cup's mouth is from its middle."""

_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


@art(DIE, DIE + 4, centre=(0, 2))
def die(face: int, *, flat: bool = False) -> Iterator[Shape]:
    """A die, which the painter draws as a solid. A `flat` one is printed on paper."""
    if not flat:
        yield {"die": face}
        return
    top = ORIGIN.box(DIE)
    yield rect(top, linear((-26, -30), (26, 30), "#fffefa", "#f8f0de", "#ebdfc3"), 12)
    yield rect(top.inset(0.5), radius=11.5, stroke="#b9a67c66", width=1)
    colour, radius = (ACCENT, 7.4) if face == 1 else (INK, 5.5)
    for across, down in PIPS[face]:
        x, y = across * 15.5, down * 15.5
        yield circle((x, y + 0.7), radius + 0.2, "#ffffffcc")
        yield circle((x, y), radius, colour)


@art(*CUP)
def cup() -> Iterator[Shape]:
    body = "M-40-44L-32 47C-30 59 30 59 32 47L40-44Z"
    leather = linear((-40, 0), (40, 0), "#5a2f16", "#99572b", "#83481f", "#5a2f16", "#3c1d0c")
    yield path(body, leather, shadow=4)
    for seam in ("M-37.5-24C-24-11 24-11 37.5-24", "M-32.5 36C-22 47 22 47 32.5 36"):
        yield path(seam, stroke="#ecc891", width=1.5, dash=(4, 4))
    yield flower((0, 13), 16, GOLD, "#f1d9a7")
    hollow = radial((0, -38), 40, "#140803", "#341a0b")
    yield ellipse((0, -44), 40, 11.5, hollow, stroke="#b8763c", width=4)
    yield group([path("M-30-51C-16-56 8-56 22-53", stroke="#e3ab6c", width=1.2)], alpha=0.8)


def scatter(box: Box, count: int, size: float, throw: int) -> list[tuple[Point, float]]:
    """Where dice of that size come to rest, and at what angle. They never touch."""
    random = Random(throw)
    room = size * 1.3  # a die standing on its corner
    columns = max(1, min(int(box.width // room), ceil(sqrt(count * box.width / box.height))))
    cells = box.grid(columns, ceil(count / columns)) if count else []
    spots = []
    for cell in random.sample(cells, count):
        free = cell.centre.box(max(0, cell.width - room), max(0, cell.height - room))
        spots.append((free.at(random.random(), random.random()), random.uniform(-24, 24)))
    return spots


def tumble(scene: Scene, dice: list[Sprite], source: Point, throw: int) -> None:
    """Pour the dice from the source to where they were put, and move the clock past it.

    Those with furthest to go leave first, so that few have to get past one that already lies.
    """
    start = scene.clock
    for nth, sprite in enumerate(sorted(dice, key=lambda it: -dist(it.at, source))):
        track = sprite.starts(start + _NEXT_DIE_MS * nth, at=source, alpha=0, art=sprite.art)
        _roll(scene, track, throw * len(dice) + nth)


def toss(scene: Scene, sprite: Sprite, throw: int) -> None:
    """Throw a die up from where it lay in the scene before, and move the clock past it."""
    _roll(scene, sprite.starts(scene.clock), throw)


def _roll(scene: Scene, track: Track, way: int) -> None:
    for sound, share in _KNOCKS:
        scene.sound(sound, track.time + TUMBLE_MS * share)
    scene.clock = scene.landed = max(scene.clock, track.rolls(TUMBLE_MS, way).time)


def shake(scene: Scene, sprite: Sprite, towards: Point) -> Point:
    """Rattle the cup and tip it towards a point. Returns its mouth, where the dice come out."""
    aim = degrees(atan2(towards.x - sprite.at.x, sprite.at.y - towards.y))
    tipped = copysign(min(max(abs(aim), _TIPPED[0]), _TIPPED[1]), aim)
    track = sprite.starts(scene.clock, alpha=1)
    scene.sound("rattle")
    for swing in (-14, 14, -14):
        track.rattles(75, turn=sprite.turn + swing, at=sprite.at.shifted(swing / 3, -6))
    scene.clock = track.to(130, turn=tipped, at=sprite.at).time
    track.to(_POUR_MS, turn=tipped * 1.08).lands(260)
    return sprite.at.shifted(*Point(0, -_MOUTH * sprite.scale).turned(tipped))
