"""The racecourse: an oval of four lanes that fills the table, with its obstacles."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import pi

from truhla.games.track.rules.horse_race import FALL, FINISH, JUMPS, LANES
from truhla.games.track.scenes.marks import signpost
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, INK, PENCIL, SEATS, darker, lighter, mix
from truhla.scenes.shapes import (
    Shape,
    circle,
    group,
    line,
    linear,
    path,
    polygon,
    radial,
    rect,
    text,
)

LANE_LOOKS = (3, 2, 0, 1)
"""Green, yellow, red and blue, from the inside out, until a rematch moves the players on."""
SAND = "#efdaa9"
LAWN = "#2c6b42"
WATER_JUMP, WALL = FALL, 42

_VERGE = 17
"""The strip outside the lanes, where the fields' numbers are."""
_HEADROOM = 16
"""Above the far straight, for the jockeys' caps."""
_INNER_RADIUS = 46
_WIDEST_LANE = 23
_STALLS, _RUN_OUT = 4.2, 2.4
"""The lengths of the start and the finish, in fields."""
_LAP = _STALLS + FINISH - 1 + _RUN_OUT


@dataclass(frozen=True, slots=True)
class Course:
    """The course's geometry. It runs anticlockwise from the middle of the near straight."""

    box: Box
    looks: tuple[int, ...]
    """The look of whoever rides in each lane that is used."""

    @property
    def lane(self) -> float:
        """A lane's width, which is as much as leaves room on the infield."""
        room = self.box.width - 250 if self.box.width <= self.box.height else self.box.height - 294
        return min(_WIDEST_LANE, room / (2 * LANES))

    @property
    def width(self) -> float:
        return LANES * self.lane + _VERGE

    @property
    def rails(self) -> Box:
        return self.box.inset(7).cut_top(_HEADROOM)[1]

    @property
    def infield(self) -> Box:
        return self.rails.inset(self.width)

    def place(self, along: float, out: float) -> tuple[Point, float]:
        """The point so many fields round and so far from the inner rail, and the heading there."""
        hubs = self.infield.inset(_INNER_RADIUS)
        bend = (_INNER_RADIUS + self.width * 0.36) * pi / 2
        lap = 2 * (hubs.width + hubs.height) + 4 * bend
        left = (along / _LAP * lap + hubs.width / 2) % lap
        corners = [hubs.at(0, 1), hubs.at(1, 1), hubs.at(1, 0), hubs.at(0, 0), hubs.at(0, 1)]
        side = 0
        while left > (straight := hubs.height if side % 2 else hubs.width) + bend and side < 3:
            left, side = left - straight - bend, side + 1
        hub = corners[side].towards(corners[side + 1], min(1, left / straight))
        heading = -90 * (side + max(0, left - straight) / bend)
        return hub.shifted(*Point(0, _INNER_RADIUS + out).turned(heading)), heading

    def spot(self, field: int, lane: int, stagger: float = 0) -> tuple[Point, float]:
        """Where a horse stands, and its heading.

        `stagger` is in fields. The stalls are always staggered, so that each horse is seen.
        """
        if not field:
            stagger = 1.3 if lane % 2 else -0.7
        return self.place(sum(_span(field)) / 2 + stagger, (lane - 0.5) * self.lane)

    def patch(self, start: float, end: float, inner: float, outer: float) -> list[Point]:
        ways = [start + (end - start) * it / 3 for it in range(4)]
        return [
            *(self.place(it, inner)[0] for it in ways),
            *(self.place(it, outer)[0] for it in reversed(ways)),
        ]

    def cell(self, field: int, lane: int) -> list[Point]:
        return self.patch(*_span(field), (lane - 1) * self.lane, lane * self.lane)


def _span(field: int) -> tuple[float, float]:
    if field == 0:
        return 0, _STALLS
    return _STALLS + field - 1, _LAP if field == FINISH else _STALLS + field


@lru_cache(maxsize=4)
def ground(course: Course) -> Art:
    return sketch(course.box, [*_turf(course), *_fields(course), *_ends(course), *_hazards(course)])


def _turf(course: Course) -> Iterator[Shape]:
    whole, infield = course.box.inset(2), course.infield
    yield rect(whole, linear(whole.at(0, 0), whole.at(0, 1), "#5c9c52", "#3f8347"), 18)
    for across, down in ((0, 0), (1, 0), (0, 1), (1, 1)):
        yield group(_bush(), whole.inset(21).at(across, down), 1.05)
    yield rect(course.rails, SAND, _INNER_RADIUS + course.width, shadow=2)
    reach = max(infield.width, infield.height) * 0.6
    yield rect(infield, radial(infield.centre, reach, LAWN, darker(LAWN, 0.22)), _INNER_RADIUS)


def _bush() -> Iterator[Shape]:
    for x, y, radius in ((-7, 4, 9), (7, 4, 9), (0, -4, 11)):
        yield circle((x, y), radius, radial((x - 3, y - 4), 14, "#58a356", "#24603a"), shadow=1)
    yield from (circle(it, 1.7, CARD) for it in ((-8, 3), (2, -7), (7, 5), (-1, 2)))


