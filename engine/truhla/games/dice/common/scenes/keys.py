"""Naming a face or a number, by tapping it."""

from collections.abc import Mapping
from math import ceil

from truhla.scenes.geometry import Box
from truhla.scenes.palette import CARD, INK, darker
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import rect, text
from truhla.scenes.taps import Does
from truhla.text import Texts, number

_ = Texts(__name__)

_LARGEST_KEY = 64


def key_boxes(box: Box, count: int) -> list[Box]:
    """Square cells in reading order, as large as fit, in centred rows."""

    def pitch_of(rows: int) -> float:
        return min(_LARGEST_KEY, box.width / ceil(count / rows), box.height / rows)

    rows = max(range(1, count + 1), key=pitch_of)
    pitch, across = pitch_of(rows), ceil(count / rows)
    cells = []
    for row, strip in enumerate(box.centre.box(box.width, rows * pitch).rows(rows)):
        if (here := min(across, count - row * across)) > 0:
            cells += strip.centre.box(here * pitch, pitch).columns(here)
    return cells


def face_keys(scene: Scene, box: Box, choices: Mapping[int, Does]) -> None:
    for (face, does), cell in zip(choices.items(), key_boxes(box, len(choices)), strict=True):
        scene.put(
            f"face-{face}", die(face), cell.centre, cell.width * 0.8 / DIE, layer=5, glow=True
        )
        scene.target(f"face-{face}", cell, _("Name the {n}", n=face), does)


def number_keys(scene: Scene, box: Box, choices: Mapping[int, Does]) -> None:
    for (value, does), cell in zip(choices.items(), key_boxes(box, len(choices)), strict=True):
        top = cell.inset(cell.width * 0.07).shifted(dy=-1)
        shapes = [
            rect(top.shifted(dy=3), darker(CARD, 0.3), 10, shadow=2),
            rect(top, CARD, 10),
            text(number(value), top.centre, top.height * 0.5, INK, font="display", fit=top.width),
        ]
        scene.draw(f"number-{value}", cell, shapes, layer=5)
        scene.target(f"number-{value}", cell, _("Name the {n}", n=value), does)
