"""Vabank's adding machine: four brass-ringed keys, and a paper tape on which the sum grows."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from truhla.games.dice.common.scenes.signs import written
from truhla.games.dice.sheets.rules.vabank import SIGNS, Sum
from truhla.games.dice.sheets.scenes.paper import printed_die
from truhla.games.dice.sheets.scenes.vabank_words import figure
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PENCIL, darker, faded, lighter
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import (
    Shape,
    circle,
    ellipse,
    line,
    linear,
    path,
    polygon,
    radial,
    rect,
    text,
)

KEY = 56
_BODY_HEIGHT = 112
_IRON = "#23282b"


class Machine(NamedTuple):
    body: Box
    tape: Box
    pot: Box

    @classmethod
    def on(cls, stage: Box) -> Self:
        body, above = stage.inset(10, 0).cut_bottom(_BODY_HEIGHT)
        tape, pot = above.cut_left(min(270, above.width * 0.62), 4)
        height = min(tape.height - 36, 330)
        return cls(body, tape.cut_left(14)[1].cut_bottom(height)[0], pot.inset(0, 8))

    @property
    def keys(self) -> list[Box]:
        """The boxes of the keys, each with room for its result underneath."""
        return self.body.inset(14, 0).cut_top(20)[1].cut_bottom(6)[1].columns(len(SIGNS))

    @property
    def lines(self) -> list[Box]:
        return self.tape.inset(10, 0).cut_top(8)[1].cut_bottom(6)[1].rows(len(SIGNS))


def bank(box: Box) -> Iterator[Shape]:
    """The striped wallpaper of the bank."""
    yield rect(box, radial(box.at(0.4, 0.3), box.width * 0.8, "#8c2f3a", "#54182a"))
    for x in range(12, int(box.width), 34):
        yield rect(Box(box.x + x, box.y, 12, box.height), "#ffffff0b")


def counter(box: Box) -> Iterator[Shape]:
    body, tape, pot = machine = Machine.on(box)
    yield from bank(box)
    teeth = [tape.at(nth / 32, 0).shifted(dy=4 * (nth % 2)) for nth in range(33)]
    paper = linear(tape.at(0, 0), tape.at(0, 1), CARD, CARD, CARD, "#e9dcc0")
    yield polygon(
        [*teeth, tape.at(1, 1).shifted(dy=8), tape.at(0, 1).shifted(dy=8)], paper, shadow=3
    )
    for row in machine.lines[:-1]:
        yield line([row.at(0, 1), row.at(1, 1)], stroke=faded(PENCIL, 0.3), width=1, dash=(1, 4))
    dish = pot.at(0.5, 1).shifted(dy=-8)
    reach = min(62, pot.width * 0.46)
    yield path(
        f"M{dish.x - reach} {dish.y}q{reach * 0.2} 18 {reach} 18t{reach}-18Z", darker(GOLD, 0.25)
    )
    yield ellipse(
        dish,
        reach,
        13,
        radial(dish, reach, darker(GOLD, 0.45), GOLD),
        stroke=lighter(GOLD, 0.4),
        width=2,
    )
    yield from casing(body)
    yield rect(
        Box(tape.x - 8, body.y - 2, tape.width + 16, 9),
        linear((0, body.y - 2), (0, body.y + 7), lighter(GOLD, 0.5), darker(GOLD, 0.3)),
        4,
    )


def casing(body: Box) -> Iterator[Shape]:
    whole = body._replace(height=body.height + 30)
    yield rect(
        whole, linear(body.at(0, 0), body.at(0, 1), lighter(_IRON, 0.16), _IRON), 20, shadow=4
    )
    yield rect(whole.inset(7, 12), radius=13, stroke=faded(GOLD, 0.8), width=1.2)
    for between in (1, 2, 3):
        yield flower(body.inset(14, 0).at(between / 4, 0.24), 7, GOLD, darker(GOLD, 0.2))


@art(KEY, KEY + 4, centre=(0, 2))
def key(sign: str, *, used: bool) -> Iterator[Shape]:
    if used:
        yield circle((0, 3), 24, "#14171a", stroke=darker(GOLD, 0.5), width=3)
        yield text(sign, (0, 2), 32, faded(CARD, 0.3), font="bold")
        return
    yield circle((0, 4), 26, darker(GOLD, 0.55), shadow=2)
    yield circle(
        ORIGIN, 26, linear((-20, -20), (20, 20), lighter(GOLD, 0.6), GOLD, darker(GOLD, 0.25))
    )
    yield circle(
        ORIGIN, 21, radial((-5, -7), 30, "#ffffff", "#eadfc4"), stroke=darker(GOLD, 0.4), width=0.8
    )
    yield text(sign, (0, -1), 38, INK, font="bold")


@art(24, 24)
def chip() -> Iterator[Shape]:
    yield circle(ORIGIN, 11.5, ACCENT, stroke=darker(ACCENT, 0.4), width=1)
    yield circle(ORIGIN, 9.2, stroke=CARD, width=2.4, dash=(2, 5.2))
    yield circle(ORIGIN, 5, GOLD)


def printed_line(row: Box, turn: Sum, step: int) -> Iterator[Shape]:
    """One line of the tape: step number `step` of the sum, as far as it has got."""
    size, side = (
        min(24, row.height * 0.62, row.width / 9),
        min(36, row.height * 0.8, row.width / 6.2),
    )
    left, sign, right, equals = (row.at(across, 0.5) for across in (0.13, 0.32, 0.49, 0.645))
    latest = step >= len(turn.signs) - 1

    def small_die(nth: int, at: Point) -> Shape:
        if nth < len(turn.faces):
            return printed_die(turn.faces[nth], at, side)
        return rect(at.box(side), radius=6, stroke=faded(PENCIL, 0.6), width=1.2, dash=(3, 3))

    if 0 < step <= len(turn.signs):
        before = figure(Sum(turn.faces, turn.signs[:step]).result)
        yield text(before, left, size, INK, font="display", fit=row.width * 0.29)
    elif not step:
        yield small_die(0, left)
    yield small_die(step + 1, right)
    if step < len(turn.signs):
        result = figure(Sum(turn.faces, turn.signs[: step + 1]).result)
        yield text(written(turn.signs[step]), sign, size, INK, font="bold")
        yield text("=", equals, size, PENCIL, font="bold")
        ink = ACCENT if latest else INK
        yield text(
            result, row.at(0.86, 0.5), size * 1.15, ink, font="display", fit=row.width * 0.34
        )
    elif turn.waits_for_sign and step == len(turn.signs):
        yield circle(sign, size * 0.5, HIGHLIGHT)
        yield text("?", sign, size * 0.8, INK, font="display")
    else:
        yield circle(sign, size * 0.36, stroke=faded(PENCIL, 0.35), width=1.2, dash=(2, 3))
        yield text("=", equals, size, faded(PENCIL, 0.3), font="bold")
