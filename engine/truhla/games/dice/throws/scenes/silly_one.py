"""Silly One: a jester juggles the dice of the turn, and drops the 1."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.stage import numeral
from truhla.games.dice.throws.rules.adding import SillyOne
from truhla.games.dice.throws.rules.throwing import Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import (
    SKIN,
    Mood,
    bunting,
    ground,
    head,
    place,
    rays,
    sky,
)
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import PointsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, darker
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, radial, rect, star
from truhla.text import Texts, number

_ = Texts(__name__)

_RING = [Point(0, -138).turned(angle).shifted(180, 182) for angle in (-72, -36, 0, 36, 72)]
_JESTER = Point(180, 190)
_DRUM = Point(180, 283)
_DROPPED = Point(290, 280)
_DIE = 50
_MOTLEY = ("#d8402f", "#f2b632", "#2f8f83")


class SillyOneTable(PointsRace[SillyOne]):
    example = Turn(((5,), (4,), (6,), (1,)))

    average, most = 11.96, 30

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky("#5b2a72", "#8a4596")
        yield from rays((180, -150), "#ffffff14", 30)
        yield circle(_JESTER, 170, radial(_JESTER, 170, "#ffe9a866", "#ffe9a800"))
        yield ground(268, "#e9c27a", "#c8954d")
        yield rect(Box(-120, 254, 600, 16), ACCENT, shadow=2)
        yield from (star((x, 262), 5.5, CARD) for x in range(-108, 480, 32))
        yield from bunting(-22, *_MOTLEY)
        yield path("M49 139A138 138 0 0 1 311 139", stroke="#ffffff40", width=2, dash=(1, 8))
        yield from (place(spot, _DIE, CARD) for spot in _RING)
        yield ellipse(_DRUM.shifted(dy=26), 60, 9, "#00000038")
        drum = _DRUM.box(104, 52)
        yield rect(drum, linear((128, 0), (232, 0), "#1f5f8f", "#3f8cc4", "#1b4c75"), 6)
        yield from (rect(drum.at(0.5, end).box(110, 7), GOLD, 3) for end in (0, 1))

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        dice = stage.one_by_one(_RING, _DIE)
        silly = 1 in shown.turn.last
        if silly:
            stage.move(dice[-1], _DROPPED, turn=104, ms=520, arc=46)
            stage.sound("bad")
        elif dice:
            stage.sound("good" if shown.ended else "hop")
        mood: Mood = "silly" if silly else "glad" if shown.ended else "calm"
        stage.actor("jester", _jester("calm"), _jester(mood), _JESTER)
        stage.prop("sum", numeral(number(self.game.worth(shown.turn)), 36, CARD), _DRUM)

    def summary(self) -> str:
        return _("Add up five throws. A 1 ends your turn early.")

    def arithmetic(self, shown: ShownTurn) -> str:
        return words.sum_of(face for face in shown.turn.faces if face != 1)

    def remark(self, shown: ShownTurn) -> str:
        if 1 in shown.turn.last:
            return _("the silly 1 ends the turn")
        return words.nth_throw(len(shown.turn.throws), self.game.throws)


@art(170, 180, centre=(0, -18))
def _jester(mood: Mood) -> Iterator[Shape]:
    red, yellow, teal = _MOTLEY
    hand = Point(66, 26 if mood == "silly" else -22)
    for mirror, coat, hose in ((False, red, teal), (True, teal, red)):
        half = [
            path("M10 28 15 58", stroke=hose, width=13),
            path("M7 56h17q12 2 14-9q6 18-12 18H7Z", yellow),
            path(f"M16-8Q44 14 {hand.x} {hand.y}", stroke=hose, width=13),
            circle(hand, 8.5, SKIN),
            path("M0-20H18L29 40 19 32 10 43 0 34Z", coat),
            path("M0-56C4-88 40-96 52-62 40-74 26-66 23-46Z", hose),
            circle((52, -58), 5.5, yellow, stroke=darker(yellow, 0.3), width=1),
        ]
        yield group(half, mirror=mirror)
    yield path("M-13-56C-12-80-6-94 6-100 4-86 12-76 13-56Z", yellow)
    yield circle((8, -101), 5, red)
    yield path("M0-24-31-13-17-9-19 3-7-4 0 8 7-4 19 3 17-9 31-13Z", CARD, shadow=1)
    yield from (circle((0, y), 3.2, yellow) for y in (16, 27))
    yield head((0, -37), 24, mood)
    yield path("M-23-48Q0-64 23-48", stroke=yellow, width=8)
