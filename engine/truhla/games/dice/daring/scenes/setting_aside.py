"""The table for setting dice aside: a tray, a shelf with the points at risk, and the score pad."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from truhla.core.events import Rolled
from truhla.games.dice.common.scenes.panels import notice, send_points
from truhla.games.dice.common.scenes.placement import faces_on
from truhla.games.dice.common.scenes.score_pad import Score, ScorePad, Worth
from truhla.games.dice.common.scenes.tray import Tray, lay_tray, offer_cup, put_cup, shelf_caption
from truhla.games.dice.daring.rules.ones_and_fives import Tried
from truhla.games.dice.daring.rules.scoring import DICE, STRAIGHT
from truhla.games.dice.daring.rules.setting_aside import (
    Banked,
    Kept,
    LastRoundBegun,
    Lost,
    SettingAside,
    State,
    WipedOut,
)
from truhla.games.dice.daring.rules.thousand import FirstThrowScored, SecondTry
from truhla.games.dice.daring.scenes.dice_motion import DiceMotion
from truhla.games.dice.daring.scenes.spread import Spread
from truhla.games.dice.daring.scenes.turn_input import TurnInput
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import GOLD, HIGHLIGHT, PAPER, faded
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.prompt import prompt, whose_turn
from truhla.scenes.recent_events import since
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import line, text
from truhla.scenes.table import Table
from truhla.text import Texts, number

_ = Texts(__name__)

G = TypeVar("G", bound=SettingAside)

_LONGEST_SUM = 5
_TOTAL_SIZE = 38
_ALARM = "#ff9d8a"
"""A red that can be read on felt."""
_LINGER_MS = {
    Lost: 1700,
    Banked: 600,
    Tried: 900,
    SecondTry: 900,
    FirstThrowScored: 900,
    Kept: 450,
    Rolled: 650,
}


class SettingAsideTable(Table[G, State]):
    pad: ClassVar[type[ScorePad]] = ScorePad

    def draw(self, scene: Scene, at: Moment[State]) -> None:
        turn = TurnInput(self.game, at)
        spread = turn.spread
        pad = self.pad(scene, self.game.players, tuple(self.legend()))
        tray = Tray.within(pad.rest)
        self.draw_extras(scene, tray)

        dice = DiceMotion(scene, tray, put_cup(scene, tray.cup, glow=bool(turn.throw)))
        dice.act_out(at, spread, turn.scoring_dice)
        if at.draft and not at.note:
            scene.sound("place")
        turn.offer_dice(scene, dice)
        self.verbs(scene, at, turn, tray.verbs)
        if turn.throw:
            offer_cup(scene, tray.cup, turn.state.dice, turn.throw, at.throws)

        self._shelf(scene, tray, spread, withheld=turn.withheld)
        self._all_six(scene, at, tray, spread)
        self._ending(scene, at, tray, pad)
        shown = at.state if turn.withheld else turn.state
        scores = [self._score(at, shown, seat) for seat in range(self.game.players)]
        pad.draw(at, self._title(at.state), self.game.target, scores)
        prompt(scene, at, whose_turn(at), self.hint(at, turn))
        scene.linger = next((ms for kind, ms in _LINGER_MS.items() if at.happened(kind)), 0)
        if spread.lying:
            scene.describe(_("Thrown: {dice}", dice=", ".join(map(str, faces_on(spread.lying)))))
        if spread.aside:
            scene.describe(_("Set aside: {dice}", dice=", ".join(map(str, faces_on(spread.aside)))))

    def legend(self) -> Iterator[Worth]:
        scoring = self.game.scoring
        for faces in ((1,), (5,), (1, 1, 1)):
            yield Worth(faces, number(scoring.worth(faces)))
        yield Worth((4, 4, 4), _("face × {n}", n=scoring.one))
        if scoring.doubling:
            yield Worth((4, 4, 4, 4), _("each more × 2"))
        if scoring.three_pairs:
            yield Worth((2, 2, 3, 3, 6, 6), number(scoring.three_pairs))
            if scoring.four_and_pair:
                yield Worth((2, 2, 2, 2, 3, 3), number(scoring.three_pairs))
        if scoring.straight:
            yield Worth(STRAIGHT, number(scoring.straight))
        if scoring.six_alike:
            yield Worth((3,) * DICE, number(scoring.worth((3,) * DICE)))

    def draw_extras(self, scene: Scene, tray: Tray) -> None:
        lay_tray(scene, tray, DICE)

    def verbs(self, scene: Scene, at: Moment[State], turn: TurnInput, row: Box) -> None:
        turn.offer_bank(scene, row.centre.box(190, row.height))

    def hint(self, at: Moment[State], turn: TurnInput) -> str:
        return turn.hint() or self._last_choice(at)

    def _last_choice(self, at: Moment[State]) -> str:
        last = at.log[-1] if at.log else None
        return self.words(self.game).tell(last, at) or "" if isinstance(last, Kept | Tried) else ""

    def _shelf(self, scene: Scene, tray: Tray, spread: Spread, *, withheld: bool) -> None:
        """The turn's points, with the sum that makes them. A lost turn's are struck out."""
        if spread.wanted:
            slot = tray.slots(DICE)[-1]
            ghost = die(spread.wanted, flat=True)
            scene.put(f"wanted-{spread.throws}", ghost, slot.centre, slot.width / DIE, alpha=0.25)
        scoring = self.game.scoring
        worths = [group.worth for faces in spread.keeps for group in scoring.reading(faces)]
        worths += spread.bonuses
        if not worths:
            return
        if len(worths) > _LONGEST_SUM:
            worths[: 1 - _LONGEST_SUM] = [sum(worths[: 1 - _LONGEST_SUM])]
        points, box = "?" if withheld else number(sum(worths)), tray.total
        lost = isinstance(spread.ending, Lost)
        size = min(_TOTAL_SIZE, box.width / (len(points) * 0.6))
        ink = faded(PAPER, 0.6) if lost else HIGHLIGHT
        shapes = [text(points, box.at(1, 0.5), size, ink, font="display", align="right")]
        if lost:
            struck = box.cut_right(len(points) * size * 0.6)[0]
            shapes.append(line([struck.at(0, 0.68), struck.at(1, 0.32)], stroke=_ALARM, width=3.5))
        if len(worths) > 1:
            shapes.append(shelf_caption(tray, " + ".join(map(number, worths))))
        scene.draw(f"points-{spread.begun}", tray.shelf, shapes)

    def _all_six(self, scene: Scene, at: Moment[State], tray: Tray, spread: Spread) -> None:
        if len(spread.aside) < DICE or spread.ending:
            return
        middle = tray.field.centre
        cheer = _("All six score!")
        shapes = [
            flower(middle.shifted(dy=-22), 34, GOLD, PAPER),
            text(cheer, middle.shifted(dy=36), 25, HIGHLIGHT, font="display", fit=tray.field.width),
        ]
        scene.draw("all-six", tray.field, shapes)
        scene.describe(cheer)
        if at.events or (at.draft and not at.note):
            scene.sound("good")

    def _ending(self, scene: Scene, at: Moment[State], tray: Tray, pad: ScorePad) -> None:
        """Say how the last turn ended, for as long as its dice lie there."""
        kinds = Banked | Lost | WipedOut | LastRoundBegun
        endings = [event for event in since(at) if isinstance(event, kinds)]
        if not endings:
            return
        words = self.words(self.game)
        lines = [words.tell(event, at) or "" for event in endings]
        lost = isinstance(endings[0], Lost)
        scene.draw(f"ending-{at.throws}", tray.verbs, notice(tray.verbs, lines, bad=lost))
        for told in lines:
            scene.describe(told)
        if at.happened(Lost):
            scene.sound("bad")
        elif banked := at.happened(Banked):
            score = pad.rows[banked.seat].at(0.8, 0.35)
            send_points(scene, f"+{number(banked.points)}", tray.total.centre, score)

    def _title(self, state: State) -> str:
        game = self.game
        if game.players == 1:
            return _("Turn {turn}, on the way to {n}", turn=state.round, n=game.target)
        if state.closer is not None and game.last_round:
            return _("Last round: beat {n}", n=max(state.scores))
        if game.exact_finish:
            return _("First to exactly {n}", n=game.target)
        return _("First to {n}", n=game.target)

    def _score(self, at: Moment[State], state: State, seat: int) -> Score:
        at_risk = state.points if seat == state.seat and not at.over else 0
        endings = (event for event in reversed(at.log) if isinstance(event, Banked | Lost))
        last = next((event for event in endings if event.seat == seat), None)
        remark = ""
        if at_risk:
            remark = _("+{n} at risk", n=at_risk)
        elif self.game.opening and not state.opened[seat]:
            remark = _("needs {n} to open", n=self.game.opening)
        elif isinstance(last, Banked):
            remark = _("last turn {n}", n=last.points)
        elif last:
            remark = _("last turn lost")
        return Score(state.scores[seat], at_risk, remark, state.busts[seat])
