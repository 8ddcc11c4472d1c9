"""Evil Three: the dice tiptoe past a three-headed dragon, and a 3 wakes it."""

from collections.abc import Iterator
from random import Random

from truhla.games.dice.common.scenes.race import Lane
from truhla.games.dice.common.scenes.stage import BACKDROP, row
from truhla.games.dice.throws.rules.adding import EvilThree
from truhla.games.dice.throws.rules.throwing import State, Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import ground
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import PointsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, HIGHLIGHT, INK, darker, lighter
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, polygon, radial, rect
from truhla.text import Texts

_ = Texts(__name__)

_STONES = row(6, 280, 57)
_DRAGON = Point(180, 150)
_HEADS = ((-98, -40, -16), (98, -40, 16), (0, -78, 0))
_SCALES = "#4f9a4a"


class EvilThreeTable(PointsRace[EvilThree]):
    example = Turn(((6,), (4,), (5,), (3,)))
    close_up = Box(-52, 12, 464, 302)
    average, most = 11.97, 36

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield rect(BACKDROP, radial((180, 170), 270, "#5f5568", "#352e40", "#191520"))
        random = Random(5)
        for x in range(-120, 480, 34):
            tip = random.randrange(0, 34) + abs(x - 164) ** 2 / 420
            yield polygon([(x - 14, -90), (x + 17, tip), (x + 48, -90)], "#221c2b")
        yield ground(232, "#2b2530", "#4a4150", 8)
        yield path("M30 240Q180 170 330 240Z", "#b9852a")
        for _nth in range(60):
            x = random.randrange(44, 316)
            y = random.uniform(212 + abs(x - 180) / 6, 240)
            yield ellipse((x, y), 6, 3, HIGHLIGHT, stroke="#96610f", width=0.7)
        for spot in _STONES:
            yield ellipse(
                spot.shifted(dy=18),
                27,
                14,
                linear((0, 284), (0, 312), "#a59cab", "#5f5568"),
                shadow=2,
            )

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        dice, awake = stage.one_by_one(_STONES, 42), 3 in shown.turn.last
        stage.actor("dragon", _dragon(awake=False), _dragon(awake=awake), _DRAGON)
        if awake:
            stage.sound("shot")
            dice[-1].glow = True
            burnt = _STONES[len(dice) - 1]
            for nth, (x, y, _turn) in enumerate(_HEADS):
                flame = stage.prop(
                    f"flame-{nth}",
                    _flame(),
                    burnt.shifted(*((-20, 2), (20, 2), (0, -20))[nth]),
                    layer=1.5,
                )
                stage.enter(flame, _DRAGON.shifted(x, y + 26), ms=420, wait=140)
            stage.sound("bad")
        elif dice:
            stage.sound("good" if shown.ended else "hop")

    def summary(self) -> str:
        return _("Add up six dice, one at a time. A 3 puts you out.")

    def arithmetic(self, shown: ShownTurn) -> str:
        return words.sum_of(face for face in shown.turn.faces if face != 3)

    def remark(self, shown: ShownTurn) -> str:
        if 3 not in shown.turn.last:
            return words.nth_throw(len(shown.turn.throws), self.game.throws)
        if self.game.out_for == "game":
            return _("out of the game, but the points stay")
        return _("out for this round, but the points stay")

    def lanes(self, at: Moment[State], shown: ShownTurn) -> list[Lane]:
        playing = self.game.still_in(at.state)
        return [
            lane if seat in playing else lane._replace(remark=words.out(), out=True)
            for seat, lane in enumerate(super().lanes(at, shown))
        ]


@art(330, 220, centre=(0, -26))
def _dragon(*, awake: bool) -> Iterator[Shape]:
    dark = darker(_SCALES, 0.3)
    wing = path(
        "M30 30 120-6 160 56Q140 40 128 62 112 44 96 66 76 50 50 66Z",
        "#8f2f3f",
        stroke="#5c1a28",
        width=2,
    )
    yield from (group([wing], mirror=mirror) for mirror in (False, True))
    droop = 0 if awake else 16
    for x, y, _turn in _HEADS:
        neck = f"M{x / 4} 40Q{x * 0.9} 30 {x} {y + droop}"
        yield path(neck, stroke=dark, width=28)
        yield path(neck, stroke="#d9d58a", width=11, dash=(0.1, 13))
    yield ellipse((0, 44), 62, 36, radial((-14, 26), 76, lighter(_SCALES, 0.15), dark), shadow=3)
    yield ellipse((0, 52), 32, 26, "#d9d58a")
    yield path("M-26 40H26M-30 52H30M-26 64H26", stroke="#a9a45a", width=1.5)
    for x in (-50, 50):
        yield ellipse((x, 74), 20, 10, _SCALES)
        yield path(f"M{x - 10} 78v5m10-4v5m10-6v5", stroke=CARD, width=3)
    for x, y, turn in _HEADS:
        yield group(_head(awake), (x, y + droop), turn=0 if awake else turn)
    if not awake:
        for x, y, size in ((44, -96, 16), (58, -112, 22), (-132, -66, 16)):
            yield group([path("M-4-5H4L-4 5H4", stroke="#d8d0e8", width=1.5)], (x, y), size / 14)


def _head(awake: bool) -> Iterator[Shape]:
    half = [
        path("M10-20Q16-40 28-42 22-30 24-14Z", "#f1e3b8"),
        path("M24-12 42-16 28 2Z", "#8f2f3f"),
    ]
    yield from (group(half, mirror=mirror) for mirror in (False, True))
    yield ellipse((0, -2), 29, 24, radial((-8, -12), 40, lighter(_SCALES, 0.25), _SCALES), shadow=2)
    if awake:
        yield ellipse((0, 26), 19, 15, "#5c1a28", stroke=_SCALES, width=4)
        yield path("M-13 22l4 10 4-10M5 22l4 10 4-10", CARD)
    yield ellipse((0, 13), 22, 12, lighter(_SCALES, 0.3))
    for side in (-1, 1):
        yield ellipse((side * 8, 11), 2.4, 3.2, darker(_SCALES, 0.6))
        if awake:
            yield circle((side * 12, -7), 7, HIGHLIGHT)
            yield ellipse((side * 12, -7), 1.8, 5, INK)
            yield path(f"M{side * 4}-10 {side * 21}-18", stroke=INK, width=3)
        else:
            yield path(f"M{side * 12 - 6}-7q6 6 12 0", stroke=INK, width=2)


@art(50, 76, centre=(0, -12))
def _flame() -> Iterator[Shape]:
    tongue = (
        "M0 22C-26 20-24-6-14-20-12-10-8-10-8-14-8-28 0-38 4-48 8-30 22-22 22 0 22 14 12 22 0 22Z"
    )
    yield path(tongue, "#e2482f")
    yield group([path(tongue, "#f9b233")], (0, 5), 0.65)
