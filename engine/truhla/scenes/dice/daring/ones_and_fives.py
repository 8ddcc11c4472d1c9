"""The table of Ones and Fives, which adds the try with the odd die."""

from truhla.rules.dice.daring.ones_and_fives import Completion, OnesAndFives
from truhla.rules.dice.daring.setting_aside import State
from truhla.scenes.dice.daring import ones_and_fives_pictures as pictures
from truhla.scenes.dice.daring.choosing import Choosing
from truhla.scenes.dice.daring.setting_aside import SettingAsideTable
from truhla.scenes.dice.daring.setting_aside_words import OnesAndFivesWords
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, INK, PAPER, darker
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import rect, text
from truhla.scenes.taps import THROW, Play
from truhla.text import Texts

_ = Texts("ones-and-fives")


class OnesAndFivesTable(SettingAsideTable[OnesAndFives]):
    words = OnesAndFivesWords

    def picture(self, scene: Scene) -> None:
        pictures.tile(scene)

    def diagram(self, scene: Scene) -> None:
        pictures.diagram(scene)

    def merit(self, state: State, seat: int) -> int | None:
        """The fewer turns to the target, the better."""
        if state.scores[seat] < self.game.target:
            return None
        return -(state.round - (seat > state.seat))

    def verbs(self, scene: Scene, at: Moment[State], turn: Choosing, row: Box) -> None:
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
