"""Killroy's slate: the face over the wall, the podium of prizes, and sums in chalk."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil

from truhla.games.dice.calling.rules.killroy import AIM, NUMBERS, prize
from truhla.games.dice.calling.rules.sums import Sum, joined
from truhla.games.dice.common.scenes.few_chips import chip
from truhla.games.dice.common.scenes.signs import written
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import CARD, HIGHLIGHT, INK, PENCIL, darker, faded
from truhla.scenes.shapes import Shape, circle, group, outline, path, rect, text

SLATE = "#2b3a38"
CHALK = "#f4f1e6"
KILLROY = (110, 76)
SIGN_KEY = 64
_BRICK = (58, 26)


@art(*KILLROY)
def killroy() -> Iterator[Shape]:
    yield path("M-25 6C-27-36 27-36 25 6", SLATE, stroke=CHALK, width=2.6)
    yield path("M-6-6C-12 40 12 40 6-6", SLATE, stroke=CHALK, width=2.6)
    yield path("M0-25C-3-31 1-35 5-35M-6-25l-4-7", stroke=CHALK, width=2)
    for side in (-1, 1):
        yield circle((side * 11, -10), 3, CHALK)
        fingers = f"M{side * 39 - 9} 5c0-9 18-9 18 0v7q-3 4-6 0v-5 5q-3 4-6 0v-5 5q-3 4-6 0Z"
        yield path(fingers, SLATE, stroke=CHALK, width=2)


@lru_cache(maxsize=4)
def wall(box: Box) -> Art:
    """The wall that Killroy peers over, and that the sums are chalked on."""
    shapes = [rect(box, "#3a211b")]
    for row in range(ceil(box.height / _BRICK[1])):
        for nth in range(ceil(box.width / _BRICK[0]) + 1):
            x, y = box.x + _BRICK[0] * (nth - row % 2 / 2), box.y + _BRICK[1] * row
            clay = ("#6e3328", "#62302a", "#773a2b")[(nth * nth + row * 2) % 3]
            shapes.append(rect(Box(x, y, *_BRICK).inset(1), clay, 2))
    foot = outline(box.inset(0, -20).shifted(dy=-20), 18)
    return sketch(box, [group(shapes, clip=foot), rect(box.cut_top(5)[0], "#9a8c7a", shadow=2)])


def steps(box: Box) -> dict[int, Box]:
    """The podium: the three best numbers stand on the other six."""
    upper, lower = box.rows(2, 2)
    best = [it for it in NUMBERS if abs(it - AIM) < 2]
    rest = [it for it in NUMBERS if it not in best]
    cells = [*upper.inset(box.width / 5, 0).columns(3, 2), *lower.columns(6, 2)]
    return dict(sorted(zip(best + rest, cells, strict=True)))


def step(box: Box, number: int, *, offered: bool, called_by: str | None) -> Iterator[Shape]:
    """One step of the podium. `called_by` is the colour of the seat whose call stands on it."""
    if offered:
        yield rect(box, HIGHLIGHT if number == AIM else CARD, 7, shadow=2)
    else:
        yield rect(
            box.inset(0.8),
            darker(called_by, 0.15) if called_by else SLATE,
            7,
            stroke=faded(CHALK, 0.7),
            width=1.4,
        )
    ink = INK if offered else HIGHLIGHT if number == AIM and not called_by else CHALK
    yield text(str(number), box.at(0.5, 0.34), 21, ink, font="display", fit=box.width - 4)
    foot = box.at(0.5, 0.76)
    yield chip().placed(foot.shifted(-9), 0.44)
    yield text(
        str(prize(number)), foot.shifted(6), 13, PENCIL if offered else CHALK, font="display"
    )


@art(SIGN_KEY, SIGN_KEY)
def sign_key(sign: str) -> Iterator[Shape]:
    top = ORIGIN.box(SIGN_KEY - 6).shifted(dy=-2)
    yield rect(top.shifted(dy=4), darker(CARD, 0.3), 14, shadow=2)
    yield rect(top, CARD, 14)
    strokes = {"+": "M-14-2H14M0-16V12", "×": "M-11-13 11 9M11-13-11 9", "−": "M-14-2H14"}
    if sign in ("÷", ":"):
        yield from (circle((0, y), 4, INK) for y in ((-14, 10) if sign == "÷" else (-10, 6)))
    if sign != ":":
        yield path(strokes.get(sign, strokes["−"]), stroke=INK, width=5.5)


def begun(parts: Sequence[str]) -> str:
    """A sum as far as it has been tapped: faces and signs in turn, worked from the left."""
    words = [written(part) for part in parts]
    if len(parts) < 3:
        return " ".join([*words, *"___"][:3])
    if len(parts) == 3:
        so_far = Fraction(*joined((int(parts[0]), 1), parts[1], (int(parts[2]), 1)))
        return f"{' '.join(words)} = {_number(so_far)}"
    return f"({' '.join(words[:3])}) {words[3]} _"


def worked(shown: Sum) -> str:
    (a, b, c), (p, q) = shown.faces, (written(sign) for sign in shown.signs)
    left = f"({a} {p} {b}) {q} {c}" if shown.bracket_first else f"{a} {p} ({b} {q} {c})"
    return f"{left} = {'?' if shown.result is None else _number(shown.result)}"


def _number(value: Fraction) -> str:
    return str(value).replace("-", "−")
