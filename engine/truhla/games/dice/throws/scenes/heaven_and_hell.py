"""Heaven and Hell: each top rises to the clouds as tens, and each underside drops as units."""

from collections.abc import Iterator

from truhla.core.chance import underside
from truhla.games.dice.common.scenes.outdoors import cloud, spruce
from truhla.games.dice.common.scenes.stage import row
from truhla.games.dice.throws.rules.adding import HeavenAndHell
from truhla.games.dice.throws.rules.throwing import Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import LEAF, head, rays, sky
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import PointsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import CARD, GOLD, HIGHLIGHT, INK
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_DICE = row(2, 160, 112, 196)
_RISE, _FALL = -104, 106
_ANGEL, _DEVIL = Point(46, 62), Point(46, 268)


class HeavenAndHellTable(PointsRace[HeavenAndHell]):
    example = Turn(((2, 6),))
    close_up = Box(-56, 6, 472, 307)
    average, most = 77, 122

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky("#6db4ea", "#e4f3fb", down_to=170)
        yield from rays((196, -80), "#ffffff22", 22)
        yield from (cloud(spot.shifted(dy=_RISE + 30), 1.35) for spot in _DICE)
        yield from (cloud(spot, 0.9) for spot in ((-40, 40), (392, 112), (46, 116)))
        yield rect(Box(-120, 190, 600, 220), linear((0, 190), (0, 330), "#2b0f12", "#8f1f17"))
        for colour, top, shift in (("#d8452a", 268, 0), ("#f39a2b", 292, 21), (HIGHLIGHT, 310, 6)):
            tongues = "q16-10 14-34q18 14 14 30q8-4 9-14q9 10 7 18" * 15
            yield path(f"M{-140 + shift} {top + 22}{tongues}V410H-140Z", colour)
        yield path("M-120 186H480V204" + "l-14 4-8 13-9-13-19-4" * 12 + "Z", "#5d3a20")
        yield rect(Box(-120, 182, 600, 11), LEAF)
        yield from (spruce((x, 178), 0.75) for x in (-30, 14, 372, 410))
        yield group(_angel(), _ANGEL)
        yield group(_devil(), _DEVIL)

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        stage.throw(_DICE, 52)
        for nth, (face, spot) in enumerate(zip(shown.turn.last, _DICE, strict=False)):
            above, below, under = spot.shifted(dy=_RISE), spot.shifted(dy=_FALL), underside(face)
            stage.sound("chirp")
            tens = stage.prop(f"tens-{nth}", _halo(10 * face), above)
            stage.enter(tens, spot, ms=380, wait=300)
            turned = stage.prop(f"under-{nth}", _underside(under), below, layer=2)
            if shown.fresh:
                stage.sound("whoosh")
                over = turned.starts(stage.scene.clock, at=stage.at(spot), art=die(face), alpha=0)
                midway = stage.at(spot.towards(below, 0.5))
                over.to(1, alpha=1).to(200, at=midway, squash=0, art=turned.art, ease="in")
                stage.scene.clock = over.lands(200, ease="out").time
            stage.enter(stage.label(f"worth-{nth}", str(10 * face + under), spot.shifted(55), 1.2))

    def summary(self) -> str:
        return _("The top of each die counts as tens, and its underside as units.")

    def arithmetic(self, shown: ShownTurn) -> str:
        return words.sum_of(10 * face + underside(face) for face in shown.turn.last)

    def remark(self, shown: ShownTurn) -> str:
        tens, units = 10 * sum(shown.turn.last), sum(map(underside, shown.turn.last))
        return _("{tens} in heaven, {units} in hell", tens=tens, units=units)


@art(76, 76, centre=(0, -6))
def _halo(tens: int) -> Iterator[Shape]:
    yield ellipse((0, -32), 22, 6, stroke=HIGHLIGHT, width=4, shadow=1)
    yield text(str(tens), ORIGIN, 46, "#1d4f8c", font="display")


@art(96, 56, centre=(18, 0))
def _underside(face: int) -> Iterator[Shape]:
    yield path("M-20-20q-8-8-4-18q4 8 14 14ZM20-20q8-8 4-18q-4 8-14 14Z", CARD)
    yield rect(ORIGIN.box(52), INK, 11, shadow=3)
    yield die(face, flat=True).placed(scale=48 / DIE)
    yield circle((46, 0), 17, INK, stroke=HIGHLIGHT, width=1.5)
    yield text(str(face), (46, 0), 26, HIGHLIGHT, font="display")


def _angel() -> Iterator[Shape]:
    wing = path(
        "M6 8C20-22 44-18 42-8 42 0 38 2 36 4 36 12 30 14 26 14 24 22 14 22 6 18Z",
        CARD,
        stroke="#9dbbd8",
        width=1,
    )
    yield from (group([wing], mirror=mirror) for mirror in (False, True))
    yield path("M-9 2H9L22 46Q0 53-22 46Z", "#fff6d6", stroke=GOLD, width=1.2)
    yield flower((0, 30), 8)
    yield from (
        circle(Point(0, -15).turned(turn).shifted(0, -12), 7, GOLD) for turn in range(-110, 111, 44)
    )
    yield head((0, -10), 16, "glad")
    yield ellipse((0, -39), 14, 4, stroke=HIGHLIGHT, width=3)


def _devil() -> Iterator[Shape]:
    fur = "#2a1c1c"
    yield path("M34 44V-26M25-40v8q9 10 18 0v-8M34-26v-18", stroke="#e8d9b8", width=2.6)
    yield path("M-14 34Q-40 36-33 12", stroke=fur, width=3.5)
    yield path("M-33 2l6 12h-12Z", fur)
    yield path("M-11 0H11L20 46H-20Z", fur)
    yield path("M10 10 33 14", stroke=fur, width=7)
    yield path("M-16-20q-8-12-2-22q2 10 12 15ZM16-20q8-12 2-22q-2 10-12 15Z", CARD)
    yield head((0, -12), 18, "silly", "#e0603f")