def _fields(course: Course) -> Iterator[Shape]:
    lanes = LANES * course.lane
    for field in range(1, FINISH):
        start, end = _span(field)
        if field in JUMPS.values():
            yield polygon(course.patch(start, end, 0, course.width), CARD)
        elif field % 2:
            yield polygon(course.patch(start, end, 0, course.width), mix(SAND, "#c99a55", 0.26))
        if field not in (*JUMPS, FALL):
            spot = course.place(start + 0.5, lanes + _VERGE * 0.42)[0]
            yield text(str(field), spot, 11, PENCIL, font="bold")
    for lane in range(1, LANES + 1):
        out = lane * course.lane
        chalk = course.infield.inset(-out)
        yield rect(chalk, radius=_INNER_RADIUS + out, stroke="#ffffffa0", width=1)
    for out in (0, course.width):
        rail, radius = course.infield.inset(-out), _INNER_RADIUS + out
        yield rect(rail, radius=radius, stroke=CARD, width=2.6)
        yield rect(rail, radius=radius, stroke=CARD, width=5, dash=(0.1, 22))


def _ends(course: Course) -> Iterator[Shape]:
    lanes, post = LANES * course.lane, _span(FINISH)[0]
    yield polygon(course.patch(post, _LAP, 0, course.width), lighter(GOLD, 0.55))
    for row in range(2 * LANES):
        for column in range(2):
            along, out = post + 0.3 * column, row * course.lane / 2
            square = course.patch(along, along + 0.3, out, out + course.lane / 2)
            yield polygon(square, INK if (row + column) % 2 else CARD)
    verge = course.place(post + _RUN_OUT / 2, lanes + _VERGE * 0.42)[0]
    yield text(str(FINISH), verge, 13, ACCENT, font="display")
    for lane, look in enumerate(course.looks, 1):
        stall = mix(SEATS[look].colour, CARD, 0.3)
        yield polygon(course.cell(0, lane), stall, stroke=CARD, width=1.4)
        yield text(
            str(lane), course.place(0.3, (lane - 0.5) * course.lane)[0], 12, INK, font="bold"
        )
    arrow = [path("M-16 0H16M11-4 16 0 11 4", stroke=PENCIL, width=2)]
    yield group(arrow, course.place(_STALLS / 2, lanes + _VERGE * 0.45)[0])


def _hazards(course: Course) -> Iterator[Shape]:
    lanes = LANES * course.lane
    for field in (*JUMPS, FALL):
        middle = _span(field)[0] + 0.5
        spot, heading = course.place(middle, lanes / 2)
        yield obstacle(field).placed(spot, lanes / 64, heading)
        upright = 30 < -heading % 180 < 150
        if upright:
            yield signpost(field, JUMPS, course.place(middle, course.width - 21)[0])
        else:
            yield signpost(field, JUMPS, course.place(middle, lanes + _VERGE * 0.45)[0], str(field))
            if field in JUMPS:
                yield signpost(field, JUMPS, spot, f"› {JUMPS[field]}")


@art(28, 68)
def obstacle(field: int) -> Iterator[Shape]:
    """An obstacle seen from above, across a track that runs to the right."""
    if field == WATER_JUMP:
        pool = linear((-12, 0), (12, 0), "#3b8fd0", "#8fd0f0")
        yield rect(ORIGIN.box(25, 64), pool, 7, stroke="#e8f7ff", width=1.4)
        for y in range(-24, 25, 12):
            yield path(f"M-3 {y}q3-3 6 0t6 0", stroke="#ffffffcc", width=1.2)
        yield from _hedge(-10, 4.6)
    elif field == WALL:
        yield rect(ORIGIN.box(17, 64), "#e8d9c4", 2, shadow=2)
        for column, x in enumerate((-4, 4)):
            for y in range(-26 + 6 * column, 27, 13):
                yield rect(Point(x, y).box(6.8, 11.6), mix("#b9502f", "#8c3a22", y % 3 / 3), 1)
    elif JUMPS[field] > field:
        for x in (-5, 5):
            yield line([(x, -30), (x, 30)], stroke=CARD, width=4.6, shadow=2)
            yield line([(x, -24), (x, 26)], stroke=ACCENT, width=4.6, dash=(4, 11))
        yield from (rect(Point(0, y).box(20, 5), "#7a4a26", 2) for y in (-31, 31))
    else:
        yield from _hedge(0, 8.5)


def _hedge(x: float, radius: float) -> Iterator[Shape]:
    for y in range(-27, 28, 9 if radius > 6 else 6):
        leaves = radial((x - 2, y - 3), radius * 1.4, "#6cb65a", "#235c30")
        yield circle((x + y % 2, y), radius, leaves, shadow=1)


@art(180, 104)
def grandstand() -> Iterator[Shape]:
    for x in (-76, 0, 76):
        yield line([(x, -50), (x, -30)], stroke=CARD, width=1.5)
        yield path(f"M{x} -51l14 4-14 4Z", GOLD if x else ACCENT)
    yield rect(Box(-80, -20, 160, 66), "#5a3418", 3, shadow=3)
    for tier, y in enumerate((2, 18, 34)):
        for index, x in enumerate(range(-68 + 6 * (tier % 2), 72, 13)):
            coat = SEATS[(index * 3 + tier * 5) % len(SEATS)].colour
            yield rect(Point(x, y + 3).box(10.5, 12), coat, 4)
            yield circle((x, y - 6), 3.9, "#f3c9a0" if (index + tier) % 4 else "#c98f62")
            if (index + tier) % 3 == 0:
                yield path(f"M{x - 5} {y - 8}h10l-2.5-1v-4h-5v4Z", INK if index % 2 else CARD)
        yield rect(Box(-80, y + 6, 160, 5), "#a8703c")
    yield rect(Box(-84, 42, 168, 8), CARD, 2)
    yield from (line([(x, -16), (x, 44)], stroke=CARD, width=3.5) for x in (-81, 81))
    for stripe in range(11):
        x, top = -88 + 16 * stripe, -77 + 14 * stripe
        yield path(f"M{top} -36h14L{x + 16} -19a8 6 0 0 1-16 0Z", CARD if stripe % 2 else ACCENT)
