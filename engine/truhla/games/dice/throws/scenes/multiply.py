"""Multiply: the product is baked as so many rows of so many cakes."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.stage import BACKDROP
from truhla.games.dice.throws.rules.contests import Multiply
from truhla.games.dice.throws.rules.throwing import Turn
from truhla.games.dice.throws.scenes.scenery import TIMBER
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import RoundsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import CARD
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, circle, group, linear, radial, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_TIN = Box(90, 80, 234, 234)
_CELLS = _TIN.inset(9).grid(6, 6)
_DICE = (Point(44, 150), Point(160, 39))
_PLATE = Point(44, 40)
_FILLINGS = ("#b8352b", "#3a3550", "#f4dc8a", "#5d2a4a", "#e8922e", "#7a4a26")


class MultiplyTable(RoundsRace[Multiply]):
    example = Turn(((3, 5),))
    close_up = Box(-4, 0, 354, 230)
    most = 36

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield rect(BACKDROP, "#f3f6f8")
        for step in range(-120, 480, 40):
            yield rect(Box(step, -90, 20, 500), "#3f78bd55")
            yield rect(Box(-120, step, 600, 20), "#3f78bd55")
        yield rect(_TIN, linear(_TIN.at(0, 0), _TIN.at(1, 1), "#7c8087", "#4a4d55"), 14, shadow=4)
        yield rect(_TIN.inset(6), "#3d4047", 9)
        yield from (
            circle(cell.centre, 14, "#ffffff0d", stroke="#ffffff1c", width=1) for cell in _CELLS
        )
        yield circle(_PLATE, 27, CARD, stroke="#27508f", width=2.5, shadow=2)
        yield text("×", _PLATE, 40, "#27508f", font="display")
        pin = [
            rect(ORIGIN.box(9, 124), TIMBER, 5, shadow=2),
            rect(ORIGIN.box(26, 80), linear((-13, 0), (13, 0), "#f0d29c", "#c8985a"), 6, shadow=2),
        ]
        yield group(pin, (42, 256), turn=-14)

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        if not stage.throw(_DICE, 56):
            return
        rows, across = shown.turn.last
        for nth in range(rows):
            first = _CELLS[6 * nth].centre
            stage.sound("place")
            cakes = stage.prop(f"row-{nth}", _cakes(across, _FILLINGS[nth]), first)
            stage.enter(cakes, wait=0)
            end = _CELLS[6 * nth + across - 1].centre.shifted(36)
            count = stage.label(
                f"count-{nth}", str(across * (nth + 1)), end, 1.3 if nth == rows - 1 else 0.95
            )
            stage.enter(count, wait=230)
        stage.sound("good")

    def summary(self) -> str:
        return _("Multiply the two dice. The highest product takes the round.")

    def arithmetic(self, shown: ShownTurn) -> str:
        rows, across = shown.turn.last
        return f"{rows} × {across} = {rows * across}"


@art(216, 36, centre=(90, 0))
def _cakes(count: int, filling: str) -> Iterator[Shape]:
    for nth in range(count):
        spot = Point(nth * _CELLS[0].width, 0)
        yield circle(spot, 16, radial(spot, 16, "#f8dfa4", "#f2cb7e", "#c98536"), shadow=1.5)
        yield circle(spot, 10.5, filling)
        yield flower(spot, 7, CARD, "#f1d9a7")
