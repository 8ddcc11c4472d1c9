"""Small Is Beautiful: the can waters the beet, and the hare nibbles it back down."""

from collections.abc import Iterator
from random import Random

from truhla.games.dice.common.scenes.round_words import signed
from truhla.games.dice.common.scenes.stage import numeral, row
from truhla.games.dice.throws.rules.adding import SmallIsBeautiful
from truhla.games.dice.throws.rules.throwing import State, Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import LEAF, TIMBER, ground, leaf, sky, sun
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import PointsRace, chase
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, HIGHLIGHT, INK, lighter
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import (
    Shape,
    circle,
    ellipse,
    group,
    line,
    linear,
    path,
    radial,
    rect,
    text,
)
from truhla.text import Texts

_ = Texts(__name__)

_FALL = row(3, 278, 70)
_BEET = Point(180, 176)
_SIGN = Point(48, 44)
_DIE = 44


class SmallIsBeautifulTable(PointsRace[SmallIsBeautiful]):
    example = Turn(((4, 5, 6),))
    average, most = 4.76, 18

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky("#f7e7a6", "#fdf6dc", down_to=170)
        yield from sun((318, 30), 17)
        for x in range(-112, 480, 24):
            yield path(f"M{x} 170v-58l8-9 8 9v58Z", "#e6cf9a", stroke="#c9ab6c", width=1)
        yield line([_SIGN, (_SIGN.x, 160)], stroke=TIMBER, width=6)
        yield rect(_SIGN.box(70, 50), CARD, 8, stroke=TIMBER, width=3, shadow=2)
        yield ground(160, "#4f2f19", "#86552d", 5)
        random = Random(2)
        for _nth in range(50):
            spot = (random.uniform(-70, 430), random.uniform(176, 380))
            yield ellipse(spot, random.uniform(2, 5), 2, "#00000024")
        yield group(_can(), (50, 128))
        yield group(_hare(), (308, 130))
        for x, sign, colour, faces in (
            (54, "+", "#3d8fc4", (1, 3, 4, 6)),
            (306, "−", LEAF, (2, 5)),
        ):
            yield rect(Point(x, 198).box(98, 52), colour, 10, shadow=2)
            yield text(sign, (x, 185), 26, CARD, font="display")
            for face, spot in zip(faces, row(len(faces), 209, 22, x), strict=True):
                yield die(face, flat=True).placed(spot, 19 / DIE)

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        dice, terms = stage.throw(_FALL, _DIE), self.game.terms(shown.turn)
        plus, worth = sum(term for term in terms if term > 0), self.game.worth(shown.turn)
        beet = stage.put("beet", _beet(), _BEET, _size(0))
        if shown.fresh:
            beet.starts().to(200, scale=beet.scale)
        for sign, edge, total in ((1, 32, plus), (-1, 328, worth)):
            sided = [(it, term) for it, term in zip(dice, terms, strict=True) if term * sign > 0]
            for nth, (sprite, _term) in enumerate(sided):
                stage.move(sprite, (edge + sign * 52 * nth, 262), wait=0)
            for nth, (_sprite, term) in enumerate(sided):
                spot = (edge + sign * 52 * nth, 302)
                stage.enter(stage.label(f"term{sign}-{nth}", signed(term), spot, 1.1))
            if sided:
                stage.sound("splash" if sign > 0 else "capture")
                stage.move(beet, _BEET, _size(total), ms=480, arc=0)
        if dice:
            stage.prop("worth", numeral(str(worth), 36, "#7d1f4a"), _SIGN)
        if dice and not worth:
            stage.sound("good")
            stage.enter(stage.prop("bloom", _bloom(), _BEET.shifted(dy=-62), layer=2))

    def summary(self) -> str:
        return _("Add three dice, but take away the 2s and 5s. The lowest total wins.")

    def arithmetic(self, shown: ShownTurn) -> str:
        terms = sorted(self.game.terms(shown.turn), reverse=True)
        return words.sum_of(terms)

    def remark(self, shown: ShownTurn) -> str:
        below = sum(self.game.terms(shown.turn)) < 0
        return _("below 0 counts as 0") if below else ""

    def way(self, state: State, points: int, turns: int) -> float:
        """Each turn takes a pawn a stride on, and each point holds it back."""
        stride = 2.5 * self.average
        return (turns * stride - points) / (self.game.rounds * stride * 0.9)

    def need(self, at: Moment[State]) -> str:
        state = at.state
        thrown = [state.scores[seat] for seat in state.turns]
        rivals = self.rivals(state) if self.game.players == 1 else thrown
        if not rivals:
            return _("The less, the better")
        room = min(rivals) - state.scores[state.seat]
        if room > self.most:
            return chase(room, self.most)
        if room > 0:
            return _("Needs {n} or less to be the smallest so far", n=room - 1)
        return _("{n} behind the lead", n=-room) if room else _("Needs {n} to draw level", n=0)


def _size(worth: int) -> float:
    return 0.42 + worth * 0.046


@art(130, 200, centre=(0, -34))
def _beet() -> Iterator[Shape]:
    for turn in (-44, 44, -20, 20, 0):
        yield group(
            [
                path("M0 0V-40", stroke="#a8325f", width=4),
                leaf((0, -26), 1.9, 0, lighter(LEAF, abs(turn) / 200)),
            ],
            (0, -36),
            turn=turn,
        )
    root = "M0-44C34-46 54-24 50 2 46 30 12 38 2 66-8 38-46 30-50 2-54-24-34-46 0-44Z"
    yield path(root, radial((-16, -18), 76, "#e0709a", "#b3336a", "#6d1742"), shadow=3)
    yield path("M-42 12q8 5 16 5M26 24q8-2 13-7M-12 38q8 3 16 1", stroke="#ffffff55", width=1.6)
    yield from (ellipse((x, -10), 3.4, 4.4, INK) for x in (-15, 15))
    yield path("M-11 5q11 11 22 0", stroke=INK, width=2.6)


@art(60, 60)
def _bloom() -> Iterator[Shape]:
    yield flower(ORIGIN, 28, CARD, "#e0709a")


def _can() -> Iterator[Shape]:
    tin = linear((-26, 0), (22, 0), "#7fbbe0", "#3d8fc4", "#28668f")
    yield path("M-24-10C-50-14-48 22-26 22M18 20 48-14", stroke="#3479a6", width=6)
    yield path("M-24-22H18L22 34H-28Z", tin, shadow=2)
    yield group([ellipse(ORIGIN, 5, 11, "#bfe0f2")], (50, -16), turn=-42)
    yield path("M62-22q12-4 20 4M60-12q10 0 16 10", stroke="#3d8fc4", width=2, dash=(2, 5))
    yield flower((-3, 8), 13, CARD, HIGHLIGHT)


def _hare() -> Iterator[Shape]:
    fur = "#b08e6a"
    yield circle((34, 20), 8, CARD)
    yield ellipse((10, 12), 25, 23, fur, shadow=2)
    for turn in (4, 30):
        ear = [ellipse((0, -22), 6.5, 20, fur), ellipse((0, -22), 3, 14, "#f0bfb2")]
        yield group(ear, (-12, -20), turn=turn)
    yield ellipse((-16, -12), 19, 15, lighter(fur, 0.15))
    yield ellipse((-4, 33), 17, 5, lighter(fur, 0.3))
    yield circle((-20, -16), 2.4, INK)
    yield circle((-34, -11), 2.8, "#d9707a")
    yield rect(Box(-31, -3, 6, 7), CARD, 1)
