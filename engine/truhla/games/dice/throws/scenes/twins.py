"""Twins: each face dresses a child, so that a double makes two who are just alike."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.race import lane_boxes
from truhla.games.dice.common.scenes.race_table import RaceLayout
from truhla.games.dice.common.scenes.stage import row
from truhla.games.dice.throws.rules.adding import Paid, Twins
from truhla.games.dice.throws.rules.throwing import State, Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import SKIN, TIMBER, Mood, floor, head, heart, sky
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import PointsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, PENCIL, SEATS, darker, lighter
from truhla.scenes.props.chips import slide
from truhla.scenes.props.dice import die
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, rect
from truhla.text import Texts

_ = Texts(__name__)

_CHILDREN = row(2, 176, 150)
_TOGETHER = row(2, 176, 104)
_DICE = row(2, 284, 104)
_PEGS = row(10, 26, 34)
_CLOTHES = ("#b9aea6", "#d2402f", "#2a6fbd", "#f0b52b", "#2f9160", "#8a4fb5", "#1b9aa8")
_HAIR = ("#a9773f", "#e0a83c", "#5a3418", "#c4562a", "#2b2118", "#f0d27a", "#8d5a2e")


class TwinsTable(PointsRace[Twins]):
    example = Turn(((3, 3),))
    example_score = 3
    close_up = Box(-56, 10, 472, 307)
    average, most = 0.3, 1

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky("#f6c9cf", "#fbe3df")
        yield from (rect(Box(x, -90, 18, 340), "#ffffff44") for x in range(-117, 480, 36))
        yield from (
            heart((x, y), 5, "#eba3ae") for x in range(-90, 480, 72) for y in (-30, 100, 170)
        )
        yield from floor(236, "#d9a869")
        yield ellipse((180, 272), 168, 42, "#7fb5ad", stroke=CARD, width=3, shadow=1)
        yield ellipse((180, 272), 152, 33, stroke=CARD, width=2, dash=(2, 7))
        yield path("M-120 14Q-40 26 20 26H340Q400 26 480 14", stroke=PENCIL, width=1.6)
        yield from (rect(peg.box(4, 12), TIMBER, 1.5) for peg in _PEGS)

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        dice, alike = stage.throw(_DICE, 52), bool(self.game.worth(shown.turn))
        faces = shown.turn.last or (0, 0)
        children = [
            stage.actor(
                f"child-{nth}", _child(0, "calm"), _child(face, "glad" if alike else "calm"), spot
            )
            for nth, (face, spot) in enumerate(zip(faces, _CHILDREN, strict=True))
        ]
        if alike:
            for child, sprite, spot in zip(children, dice, _TOGETHER, strict=True):
                sprite.glow = True
                stage.move(child, spot, wait=0)
            stage.sound("good")
            stage.enter(stage.prop("heart", _heart(), (180, 104)), wait=500)
        for nth, peg in enumerate(_PEGS[: shown.score]):
            socks = stage.prop(f"socks-{nth}", _socks(shown.player.look), peg)
            if alike and nth == shown.score - 1:
                stage.enter(socks, (180, 104), ms=420, wait=420)
            else:
                socks.starts(alpha=1)

    def after_turn(self, stage: TurnStage, at: Moment[State], layout: RaceLayout) -> None:
        purses = [lane.at(0.75, 0.4) for lane in lane_boxes(layout.race, self.game.players)]
        scene = stage.scene
        start = scene.clock
        for nth, paid in enumerate(event for event in at.events if isinstance(event, Paid)):
            scene.clock = start + 90 * nth
            slide(scene, f"paid-{nth}", paid.chips, purses[paid.seat], purses[paid.to])

    def summary(self) -> str:
        return _("Only doubles count. Whoever throws the most of them wins.")

    def arithmetic(self, shown: ShownTurn) -> str:
        one, other = shown.turn.last
        if one == other:
            return _("{one} and {other}: twins!", one=one, other=other)
        return _("{one} and {other} are not alike", one=one, other=other)

    def need(self, at: Moment[State]) -> str:
        more = max(self.rivals(at.state)) + 1 - at.state.scores[at.turn]
        if more <= 0:
            return super().need(at)
        return _.plural("Needs {n} double to lead", "Needs {n} doubles to lead", more)

    def gains(self, at: Moment[State], shown: ShownTurn) -> dict[int, str]:
        if at.state.over:
            return dict(enumerate(map(words.chips, self.game.purses(at.state))))
        return super().gains(at, shown)


@art(116, 170, centre=(0, -12))
def _child(face: int, mood: Mood) -> Iterator[Shape]:
    """Face 0 is still in a nightshirt. Odd faces wear plaits, and even ones a cap."""
    clothes, hair = _CLOTHES[face] if face else CARD, _HAIR[face]
    half = [
        path("M11 36V62", stroke=SKIN, width=11),
        ellipse((14, 66), 12, 6, darker(clothes, 0.45)),
        path("M18-6 48 18", stroke=SKIN, width=10),
        path("M16-8 30 3", stroke=clothes, width=15),
    ]
    if face % 2:
        half += [
            path("M26-48Q42-42 40-20", stroke=hair, width=11),
            flower((40, -20), 9, clothes, clothes),
        ]
    yield from (group(half, mirror=mirror) for mirror in (False, True))
    cloth = linear((-30, 0), (30, 0), lighter(clothes, 0.15), darker(clothes, 0.15))
    yield path("M-18-16H18L32 44Q0 52-32 44Z", cloth, shadow=1.5)
    if face:
        yield die(face, flat=True).placed((0, 20), 0.48)
    yield head((0, -42), 30, mood)
    yield path("M-30-42C-36-84 36-84 30-42 22-50 12-54 6-62-2-52-20-52-30-42Z", hair)
    if face and not face % 2:
        yield path("M-29-58C-26-92 26-92 29-58Q0-68-29-58Z", clothes)
        yield circle((0, -86), 7, CARD)


@art(60, 50)
def _heart() -> Iterator[Shape]:
    yield heart(ORIGIN, 24)
    yield path("M-14-8q3-6 8-4", stroke="#ffffff99", width=2.4)


@art(34, 44, centre=(0, 20))
def _socks(look: int) -> Iterator[Shape]:
    sock = [
        path(
            "M-5 0H5V20l6 5a5 5 0 0 1-6 8L-5 25Z",
            SEATS[look].colour,
            stroke=CARD,
            width=1,
            shadow=1,
        ),
        path("M-4 5H4M-4 10H4", stroke=CARD, width=2),
    ]
    yield from (group(sock, (x, 3), turn=turn) for x, turn in ((-6, 8), (3, -6)))
