"""Julie Jumps off the Tower: the upturned cup is her tower, and the third die falls with her."""

from collections.abc import Iterator
from typing import Literal

from truhla.games.dice.common.scenes.outdoors import spruce
from truhla.games.dice.common.scenes.race_table import RaceLayout
from truhla.games.dice.common.scenes.stage import numeral, row
from truhla.games.dice.throws.rules.contests import JulieJumps
from truhla.games.dice.throws.rules.throwing import State, Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import SKIN, Mood, ground, head, sky, stars, tufts
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import RoundsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, SEATS, darker
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, group, linear, path
from truhla.scenes.taps import THROW, Play
from truhla.text import Texts

_ = Texts(__name__)

_TOWER = Point(112, 222)
_LIFTED = Point(100, 150)
_BATTLEMENTS = Point(134, 112)
_JULIE_ABOVE = Point(92, 96)
_JULIE_BELOW = Point(300, 186)
_HIDDEN = row(2, 276, 66, _TOWER.x - 12)
_THIRD = Point(238, 276)
_DIE = 44


class JulieJumpsTable(RoundsRace[JulieJumps]):
    example = Turn(((3, 5), (4,)))
    close_up = Box(-46, 20, 452, 294)
    most = 72

    def secrecy(self, state: State) -> Literal["none"]:
        """Nobody sees the dice under the cup, so there is nothing to cover."""
        return "none"

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky("#3d3a7c", "#b5629a", "#fbb879", down_to=250)
        yield from stars(90, 30)
        yield path("M300 22a24 24 0 1 0 26 34a20 20 0 0 1-26-34Z", "#fff3c4")
        yield ground(226, "#5b4a7c", "#7c5c8e", 34)
        yield from (
            spruce((x, y), 0.8, "#3f3a68")
            for x, y in ((-30, 218), (8, 220), (214, 244), (390, 214))
        )
        yield ground(256, "#3f7044", "#659457", -10)
        yield from tufts(290, "#27502e")
        hay = linear((270, 210), (330, 280), "#f7d877", "#c9952f")
        yield path("M256 262C256 200 348 200 350 262Q304 272 256 262Z", hay, shadow=2)
        yield path(
            "M274 240l-5 14M292 232l-3 16M314 232l3 18M332 240l5 14M303 250v12",
            stroke="#a8761f",
            width=1.5,
        )

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        if shown.ended:
            self._jump(stage, shown)
            return
        hidden, look = bool(shown.turn.throws), shown.player.look
        tower = stage.put("tower", _tower(), _TOWER, layer=3)
        if hidden and shown.fresh:
            stage.sound("rattle")
            rattling = tower.starts().to(220, at=stage.at(_LIFTED), turn=0)
            for swing in (-9, 9, -9, 9):
                rattling.to(80, turn=swing)
            stage.scene.clock = rattling.lands(160, ease="in").time
            stage.sound("capture")
        stage.enter(stage.prop("julie", _julie(look, "calm"), _JULIE_ABOVE, layer=3))
        if hidden:
            stage.enter(stage.prop("third", die(1), _BATTLEMENTS, 30 / DIE, layer=3))
            stage.prop("secret", numeral("? + ?", 26, HIGHLIGHT), _TOWER.shifted(dy=44), layer=4)

    def after_turn(self, stage: TurnStage, at: Moment[State], layout: RaceLayout) -> None:
        if at.may_throw and at.state.turn.throws:
            stage.scene.sprites[f"third@{stage.shown.begun}"].glow = True
            spot = stage.at(_BATTLEMENTS.shifted(-18, -8))
            stage.scene.target(
                "flick", spot.box(100 * stage.scale), _("Flick the die off"), Play(THROW)
            )

    def _jump(self, stage: TurnStage, shown: ShownTurn) -> None:
        under, (third,) = shown.turn.throws
        julie = stage.prop("julie", _julie(shown.player.look, "glad"), _JULIE_ABOVE, layer=3)
        stage.sound("whoosh")
        stage.move(julie, _JULIE_BELOW, turn=6, ms=950, arc=70, wait=0)
        stage.roll([stage.prop("third", die(third), _THIRD, _DIE / DIE, layer=2)], _BATTLEMENTS)
        stage.pause(450)
        tower = stage.put("tower", _tower(), _TOWER, layer=3)
        for nth, (face, spot) in enumerate(zip(under, _HIDDEN, strict=True)):
            stage.enter(stage.die(0, nth, face, spot, _DIE), wait=0)
        stage.move(tower, _LIFTED, turn=-10, ms=520, arc=0)
        stage.prop("plus", numeral("+", 24, CARD), _HIDDEN[0].towards(_HIDDEN[1], 0.5))
        for bracket, spot in zip("()", row(2, _THIRD.y - 3, 134, _TOWER.x - 12), strict=True):
            stage.prop(bracket, numeral(bracket, 50, CARD), spot)
        stage.prop("times", numeral("×", 34, CARD), _HIDDEN[1].towards(_THIRD, 0.6))
        stage.sound("good")
        stage.enter(stage.label("worth", str(sum(under) * third), (214, 96), 2))

    def summary(self) -> str:
        return _("Two dice hide under the tower. A third jumps off, and multiplies their sum.")

    def arithmetic(self, shown: ShownTurn) -> str:
        return words.leap(shown.turn) if shown.ended else "(? + ?) × ?"

    def so_far(self, turn: Turn) -> str:
        return "?"

    def need(self, at: Moment[State]) -> str:
        step = _("Flick the die off") if at.state.turn.throws else _("Hide two dice")
        return ". ".join(filter(None, (step, super().need(at))))


