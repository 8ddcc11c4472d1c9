"""What a chequered board is made of. Each game on it has a board of its own."""

from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import darker, faded, lighter, mix
from truhla.scenes.shapes import Shape, circle, group, linear, outline, path, rect


class Finish(NamedTuple):
    light: tuple[str, str]
    dark: tuple[str, str]
    """Each square's colour lies between the two."""
    frame: tuple[str, str, str]
    material: Literal["wood", "marble", "stone", "cloth"] = "wood"
    motif: str = ""
    """A path, within a circle of radius 10, that is repeated in gold round the frame."""
    last_move: str = "#6f9f6a"
    """Yellow is kept for what can be touched."""
    lettering: str = "#e9cf98"


WALNUT = Finish(("#f3e2b6", "#e8d09a"), ("#a0673a", "#8a542c"), ("#54301a", "#3a1f0e", "#472713"))


def inlaid_square(finish: Finish, box: Box, random: Random, *, dark: bool) -> Shape:
    """As in real inlay, the grain of the two materials runs crosswise."""
    pale, deep = finish.dark if dark else finish.light
    square, half = ORIGIN.box(box.width), box.width / 2
    tones = (mix(pale, deep, random.random()) for _ in range(3))
    ground = rect(square, linear((0, -half), (0, half), *tones))
    figure = _FIGURES[finish.material](half, deep, random, 1 if dark else 0.6)
    return group([ground, *figure], box.centre, turn=90 if dark else 0, clip=outline(square))


def grain(half: float, colour: str, random: Random, strength: float) -> Iterator[Shape]:
    """Across a square of wood that reaches `half` from the origin."""
    for _ in range(round(half / 4.5)):
        y, bend, drift = random.uniform(-half, half), random.uniform(-5, 5), random.uniform(-3, 3)
        fibre = f"M{-half} {y:.1f}q{half} {bend:.1f} {2 * half} {drift:.1f}"
        ink = faded(darker(colour, 0.45), random.uniform(0.05, 0.16) * strength)
        yield path(fibre, stroke=ink, width=round(random.uniform(0.6, 2), 1))


def _veins(half: float, colour: str, random: Random, strength: float) -> Iterator[Shape]:
    ink = lighter(colour, 0.7) if strength == 1 else darker(colour, 0.4)
    for _ in range(4):
        turns = (f"l{random.uniform(8, 24):.0f} {random.uniform(-6, 16):.0f}" for _ in range(7))
        vein = f"M{-half} {random.uniform(-2 * half, half):.0f}" + "".join(turns)
        alpha, width = random.uniform(0.08, 0.24), round(random.uniform(0.6, 2.2), 1)
        yield path(vein, stroke=faded(ink, alpha), width=width)


def _pits(half: float, colour: str, random: Random, strength: float) -> Iterator[Shape]:
    for _ in range(9):
        spot = random.uniform(-half, half), random.uniform(-half, half)
        yield circle(spot, random.uniform(0.7, 2), faded(darker(colour, 0.5), 0.2 * strength))
    yield rect(ORIGIN.box(2 * half), radius=6, stroke=faded(darker(colour, 0.5), 0.3), width=3)


def _weave(half: float, colour: str, _random: Random, strength: float) -> Iterator[Shape]:
    threads = "".join(
        f"M{-half} {at}H{half}M{at} {-half}V{half}" for at in range(4 - int(half), int(half), 8)
    )
    yield path(threads, stroke=faded(darker(colour, 0.4), 0.13 * strength), width=1.6)
    yield rect(
        ORIGIN.box(2 * half - 9), stroke=faded(lighter(colour, 0.6), 0.5), width=1.4, dash=(5, 5)
    )


_FIGURES = {"wood": grain, "marble": _veins, "stone": _pits, "cloth": _weave}
