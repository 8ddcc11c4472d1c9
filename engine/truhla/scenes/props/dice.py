"""Dice, the leather cup, and how dice tumble."""

from collections.abc import Iterator
from math import ceil, sqrt
from random import Random

from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, GOLD, INK
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, radial, rect

DIE = 60
"""The side of a die at scale 1."""
CUP = (84, 116)
TUMBLE_MS = 620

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
    """A die. A `flat` one is printed on paper, with no side and no shadow."""
    top = ORIGIN.box(DIE)
    if not flat:
        yield rect(top.shifted(dy=4), "#c9b78f", 12, shadow=3)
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
    """Roll the dice from the source to where they were put, and move the clock past it."""
    random = Random(throw)
    start = scene.clock
    for index, sprite in enumerate(dice):
        spin = random.choice((-1, 1)) * random.uniform(380, 520)
        track = sprite.starts(
            start + 25 * index,
            at=source,
            scale=sprite.scale * 0.7,
            turn=sprite.turn - spin,
            alpha=0,
            art=die(random.randint(1, 6)),
        ).to(1, alpha=1)
        # Each bounce is shorter and lower than the last, and turns up another face.
        for way, share, height in ((0.42, 0.2, 0.4), (0.7, 0.2, 0.25), (0.88, 0.2, 0.14)):
            track.to(
                TUMBLE_MS * share,
                arc=DIE * sprite.scale * height,
                ease="even",
                at=source.towards(sprite.at, way),
                scale=sprite.scale * (1.2 - 0.2 * way),
                turn=sprite.turn - spin * (1 - way),
                art=sprite.art if way > 0.8 else die(random.randint(1, 6)),
            )
        scene.sound("die", track.time - TUMBLE_MS * 0.4)
        scene.clock = max(scene.clock, track.lands(TUMBLE_MS * 0.4, ease="out").time)


def shake(scene: Scene, sprite: Sprite, towards: Point) -> Point:
    """Rattle the cup and tip it towards a point. Returns its mouth, where the dice come out."""
    side = 1 if towards.x > sprite.at.x else -1
    track = sprite.starts(scene.clock, alpha=1)
    scene.sound("rattle")
    for swing in (-14, 14, -14):
        track.to(75, turn=sprite.turn + swing, at=sprite.at.shifted(swing / 3, -6))
    scene.clock = track.to(130, turn=side * 95, at=sprite.at).time
    track.wait(220).lands(260)
    return sprite.at.shifted(side * CUP[1] * 0.4 * sprite.scale, 0)
