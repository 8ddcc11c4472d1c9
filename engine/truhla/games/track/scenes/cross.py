"""The Ludo board: a cross of four arms, or a star of six."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import radians, tan

from truhla.games.track.rules.ludo import ARM, GOAL, STAR, YARD
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, BOARD, CARD, GOLD, PENCIL, SEATS, darker, mix
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, circle, group, line, path, polygon, radial, rect, star

SIDE = 700
"""The side of the board, in the units of its art."""
FIELD = 0.405
"""A field's radius, in the distances between two fields."""
_ARROW = "M-11 0H11M3-8.5 11.5 0 3 8.5"


@dataclass(frozen=True, slots=True)
class Cross:
    """Where the fields are, from the board's centre. Arm 0 points left, unless it is tilted."""

    arms: int
    tilt: float = 0

    @property
    def pitch(self) -> float:
        """From one field to the next."""
        return 60 if self.arms == 4 else 51.5

    def _on_arm(self, arm: int, out: float, side: float) -> Point:
        hub = 1 / tan(radians(180 / self.arms))
        return Point(-(hub + out) * self.pitch, side * self.pitch).turned(self.angle(arm))

    def angle(self, arm: int) -> float:
        return self.tilt + 360 * arm / self.arms

    def field(self, arm: int, steps: int) -> Point:
        """The field that many steps past the arm's start field, the goal included."""
        if steps >= self.arms * ARM:
            return self._on_arm(arm, GOAL - 1 - (steps - self.arms * ARM), 0)
        passed, step = divmod(steps, ARM)
        if step <= STAR:
            return self._on_arm(arm + passed, STAR - step, -1)
        if step < ARM - 1:
            return self._on_arm(arm + passed + 1, step - STAR, 1)
        return self._on_arm(arm + passed + 1, STAR, 0)

    def between_arms(self, arm: int, distance: float) -> Point:
        return Point(-distance, 0).turned(self.angle(arm) + 180 / self.arms)

    def yard(self, arm: int) -> Box:
        distance, side = (335, 158) if self.arms == 4 else (266, 112)
        return self.between_arms(arm, distance).box(side)

    def yard_spot(self, arm: int, number: int) -> Point:
        yard = self.yard(arm)
        apart = yard.width * (0.21 if self.arms == 4 else 0.2)
        return yard.centre.shifted(apart * (2 * (number % 2) - 1), apart * (2 * (number // 2) - 1))


PAWN_FIELD = 25.5
"""The radius of the field that a pawn at scale 1 suits."""


@dataclass(frozen=True, slots=True)
class PlacedBoard:
    """The board as it lies in a scene."""

    cross: Cross
    centre: Point
    scale: float

    def point(self, on_board: Point) -> Point:
        return self.centre.shifted(on_board.x * self.scale, on_board.y * self.scale)

    def spot(self, arm: int, steps: int, number: int = 0) -> Point:
        cross = self.cross
        return self.point(
            cross.yard_spot(arm, number) if steps == YARD else cross.field(arm, steps)
        )

    def reach(self, arm: int, steps: int) -> Box:
        """The box in which a tap means that field, or that yard."""
        if steps == YARD:
            yard = self.cross.yard(arm)
            return self.point(yard.centre).box(yard.width * self.scale)
        return self.spot(arm, steps).box(self.pitch)

    @property
    def pitch(self) -> float:
        return self.cross.pitch * self.scale

    @property
    def piece_scale(self) -> float:
        return self.pitch * FIELD / PAWN_FIELD * 1.05


@art(SIDE, SIDE)
def board(cross: Cross, *, stars: bool) -> Iterator[Shape]:
    yield from cardboard(cross)
    yield from printed(cross, stars=stars)


def cardboard(cross: Cross) -> Iterator[Shape]:
    whole = ORIGIN.box(SIDE)
    rounding = 22 if cross.arms == 4 else SIDE / 2
    yield rect(whole.shifted(dy=4), darker(BOARD, 0.4), rounding, shadow=6)
    yield rect(whole, radial(ORIGIN, SIDE * 0.75, "#f7ebc9", BOARD, "#e9d5a3"), rounding)
    yield rect(whole.inset(11), radius=rounding - 9, stroke=ACCENT, width=3)


def printed(cross: Cross, *, stars: bool) -> Iterator[Shape]:
    track = [cross.field(0, steps) for steps in range(cross.arms * ARM)]
    yield polygon(track, stroke=PENCIL, width=4)
    radius = cross.pitch * FIELD
    for steps, field in enumerate(track):
        yield circle(field, radius, CARD, stroke=PENCIL, width=2.2)
        if stars and steps % ARM == STAR:
            yield star(field, radius * 0.72, GOLD)
    for arm in range(cross.arms):
        yield from _corner(cross, arm)
    yield flower(ORIGIN, 26 if cross.arms == 4 else 48)


def _corner(cross: Cross, arm: int) -> Iterator[Shape]:
    """All that has one arm's colour: its yard, start field and goal."""
    colour = SEATS[arm].colour
    pale = mix(colour, CARD, 0.68)
    radius = cross.pitch * FIELD
    yard = cross.yard(arm)
    yield rect(yard, pale, 40 if cross.arms == 4 else 46)
    for number in range(GOAL):
        yield circle(cross.yard_spot(arm, number), radius, CARD, stroke=colour, width=3)
    goal = [cross.field(arm, cross.arms * ARM + depth) for depth in range(GOAL)]
    yield line(goal, stroke=pale, width=cross.pitch * 0.96)
    yield from (circle(field, radius * 0.92, mix(colour, CARD, 0.18)) for field in goal)
    start = cross.field(arm, 0)
    yield circle(start, radius, colour, stroke=PENCIL, width=2.2)
    yield group([path(_ARROW, stroke=CARD, width=4.2)], start, radius / 24, cross.angle(arm))
    distance, size = (178, 19) if cross.arms == 4 else (178, 13)
    yield flower(
        cross.between_arms(arm, distance), size, mix(GOLD, BOARD, 0.3), mix(colour, BOARD, 0.3)
    )
