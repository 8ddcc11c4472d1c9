"""The ladder of hands: who stands on which rung, and which is the one to beat."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from truhla.core.events import Faces
from truhla.games.dice.common.scenes.cloth import PRINTED, printed
from truhla.games.dice.holding.scenes.crests import EMBLEM
from truhla.games.dice.holding.scenes.frames import TOP, Frame
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, BOARD, CARD, HIGHLIGHT, INK, darker, mix
from truhla.scenes.props.seats import badge
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, TextStyle, circle, linear, polygon, rect, text

_SIDE = 10
"""The width of the frame's sides. The seats that stand on a rung perch on the right one."""
_TALLEST_RUNG = 62
_ROOMY_RUNG = 38


class Rung(NamedTuple):
    faces: Faces
    name: str
    emblem: Art | None = None


def draw_ladder(
    scene: Scene,
    box: Box,
    frame: Frame,
    rungs: tuple[Rung, ...],
    lit: Collection[int],
    to_beat: int | None,
    climbers: Mapping[int, Sequence[int]],
) -> None:
    """Rungs are counted from the top. `climbers` has the looks of the seats on each."""
    planks = _planks(box, len(rungs))
    scene.put("ladder", _woodwork(box, frame, len(rungs)), ORIGIN, layer=-1)
    lights = [rect(planks[nth], mix(CARD, HIGHLIGHT, 0.8), 5) for nth in lit]
    scene.draw("ladder-lights", box, lights, layer=-0.8)
    scene.put("ladder-words", _lettering(box, rungs), ORIGIN, layer=-0.6)
    marks = list(_pointer(planks[to_beat])) if to_beat is not None else []
    for nth, looks in climbers.items():
        marks += _climbers(planks[nth], looks)
    scene.draw("ladder-marks", box.inset(-6), marks)


def _planks(box: Box, count: int) -> list[Box]:
    cells = box.inset(_SIDE, 0).cut_top(TOP)[1].cut_bottom(6)[1].rows(count)
    return [
        it.centre.box(it.width, min(_TALLEST_RUNG, max(it.height * 0.82, min(26, it.height - 2))))
        for it in cells
    ]


@lru_cache(maxsize=8)
def _woodwork(box: Box, frame: Frame, count: int) -> Art:
    planks = _planks(box, count)
    shapes = list(frame(box, planks))
    for plank in planks:
        shapes.append(rect(plank.shifted(dy=1.5), darker(BOARD, 0.35), 5, shadow=2))
        shapes.append(rect(plank, linear(plank.at(0, 0), plank.at(0, 1), CARD, BOARD), 5))
    return sketch(box, shapes)


@lru_cache(maxsize=8)
def _lettering(box: Box, rungs: tuple[Rung, ...]) -> Art:
    longest = max(len(rung.faces) for rung in rungs)
    shapes: list[Shape] = []
    for rung, plank in zip(rungs, _planks(box, len(rungs)), strict=True):
        room = plank.inset(7, 2)
        two_rows = rung.emblem is not None and plank.height >= _ROOMY_RUNG
        if rung.emblem:
            side, room = room.cut_left(min(room.height, 46 if two_rows else 28), 4)
            shapes.append(rung.emblem.placed(side.centre, side.width / EMBLEM))
        if two_rows:
            dice, words = room.cut_top(room.height * 0.54)
            pitch = min(dice.height, dice.width / longest, 24)
        else:
            share = 0.44 if rung.emblem else 0.63
            pitch = min(room.height * 0.86, 25, room.width * share / longest)
            dice, words = room.cut_left(pitch * len(rung.faces), 5)
        first = Point(dice.x + pitch * len(rung.faces) / 2, dice.centre.y)
        shapes.append(printed(rung.faces).placed(first, pitch / PRINTED))
        style: TextStyle = {"font": "display", "fit": words.width, "align": "left"}
        if rung.emblem:
            size, lines = (13.5, 1) if two_rows else (11.5, 2)
            shapes.append(text(rung.name, words.at(0, 0.5), size, INK, **style | {"lines": lines}))
        else:
            size, end = min(17, plank.height * 0.5), words.at(1, 0.5).shifted(-2)
            shapes.append(text(rung.name, end, size, INK, **style | {"align": "right"}))
    return sketch(box, shapes)


def _pointer(plank: Box) -> Iterator[Shape]:
    yield rect(plank, radius=5, stroke=ACCENT, width=3)
    tip = plank.at(0, 0.5).shifted(8)
    yield polygon([tip, tip.shifted(-13, -8), tip.shifted(-13, 8)], ACCENT, stroke=CARD, width=1.2)


def _climbers(plank: Box, looks: Sequence[int]) -> Iterator[Shape]:
    """The marks of the seats on a rung. They perch on its right end, in two files if many."""
    files = 1 if len(looks) <= max(2, plank.height // 16) else 2
    perch = plank.at(1, 0.5).shifted(5).box(22, plank.height + 2)
    cells = perch.grid(files, ceil(len(looks) / files))
    radius = max(5, min(8.5, cells[0].height / 2, cells[0].width / 2))
    for look, cell in zip(looks, cells, strict=False):
        spot = cell.centre
        yield circle(spot, radius + 1.2, CARD, shadow=1.5)
        yield badge(look, spot, radius)
