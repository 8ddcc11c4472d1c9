"""The Birds' Wedding's forest: a path that winds to fill its box, with a glade for each bird."""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from math import cos, dist, pi, sin
from random import Random
from typing import NamedTuple

from truhla.games.track.rules.bird_wedding import FINISH, JUMPS, START
from truhla.games.track.scenes.birds import GUESTS, guest
from truhla.games.track.scenes.marks import signpost
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import Box, Point
from truhla.scenes.palette import CARD, GOLD, INK, PENCIL, darker
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import (
    Shape,
    circle,
    ellipse,
    group,
    line,
    linear,
    path,
    radial,
    rect,
    text,
)

MOSS = "#4f8f4a"
_ROOM = {field: 2.05 if field in GUESTS else 1.0 for field in range(START, FINISH + 1)}
_ROOM[START] = 1.7
"""How much of the path each field takes."""
_ROWS = range(4, 9)
_SAMPLES = 24


class Trail(NamedTuple):
    """Where the fields are."""

    way: list[Point]
    fields: dict[int, Point]
    pitch: float
    """The room of a plain field."""

    def radius(self, field: int) -> float:
        return self.pitch * (_ROOM[field] / 2 - 0.06)

    def stand(self, field: int) -> Point:
        """Pawns stand at the edge of a glade, so as not to hide its bird."""
        aside = self.radius(field) * 0.72 if field in GUESTS else 0
        return self.fields[field].shifted(-aside, aside * 0.75)


def _winding(box: Box, rows: int) -> list[Point]:
    """The path's line: from the bottom left, to and fro up the box."""
    gap = box.height / (rows - 1)
    left, right = box.x + gap / 2, box.right - gap / 2
    way: list[Point] = []
    for row in range(rows):
        y, sign = box.bottom - row * gap, -1 if row % 2 else 1
        start, end = (left, right)[::sign]
        start -= sign * gap / 2 * (row == 0)
        end += sign * gap / 2 * (row == rows - 1)
        for part in (it / _SAMPLES for it in range(_SAMPLES + 1)):
            sway = sign * sin(2 * pi * part) * sin(pi * part) * gap * 0.13
            way.append(Point(start + (end - start) * part, y + sway))
        bend = [pi * it / _SAMPLES for it in range(1, _SAMPLES) if row < rows - 1]
        way += (Point(end + sign * sin(it) * gap / 2, y - (1 - cos(it)) * gap / 2) for it in bend)
    return way


def _trail(box: Box, rows: int) -> Trail:
    margin = min(box.height / rows * 0.5 + 4, 46)
    way = _winding(box.inset(margin, margin + 8), rows)
    gone = [0.0, *accumulate(dist(a, b) for a, b in pairwise(way))]
    marks = [0.0, *accumulate((a + b) / 2 for a, b in pairwise(_ROOM.values()))]
    pitch, fields = gone[-1] / marks[-1], {}
    for field, mark in zip(_ROOM, marks, strict=True):
        index = min(bisect(gone, mark * pitch), len(way) - 1)
        part = (mark * pitch - gone[index - 1]) / (gone[index] - gone[index - 1])
        fields[field] = way[index - 1].towards(way[index], part)
    return Trail(way, fields, min(pitch, (box.height - 2 * margin) / (rows - 1) / 2.3, margin - 5))


@lru_cache(maxsize=4)
def trail(box: Box) -> Trail:
    return max((_trail(box, rows) for rows in _ROWS), key=lambda it: it.pitch)


@lru_cache(maxsize=4)
def forest(box: Box) -> Art:
    laid = trail(box)
    moss = linear(box.at(0, 0), box.at(0, 1), "#2f6b45", MOSS, "#6aa653")
    shapes = [
        rect(box, moss, 18, shadow=4),
        *_undergrowth(box, laid),
        line(laid.way, stroke="#8a6a3a", width=laid.pitch * 0.72),
        line(laid.way, stroke="#dcbf85", width=laid.pitch * 0.6),
    ]
    for field, spot in laid.fields.items():
        shapes.append(clearing(field, spot, laid.radius(field)))
    shapes += (signpost(it, JUMPS, _room_for_a_sign(box, laid, it)) for it in GUESTS)
    return sketch(box, shapes)


