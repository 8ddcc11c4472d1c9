"""The table of Ones and Fives, which adds the try with the odd die."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.tray import Tray
from truhla.games.dice.daring.rules.ones_and_fives import Completion, OnesAndFives
from truhla.games.dice.daring.rules.setting_aside import State
from truhla.games.dice.daring.scenes import ones_and_fives_pictures as pictures
from truhla.games.dice.daring.scenes.setting_aside import SettingAsideTable
from truhla.games.dice.daring.scenes.setting_aside_words import OnesAndFivesWords
from truhla.games.dice.daring.scenes.turn_input import TurnInput
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, GOLD, HIGHLIGHT, INK, PAPER, darker
from truhla.scenes.props.dice import DIE, PIPS, die
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, path, rect, text
from truhla.scenes.taps import THROW, Play
from truhla.text import Texts, number

_ = Texts(__name__)

_WREATH = 240


@art(_WREATH, _WREATH)
def _wreath() -> Iterator[Shape]:
    yield circle(ORIGIN, 117, "#00000024", stroke=GOLD, width=1.5, dash=(4, 4))
    yield circle(ORIGIN, 86, stroke=GOLD, width=1.5)
    leaves = path("M-11-101q5-9 11 0t11 0q-5-9-11 0t-11 0Z", "#8fc48a")
    for nth in range(12):
        yield group([flower((0, -101), 13, GOLD, PAPER if nth % 2 else "#e8695a")], turn=30 * nth)
        yield group([leaves], turn=30 * nth + 15)


@art(140, 110)
def _worths(one: str, five: str) -> Iterator[Shape]:
    """The two faces that score, which the felt shows until the first throw."""
    for face, worth, x in ((1, one, -35), (5, five, 35)):
        yield rect(Point(x, -16).box(54), radius=11, stroke=PAPER, width=2.5)
        for across, down in PIPS[face]:
            pip = x + across * 14, down * 14 - 16
            yield circle(pip, *((7.5, "#e8695a") if face == 1 else (5, PAPER)))
        yield text(worth, (x, 36), 28, HIGHLIGHT, font="display", fit=62)


class OnesAndFivesTable(SettingAsideTable[OnesAndFives]):
    words = OnesAndFivesWords

    def draw(self, scene: Scene, at: Moment[State]) -> None:
        super().draw(scene, at)
        if at.throws:
            scene.sprites["wreath"].alpha, scene.sprites["worths"].alpha = 0.35, 0

    def draw_extras(self, scene: Scene, tray: Tray) -> None:
        super().draw_extras(scene, tray)
        worths = (number(self.game.scoring.worth((face,))) for face in (1, 5))
        room = tray.field.inset(2).fit()
        for key, stitched in (("wreath", _wreath()), ("worths", _worths(*worths))):
            scene.put(key, stitched, room.centre, room.width / _WREATH, layer=-0.5)

    def picture(self, scene: Scene) -> None:
        pictures.tile(scene)

    def diagram(self, scene: Scene) -> None:
        pictures.diagram(scene)

    def merit(self, state: State, seat: int) -> int | None:
        """The fewer turns to the target, the better."""
        if state.scores[seat] < self.game.target:
            return None
        return -(state.round - (seat > state.seat))

    def verbs(self, scene: Scene, at: Moment[State], turn: TurnInput, row: Box) -> None:
        if "complete" in at.legal and (tried := self.game.completion(at.state)):
            bank, gamble = row.cut_left(row.width * 0.38, 8)
            turn.offer_bank(scene, bank)
            self._offer_completion(scene, gamble, tried, at)
        else:
            super().verbs(scene, at, turn, row)

    def _offer_completion(
        self, scene: Scene, box: Box, tried: Completion, at: Moment[State]
    ) -> None:
        at_risk = at.state.points
        worth = self.game.scoring.worth(tried.whole)
        label = _("Try one die for {n}", n=worth)
        risk = _("1 chance in 6, or you lose the turn")
        if at_risk:
            risk = _("1 chance in 6, or you lose {n}", n=at_risk)
        top = box.cut_top(box.height - 3)[0]
        wanted, words = top.inset(7, 0).cut_left(30, 4)
        shapes = [
            rect(top.shifted(dy=3), darker(PAPER, 0.4), 12, shadow=2),
            rect(top, PAPER, 12),
            rect(wanted.centre.box(29), "#b9a67c", 6),
            die(tried.wanted, flat=True).placed(wanted.centre, 27 / DIE),
            text(label, words.at(0.5, 0.33), 15, INK, font="display", fit=words.width),
            text(risk, words.at(0.5, 0.73), 11.5, ACCENT, fit=words.width),
        ]
        scene.draw(f"verb-complete-{at.throws}", box, shapes, layer=5)
        needed = _("It must show a {face}", face=tried.wanted)
        scene.target("complete", box, f"{label}. {needed}. {risk}", Play("complete", THROW))
