"""Strokes on paper, the pencil that draws them, and the rubber that takes them away."""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import dist
from typing import NamedTuple

from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import GOLD, HIGHLIGHT, INK, PENCIL, SEATS, darker, faded, lighter
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import XY, Shape, group, line, linear, path, polygon, rect

FIGURE = (120, 124)
"""The room for what is printed and drawn on a sheet, round the origin."""
WRITING_ANGLE = 32

_SAMPLES = 6
_STROKE_MS = 520
_LONGEST_DRAWING_MS = 1500
_ROUND = 0.5523
"""How far the handles of a Bézier quarter circle reach."""


class Stroke(NamedTuple):
    d: str
    """An SVG path of one M and then only L and C, since the pencil has to follow it."""
    at: XY = ORIGIN
    scale: float = 1
    width: float = 2.7
    graphite: bool = False
    """Whether it is grey, and not in the seat's colour."""


Strokes = tuple[Stroke, ...]


def oval(x: float, y: float, rx: float, ry: float) -> str:
    """Drawn as a hand does, from the top and anticlockwise."""
    a, b = rx * _ROUND, ry * _ROUND
    quarters = (
        (-a, -ry, -rx, -b, -rx, 0),
        (-rx, b, -a, ry, 0, ry),
        (a, ry, rx, b, rx, 0),
        (rx, -b, a, -ry, 0, -ry),
    )
    curves = (" ".join(f"{it + (x, y)[i % 2]:.1f}" for i, it in enumerate(q)) for q in quarters)
    return f"M{x} {y - ry}C" + "C".join(curves)


@lru_cache(maxsize=256)
def course(stroke: Stroke) -> tuple[Point, ...]:
    """The points that the pencil passes through."""
    points: list[Point] = []
    for command, numbers in re.findall(r"([MLC])([^MLC]+)", stroke.d):
        values = [float(it) * stroke.scale for it in numbers.split()]
        given = [
            Point(*stroke.at).shifted(*it) for it in zip(values[::2], values[1::2], strict=True)
        ]
        if command == "M":
            points += given
        else:
            handles = [points[-1], *given]
            points += [_along(handles, (step + 1) / _SAMPLES) for step in range(_SAMPLES)]
    return tuple(points)


def _along(handles: list[Point], part: float) -> Point:
    while len(handles) > 1:
        handles = [it.towards(handles[i + 1], part) for i, it in enumerate(handles[:-1])]
    return handles[0]


def _colour(stroke: Stroke, look: int) -> str:
    return faded(INK, 0.85) if stroke.graphite else darker(SEATS[look].colour, 0.25)


def _shape(stroke: Stroke, colour: str, width: float, dash: tuple[float, ...] = ()) -> Shape:
    dashes = [it / stroke.scale for it in dash]
    drawn = path(stroke.d, stroke=colour, width=width / stroke.scale, dash=dashes)
    return group([drawn], stroke.at, stroke.scale)


@art(*FIGURE)
def dots(strokes: Strokes, fresh: Strokes = ()) -> Iterator[Shape]:
    """What is still to be drawn, and a highlighter under what was drawn last."""
    for stroke in fresh:
        yield _shape(stroke, lighter(HIGHLIGHT, 0.3), stroke.width + 4.5)
    for stroke in strokes:
        yield _shape(stroke, faded(PENCIL, 0.36), 1.1, (1.6, 3))


@art(*FIGURE)
def ink(strokes: Strokes, look: int, so_far: int = 0) -> Iterator[Shape]:
    """With `so_far`, the last stroke has got only to that point of its course."""
    for stroke in strokes[:-1] if so_far else strokes:
        yield _shape(stroke, _colour(stroke, look), stroke.width)
    if so_far:
        last = strokes[-1]
        yield line(course(last)[: so_far + 1], stroke=_colour(last, look), width=last.width)


@art(16, 104, centre=(0, -50))
def pencil(look: int) -> Iterator[Shape]:
    """Its tip is at the origin."""
    colour = SEATS[look].colour
    yield polygon([(0, 0), (-5.5, -19), (-5.5, -100), (5.5, -100), (5.5, -19)], "#ecc891", shadow=2)
    for left, tone in ((-5.5, lighter(colour, 0.25)), (-1.8, colour), (1.8, darker(colour, 0.25))):
        yield path(f"M{left}-100h3.7v81q-1.85 4-3.7 0Z", tone)
    yield polygon([(0, 0), (-2.2, -7.5), (2.2, -7.5)], darker(colour, 0.3))
    yield rect(Box(-5.5, -92, 11, 3), GOLD)


@art(44, 28)
def rubber() -> Iterator[Shape]:
    body = ORIGIN.box(40, 22)
    yield rect(body, linear((0, -11), (0, 11), "#f29a8a", "#d4604f"), 5, shadow=2)
    yield rect(body.cut_right(16)[0], linear((0, -11), (0, 11), "#86aede", "#4678b8"), 4)


def redraw(
    scene: Scene, drawn: Sprite, hand: Sprite, look: int, was: Strokes, now: Strokes
) -> None:
    """Rub out what is gone and draw what is new, then move the clock past it.

    A rubber takes the number along with its cross, so the number is written again.
    """
    rubbed = {stroke.at for stroke in was if stroke not in now}
    kept = tuple(stroke for stroke in was if stroke.at not in rubbed)
    new = [stroke for stroke in now if stroke not in kept]
    paper = drawn.starts(scene.clock, art=ink(was, look))

    def on_table(point: XY) -> Point:
        return drawn.at.towards(drawn.at.shifted(*Point(*point).turned(drawn.turn)), drawn.scale)

    if rubbed:
        _rub(scene, f"rubber-{drawn.id}", [on_table(it) for it in sorted(rubbed)], drawn.scale)
        paper.until(scene.clock - 150).to(1, art=ink(kept, look))
    if not new:
        return
    track = hand.then(scene.clock).to(1, art=pencil(look))
    each = min(_STROKE_MS, _LONGEST_DRAWING_MS / len(new))
    for nth, stroke in enumerate(new):
        points, kept = course(stroke), (*kept, stroke)
        track.to(each / 4 if nth else 300, arc=6, at=on_table(points[0]), turn=WRITING_ANGLE)
        scene.sound("pencil", track.time)
        last = len(points) - 1
        stops = [*range(0, last, max(1, round(last / (each / 55)))), last]
        lengths = [dist(points[it], points[stops[i + 1]]) + 0.1 for i, it in enumerate(stops[:-1])]
        for stop, length in zip(stops[1:], lengths, strict=True):
            track.to(each * length / sum(lengths), ease="even", at=on_table(points[stop]))
            paper.until(track.time).to(0, art=ink(kept, look, stop))
    scene.clock = track.time
    track.wait(80).lands(320)


def _rub(scene: Scene, key: str, spots: list[Point], scale: float) -> None:
    sprite = scene.put(key, rubber(), spots[-1], min(scale, 1.4), -30, alpha=0, layer=7)
    track = sprite.starts(scene.clock, at=spots[0], alpha=0).to(120, alpha=1)
    scene.sound("whoosh")
    for spot in spots * max(1, 3 // len(spots)):
        for side in (-7, 7):
            track.to(75, at=spot.shifted(side * scale, side * -0.4 * scale))
    scene.clock = track.to(120, alpha=0).time