@art(144, 180, centre=(0, -8))
def _tower() -> Iterator[Shape]:
    """A leather cup, upside down."""
    leather = linear((-66, 0), (66, 0), "#6b3819", "#b06a35", "#96552a", "#6b3819", "#45220e")
    yield path("M-50-72-68 72Q0 90 68 72L50-72Z", leather, shadow=4)
    yield path(
        "M-56-66V-96h18v10h13v-10h18v10h14v-10h18v10h13v-10h18v30Q0-58-56-66Z", leather, shadow=2
    )
    for seam in ("M-52-50Q0-40 52-50", "M-65 62Q0 78 65 62"):
        yield path(seam, stroke="#ecc891", width=1.6, dash=(5, 5))
    yield path("M-68 73Q0 91 68 73", stroke="#b8763c", width=5)
    yield path("M-13 10V-16a13 13 0 0 1 26 0V10Z", HIGHLIGHT, stroke="#45220e", width=3)
    yield path("M0-28V10M-13-8H13", stroke="#45220e", width=2)
    yield from (flower((x, -4), 10, GOLD, "#f1d9a7") for x in (-36, 36))


@art(84, 130, centre=(-4, -30))
def _julie(look: int, mood: Mood) -> Iterator[Shape]:
    dress = SEATS[look].colour
    yield path("M-20-8-12-72", stroke=INK, width=1.6)
    shade = [
        path("M-32 0C-28-28 28-28 32 0q-8-7-16 0q-8-7-16 0q-8-7-16 0q-8-7-16 0Z", CARD, shadow=1),
        path("M0-21Q-14-14-16 0q8-7 16 0q8-7 16 0Q14-14 0-21Z", ACCENT),
    ]
    yield group(shade, (-12, -62), turn=7)
    yield path("M-5 16V30M6 16l2 14M-6-12-20-8M7-12 22-18", stroke=SKIN, width=5)
    yield path("M-8 31h5M7 31h5", stroke=INK, width=5)
    yield path("M-7-18H7L21 18Q0 25-21 18Z", dress, stroke=darker(dress, 0.3), width=1)
    yield path("M-5-4H5L10 16H-10Z", CARD)
    yield path("M-12-34q-8 6-6 16M14-34q8 4 9 13", stroke=GOLD, width=5.5)
    yield head((1, -31), 14, mood)
    yield path("M-13-31C-15-52 17-52 15-31Q6-36 2-41-4-35-13-31Z", GOLD)
