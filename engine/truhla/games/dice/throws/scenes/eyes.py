"""Eyes: a peacock's tail has an eye for each die, in rows from one to six."""

from collections.abc import Iterator
from math import atan2, degrees

from truhla.games.dice.common.scenes.stage import BACKDROP
from truhla.games.dice.throws.rules.adding import Eyes
from truhla.games.dice.throws.rules.throwing import Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import ground, stars
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import PointsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.geometry import Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, GOLD, HIGHLIGHT, INK
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, radial, rect
from truhla.text import Texts

_ = Texts(__name__)

_ROOT = Point(180, 284)
_DIE = 31
_TEAL = "#11807a"


def _arc(dice: int) -> list[Point]:
    """The eyes of the row for so many dice, and after them the place for its sum."""
    radius = 38 + 36 * dice
    pitch = 2800 / radius
    turns = [(nth - (dice - 1) / 2) * pitch for nth in range(dice)]
    return [
        Point(0, -radius).turned(it).shifted(*_ROOT) for it in (*turns, turns[-1] + pitch * 0.82)
    ]


class EyesTable(PointsRace[Eyes]):
    example = Turn(((4,), (2, 6), (1, 3, 5)))

    average, most = 73.5, 126

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield rect(BACKDROP, radial((180, 170), 300, "#23407a", "#121f47"))
        yield from stars(260, 34)
        yield ground(292, "#16402f", "#23603f", 6)
        for turn in range(-66, 67, 6):
            reach = round(276 - turn**2 / 42)
            belly = -reach * 0.7
            plume = path(
                f"M0 0C-26 {belly}-20 {-reach} 0 {-reach} 20 {-reach} 26 {belly} 0 0Z",
                linear((0, 0), (0, -reach), "#0c4f4f", _TEAL, "#4fae6a"),
            )
            yield group(
                [plume, path(f"M0 0V{8 - reach}", stroke="#d9e58a55", width=1)], _ROOT, turn=turn
            )
        for dice in range(1, 7):
            for spot in _arc(dice)[:-1]:
                yield circle(spot, 20, GOLD, stroke="#b6d96a", width=1.5)
                yield circle(spot, 14, "#22b3b8")
                yield circle(spot.shifted(dy=1.5), 8.5, "#16246b")
                yield circle(spot.shifted(-3, -2), 2.2, "#ffffffbb")
        yield group(_peacock(), _ROOT)

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        dice: list[Sprite] = []
        for throw, faces in enumerate(shown.turn.throws):
            placed = enumerate(zip(faces, _arc(len(faces)), strict=False))
            dice = [stage.die(throw, nth, face, spot, _DIE) for nth, (face, spot) in placed]
            for it, spot in zip(dice, _arc(len(faces)), strict=False):
                it.turn = degrees(atan2(spot.x - _ROOT[0], _ROOT[1] - spot.y))  # or corners touch
            stage.label(f"row-{throw}", str(sum(faces)), _arc(len(faces))[-1])
        stage.roll(dice)
        if dice:
            stage.sound("good" if shown.ended else "chirp")

    def summary(self) -> str:
        return _("Throw one die, then two, up to six, and then back down. Every pip counts.")

    def arithmetic(self, shown: ShownTurn) -> str:
        return words.sum_of(filter(None, (self.game.worth(shown.earlier), *shown.turn.last)))

    def remark(self, shown: ShownTurn) -> str:
        return words.nth_throw(len(shown.turn.throws), self.game.throws)


def _peacock() -> Iterator[Shape]:
    blue = linear((-18, 0), (18, 0), "#4f9be8", "#1f55b8", "#16357c")
    yield path("M-7 18v12m-5 2 5-2 5 2M7 18v12m-5 2 5-2 5 2", stroke=GOLD, width=2.2)
    yield ellipse((0, 4), 27, 17, "#17407c", shadow=2)
    yield path("M0 23C-26 20-18-2-7-12-5-20-7-24-7-30H7C7-24 5-20 7-12 18-2 26 20 0 23Z", blue)
    for turn in (-28, 0, 28):
        yield group(
            [path("M0 0V-15", stroke=CARD, width=1), circle((0, -16), 2.4, HIGHLIGHT)],
            (0, -34),
            turn=turn,
        )
    yield circle((0, -31), 10, blue)
    for x in (-4.5, 4.5):
        yield circle((x, -33), 3.2, CARD)
        yield circle((x, -33), 1.6, INK)
    yield path("M-3-28H3L0-21Z", HIGHLIGHT)
