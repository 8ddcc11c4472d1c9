"""Trump: the crowned card, and ten cards that turn up one by one with what was thrown."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.stage import row
from truhla.games.dice.throws.rules.forbidden_faces import Trump
from truhla.games.dice.throws.rules.throwing import State, Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import place, sky
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import RoundsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, PENCIL, darker
from truhla.scenes.props.dice import die
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, radial, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_THRONE = Point(180, 74)
_CARDS = [*row(5, 186, 68), *row(5, 272, 68)]
_WINE = "#7c1f33"


class TrumpTable(RoundsRace[Trump]):
    example = Turn(((2,), (6,), (1,), (4,)), forbidden=(4,))
    close_up = Box(0, 0, 360, 234)
    most = 10

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky(darker(_WINE, 0.25), _WINE, darker(_WINE, 0.35))
        for y in range(-70, 400, 44):
            for x in range(-110 + y % 88 // 2, 480, 44):
                yield flower((x, y), 9, "#ffffff10", "#ffffff10")
        yield circle(_THRONE, 110, radial(_THRONE, 110, "#ffd45c77", "#ffd45c00"))
        for mirror in (False, True):
            yield group([group(_trumpet(), (56, 30), turn=-16)], _THRONE, mirror=mirror)
        card = _THRONE.box(92, 126)
        yield rect(card, CARD, 9, shadow=4)
        yield rect(card.inset(5), radius=6, stroke=GOLD, width=1.6)
        yield group(_crown(), _THRONE.shifted(dy=-33))
        yield place(_THRONE.shifted(dy=20), 58, PENCIL)

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        for face in shown.turn.forbidden:
            trump = stage.put(f"trump-{face}", die(face), _THRONE.shifted(dy=20), layer=2)
            if shown.naming:
                stage.roll([trump])
                stage.sound("good")
        made, hit = len(shown.turn.throws), self._hit(shown.turn)
        dice = stage.one_by_one(_CARDS, 42)
        for nth, spot in enumerate(_CARDS):
            back = _card_back(nth + 1)
            face_up = _card(trump=hit and nth == made - 1)
            card = stage.prop(f"card-{nth}", face_up if nth < made else back, spot)
            if shown.fresh and nth == made - 1:
                turning = card.starts(art=back, alpha=1).to(150, squash=0, art=_card(trump=False))
                turning.to(150, squash=1).until(stage.scene.clock).lands(1)
                stage.scene.sound("card", 0)
            else:
                card.starts(art=card.art, alpha=1)
        if shown.ended:
            dice[-1].glow = hit
            stage.sound("bad" if hit else "good")

    def summary(self) -> str:
        return _("One die names the trump. Then keep clear of it for ten throws.")

    def arithmetic(self, shown: ShownTurn) -> str:
        (clear,) = self.game.rank(shown.turn)
        return _.plural("{n} throw clear of the trump", "{n} throws clear of the trump", clear)

    def remark(self, shown: ShownTurn) -> str:
        if self._hit(shown.turn):
            return _("the trump ends the turn")
        return words.nth_throw(len(shown.turn.throws), self.game.throws)

    def need(self, at: Moment[State]) -> str:
        turn, best = at.state.turn, self.to_beat(at.state)
        if not turn.forbidden:
            return _("Throw for the trump")
        if best is None or len(turn.throws) > best:
            return _("Anything but a {n}!", n=turn.forbidden[0])
        if best == self.most:
            return _("Needs all ten to draw level")
        more = best + 1 - len(turn.throws)
        return _.plural(
            "Needs {n} more clear throw to lead", "Needs {n} more clear throws to lead", more
        )

    @staticmethod
    def _hit(turn: Turn) -> bool:
        return bool(turn.throws) and turn.last == turn.forbidden


def _crown() -> Iterator[Shape]:
    gold = linear((0, -18), (0, 16), HIGHLIGHT, GOLD)
    yield path("M-24 15-29-12-13 1 0-18 13 1 29-12 24 15Z", gold, stroke="#96610f", width=1.2)
    yield from (circle(tip, 3.4, ACCENT) for tip in ((-29, -13), (0, -19), (29, -13), (0, 8)))


def _trumpet() -> Iterator[Shape]:
    yield path("M24 0h46v44l-23-10-23 10Z", "#27508f", stroke=GOLD, width=1.5, shadow=2)
    yield flower((47, 18), 12, GOLD, CARD)
    yield path(
        "M0-3H76Q98-4 108-18V18Q98 4 76 3H0Z", linear((0, -14), (0, 14), HIGHLIGHT, GOLD, "#96610f")
    )
    yield ellipse((108, 0), 4, 18, "#7a4c0c", stroke=HIGHLIGHT, width=1.5)


@art(60, 78)
def _card_back(nth: int) -> Iterator[Shape]:
    card = ORIGIN.box(58, 76)
    yield rect(card, CARD, 7, shadow=2)
    yield rect(card.inset(3.5), "#27508f", 4)
    yield flower(ORIGIN, 26, "#4470b3", "#3560a1")
    yield text(str(nth), ORIGIN, 22, CARD, font="display")


@art(60, 78)
def _card(*, trump: bool) -> Iterator[Shape]:
    card = ORIGIN.box(58, 76)
    yield rect(card, ACCENT if trump else "#cfe3bd", 7, stroke=CARD, width=2, shadow=2)
    if trump:
        yield group(_crown(), (0, -35), 0.62)
    else:
        yield path("M-5-31l4 4 7-7", stroke="#2f7a45", width=2.4)
