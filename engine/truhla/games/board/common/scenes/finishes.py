"""What a chequered board is made of. Each game on it has a board of its own."""

from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import darker, faded, lighter, mix
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, circle, group, linear, outline, path, rect


class Finish(NamedTuple):
    light: tuple[str, str]
    dark: tuple[str, str]
    """Each square's colour lies between the two."""
    frame: tuple[str, str, str]
    material: Literal["wood", "mosaic", "stone", "cloth", "lawn", "tiles"] = "wood"
    motif: str = ""
    """A path, within a circle of radius 10, that is repeated in gold round the frame."""
    last_move: str = "#6f9f6a"
    """The colour that marks the last move. Yellow is kept for what can be touched."""
    lettering: str = "#e9cf98"


WALNUT = Finish(("#f3e2b6", "#e8d09a"), ("#a0673a", "#8a542c"), ("#54301a", "#3a1f0e", "#472713"))


def inlaid_square(finish: Finish, box: Box, random: Random, *, dark: bool) -> Shape:
    """One square of the board. As in real inlay, the grain of the two materials runs crosswise."""
    pale, deep = finish.dark if dark else finish.light
    square, half = ORIGIN.box(box.width), box.width / 2
    tones = (mix(pale, deep, random.random()) for _ in range(3))
    ground = rect(square, linear((0, -half), (0, half), *tones))
    figure = _FIGURES[finish.material](half, deep, random, 1 if dark else 0.6)
    return group([ground, *figure], box.centre, turn=90 if dark else 0, clip=outline(square))


def grain(half: float, colour: str, random: Random, strength: float) -> Iterator[Shape]:
    """Wood grain across a square that reaches `half` from the origin."""
    for _ in range(round(half / 4.5)):
        y, bend, drift = random.uniform(-half, half), random.uniform(-5, 5), random.uniform(-3, 3)
        fibre = f"M{-half} {y:.1f}q{half} {bend:.1f} {2 * half} {drift:.1f}"
        ink = faded(darker(colour, 0.45), random.uniform(0.05, 0.16) * strength)
        yield path(fibre, stroke=ink, width=round(random.uniform(0.6, 2), 1))


def _tesserae(half: float, colour: str, random: Random, strength: float) -> Iterator[Shape]:
    stones = ORIGIN.box(2 * half).grid(5, 5)
    for tone in (lighter(colour, 0.3), darker(colour, 0.14)):
        yield path("".join(map(outline, random.sample(stones, 5))), faded(tone, 0.6))
    joints = "".join(
        f"M{-half} {at}H{half}M{at} {-half}V{half}" for at in (it.x for it in stones[:5])
    )
    yield path(joints, stroke=faded(darker(colour, 0.5), 0.35 * strength), width=1.4)


def _grass(half: float, colour: str, random: Random, strength: float) -> Iterator[Shape]:
    """Grass mown in stripes, with a daisy now and then where no man stands."""
    yield path(
        f"M{-half} {-half / 2}H{half}M{-half} {half / 2}H{half}", stroke="#ffffff14", width=20
    )
    spots = [(random.randint(-28, 28), random.randint(-28, 28)) for _ in range(5)]
    tufts = "".join(f"M{x} {y}l-3-6m3 6l3-7" for x, y in spots)
    yield path(tufts, stroke=faded(darker(colour, 0.4), 0.3), width=1.4)
    if strength < 1 and random.random() < 0.4:
        yield circle(spots[0], 4, stroke="#ffffff", width=4, dash=(0.1, 4.1))
        yield circle(spots[0], 2.4, "#f0b52b")


def _faience(half: float, colour: str, _random: Random, strength: float) -> Iterator[Shape]:
    """A painted tile. Four tiles' corners make a ring, and a pale tile has a rosette."""
    blue = faded(lighter(colour, 0.6) if strength == 1 else "#3f66b0", 0.4)
    corners = (ORIGIN.box(2 * half).at(x, y) for x in (0, 1) for y in (0, 1))
    yield from (circle(it, 15, stroke=blue, width=3) for it in corners)
    if strength < 1:
        yield flower(ORIGIN, 19, blue, blue)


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


_FIGURES = {
    "wood": grain,
    "mosaic": _tesserae,
    "lawn": _grass,
    "tiles": _faience,
    "stone": _pits,
    "cloth": _weave,
}
