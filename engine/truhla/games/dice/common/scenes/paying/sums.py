"""A throw laid out as the sum that it makes, such as (5 + 3) × 4 = 32."""

from collections.abc import Iterator
from typing import NamedTuple

from truhla.core.events import Faces
from truhla.games.dice.common.scenes.signs import written
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import HIGHLIGHT, PAPER
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, rect, text

_LARGEST_DIE = 62
_WIDTHS = {"#": 1.1, "(": 0.24, ")": 0.24, " ": 0.16, "?": 1.1}
"""Each sign's width, measured in dice. Any other sign is _SIGN wide."""
_SIGN = 0.46
_TILTS = (-5, 4, -2)


class Sum(NamedTuple):
    pattern: str
    """`#` stands for a die, `?` for the result, and anything else for itself."""
    faces: Faces
    """Those thrown so far."""
    result: int | None = None


class Laid(NamedTuple):
    dice: list[Sprite]
    result: Sprite | None


def added_up(faces: Faces, dice: int) -> Sum:
    """So many dice joined by plus signs, with the total of those thrown so far."""
    return Sum("+".join("#" * dice) + "=?", faces, sum(faces) or None)


def lay_sum(scene: Scene, box: Box, it: Sum, throw: int = 0) -> Laid:
    widths = [_WIDTHS.get(sign, _SIGN) for sign in it.pattern]
    size = min(_LARGEST_DIE, (box.width - 8) / sum(widths), box.height * 0.84)
    left, scale = box.centre.x - size * sum(widths) / 2, size / DIE
    dice: list[Sprite] = []
    result = None
    for index, (sign, width) in enumerate(zip(it.pattern, widths, strict=True)):
        spot = box.centre._replace(x=left + size * (sum(widths[:index]) + width / 2))
        if sign == "#":
            if (nth := len(dice)) < len(it.faces):
                face = die(it.faces[nth])
                dice.append(scene.put(f"die-{nth}", face, spot, scale, _TILTS[nth], layer=2))
            else:
                scene.put(f"slot-{index}", _slot(), spot, scale, layer=1)
        elif sign != "?":
            scene.put(f"sign-{index}", _sign(written(sign)), spot, scale, layer=1)
        elif it.result is not None:
            result = scene.put(f"result-{throw}", _result(it.result), spot, scale, layer=2)
    return Laid(dice, result)


@art(DIE, DIE)
def _slot() -> Iterator[Shape]:
    yield rect(ORIGIN.box(DIE - 8), "#00000024", 11, stroke="#ffffff40", width=1.6, dash=(4, 6))


@art(30, DIE)
def _sign(sign: str) -> Iterator[Shape]:
    yield text(sign, ORIGIN, 52 if sign in "()" else 36, PAPER, font="body")


@art(DIE + 8, DIE)
def _result(value: int) -> Iterator[Shape]:
    yield text(str(value), ORIGIN, 50, HIGHLIGHT, font="display", fit=DIE + 6)