def _room_for_a_sign(box: Box, laid: Trail, field: int) -> Point:
    """Where a glade's sign goes: on its rim and below it, unless the path comes from there."""
    middle, radius = laid.fields[field], laid.radius(field)
    beside = [laid.fields[it] for it in (field - 1, field + 1) if it in laid.fields]
    rim = [middle.shifted(*Point(0, radius).turned(it)) for it in (-12, -45, -75, 35, 180)]
    clear = (it for it in rim if all(dist(it, other) > laid.pitch * 0.95 for other in beside))
    return next((it for it in clear if box.inset(26, 8).holds(it)), rim[0])


def clearing(field: int, at: Point, radius: float) -> Shape:
    if field not in GUESTS:
        stone = "#ffe9a8" if field == START or field in JUMPS.values() else CARD
        number = text(str(field), at, max(11, radius * 0.8), PENCIL, font="bold")
        return group([circle(at, radius, stone, stroke=PENCIL, width=1.3), number])
    sky = radial(at.shifted(dy=-radius / 2), radius * 1.5, "#fffdf2", "#cfe9f2")
    bird = guest(field).placed(at.shifted(dy=-radius * 0.04), radius / 35)
    return group([circle(at, radius, sky, stroke=GOLD, width=2.6, shadow=2), bird])


def _undergrowth(box: Box, laid: Trail) -> Iterator[Shape]:
    """Trees where there is room for them, and toadstools and flowers where there is less."""
    random, inside = Random(20), box.inset(13, 16)
    taken = [(spot, laid.radius(field) - 2) for field, spot in laid.fields.items()]
    plants = []
    for attempt in range(420):
        spot, size = inside.at(random.random(), random.random()), 15 if attempt < 260 else 7
        if all(dist(spot, other) > size + radius for other, radius in taken):
            taken.append((spot, size * 0.6))
            plants.append((spot.y, spot, attempt % 3 + 3 * (size < 15)))
    return (plant(kind).placed(spot) for _depth, spot, kind in sorted(plants))


@art(32, 40)
def plant(kind: int) -> Iterator[Shape]:
    """Two spruces, an oak, a toadstool, a flower and a tuft of grass."""
    if kind < 3:
        yield ellipse((1, 15), 11, 3, "#00000030")
        yield path("M0 6V14", stroke="#5a3418", width=4)
    if kind < 2:
        needles = linear((-12, 0), (12, 0), "#2f8250" if kind else "#276f4c", "#143f2c")
        yield path("M0-18 7-7H4L10 2H6L13 11H-13L-6 2H-10L-4-7H-7Z", needles)
    elif kind == 2:
        for x, y in ((-6, 1), (6, 1), (0, -7)):
            yield circle((x, y), 8.5, radial((x - 3, y - 4), 13, "#9acb5c", "#3f8238"))
    elif kind == 3:
        yield path("M0 0V5", stroke=CARD, width=3.6)
        yield path("M-7 1A7 7.5 0 0 1 7 1Z", "#d7301f")
        yield path("M-3-1.5h.1M1-4h.1M3.5-1h.1", stroke=CARD, width=1.8)
    elif kind == 4:
        yield flower((0, 0), 6, CARD, "#ffd45c")
    else:
        yield path("M0 4-4-3M0 4V-5M0 4 4-3", stroke="#a5d36f", width=1.3)


@art(68, 44)
def nest() -> Iterator[Shape]:
    """The nest that holds the pot."""
    yield path("M-31-4C-30 24 30 24 31-4Z", "#a8783c", shadow=2)
    yield ellipse((0, -4), 30, 11, darker("#a8783c", 0.55), stroke="#c99a55", width=5)
    twigs = "M-29 4Q-8 16 18 10M-20 12Q6 20 27 5M-33-2Q-14 10 6 9M12 8Q26 4 34-6"
    yield path(twigs, stroke=darker(GOLD, 0.45), width=1.4)
    yield path("M-25 8Q0 19 24 9", stroke=INK, width=0.6, alpha=0.4)
