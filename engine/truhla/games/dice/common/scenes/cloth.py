"""A tray lined in a game's own colour, the notices written on it, and dice that are printed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from truhla.core.events import Faces
from truhla.games.dice.common.scenes.tray import GAP, RIM, felt
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import HIGHLIGHT, PAPER, darker, lighter
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Paint, Shape, group, outline, radial, rect, text

Pattern = Callable[[Box], Iterable[Shape]]

PRINTED = 20
"""The distance from one printed die to the next, at scale 1."""


def lay_cloth(scene: Scene, box: Box, colour: str, pattern: Pattern | None = None) -> Box:
    """Lay a tray lined in the colour, and return the room inside its rim."""
    scene.put("cloth", _cloth(box, colour, pattern), ORIGIN, layer=-1)
    return box.inset(RIM + GAP)


@lru_cache(maxsize=8)
def _cloth(box: Box, colour: str, pattern: Pattern | None) -> Art:
    inside, radius = box.inset(RIM), RIM * 2
    shapes = [*felt(box), rect(inside, dyed(box, colour), radius)]
    if pattern:
        shapes.append(group(pattern(inside), clip=outline(inside, radius)))
    shapes.append(rect(inside.inset(1.5), radius=radius - 1.5, stroke="#00000030", width=3))
    return sketch(box, shapes)


def dyed(box: Box, colour: str) -> Paint:
    reach = max(box.width, box.height) * 0.68
    return radial(box.centre, reach, lighter(colour, 0.09), colour, darker(colour, 0.22))


def lay_ground(scene: Scene, colour: str, pattern: Pattern | None = None) -> None:
    """The background of a tile."""
    box = scene.box
    shapes = [
        rect(box, dyed(box, colour)),
        group(pattern(box) if pattern else (), clip=outline(box)),
    ]
    scene.draw("ground", box, shapes)


def strew(scene: Scene, scale: float, *dice: tuple[int, float, float, float]) -> None:
    """Dice in a picture: each one's face, x, y and angle."""
    for face, x, y, turn in dice:
        scene.put(f"die-{x}-{y}", die(face), Point(x, y), scale, turn)


def captioned(scene: Scene, heading: str, moral: str) -> None:
    """The lines above and below a diagram."""
    box = scene.box
    shapes = [
        text(heading, box.at(0.5, 0.14), 18, PAPER, font="display", fit=box.width - 50),
        text(moral, box.at(0.5, 0.87), 17, HIGHLIGHT, font="display", fit=box.width - 50),
    ]
    scene.draw("captions", box, shapes, layer=5)


def notice(scene: Scene, key: str, box: Box, lines: Sequence[str]) -> None:
    """One or two lines on a flat strip, which is not taken for a button. The last one is lit."""
    if not lines:
        return
    shapes, size = [rect(box, "#00000038", 13)], 17 if len(lines) == 1 else 14
    for nth, row in enumerate(box.inset(8, 4).rows(len(lines))):
        ink = HIGHLIGHT if nth == len(lines) - 1 else PAPER
        shapes.append(text(lines[nth], row.centre, size, ink, font="display", fit=row.width))
        scene.describe(lines[nth])
    scene.draw(key, box, shapes, layer=1)


@art(6 * PRINTED, PRINTED)
def printed(faces: Faces) -> Iterator[Shape]:
    """A centred row of up to six small dice, with an edge that shows on paper."""
    for nth, face in enumerate(faces):
        spot = Point(PRINTED * (nth - (len(faces) - 1) / 2), 0)
        yield rect(spot.box(PRINTED - 1), "#8f7c55", 4.4)
        yield die(face, flat=True).placed(spot, (PRINTED - 2.6) / DIE)
