"""What a person may tap in a turn of setting dice aside, and the hint that says so."""

from itertools import pairwise

from truhla.core.events import Event
from truhla.games.dice.common.rules.holds import keep
from truhla.games.dice.common.scenes.placement import Dice, Die, faces_on
from truhla.games.dice.common.scenes.tray import TAG_HEIGHT, tag
from truhla.games.dice.daring.rules.scoring import DICE
from truhla.games.dice.daring.rules.setting_aside import SettingAside, State
from truhla.games.dice.daring.scenes.dice_motion import DiceMotion
from truhla.games.dice.daring.scenes.spread import scoring_groups, spread_after, without
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import HIGHLIGHT, PAPER, faded
from truhla.scenes.props.prompt import verb
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import line, rect, text
from truhla.scenes.taps import THROW, Draft, Play, Say
from truhla.text import Texts, explain, number

_ = Texts(__name__)

_FINGER = 44


class TurnInput:
    """Offers the taps, for the turn as it would stand if the dice chosen so far were set aside."""

    def __init__(self, game: SettingAside, at: Moment[State]) -> None:
        self.game, self.at = game, at
        self.state = at.state
        self.spread = spread_after(at.log, at.throws)
        lying = self.spread.lying if at.state.phase == "keep" and not at.over else ()
        self.groups = scoring_groups(game.scoring, lying)
        self.chosen = tuple(die for die in lying if die.id in at.draft)
        self._keep: tuple[str, ...] = ()
        if self.chosen:
            self._keep = (keep(faces_on(self.chosen)),)
            events: list[Event] = []
            self.state = game.play(at.state, self._keep[0], events.append)
            self.spread = self.spread.keeping(self.chosen, faces_on(self.chosen))
            for bonus in events[1:]:
                self.spread = self.spread.after(bonus)

    @property
    def scoring_dice(self) -> Dice:
        return tuple(die for group in self.groups for die in group)

    @property
    def withheld(self) -> bool:
        """Whether a learner has yet to add the chosen dice to the turn's points."""
        groups = self.game.scoring.reading(faces_on(self.chosen))
        is_a_sum = bool(groups) and self.state.points != groups[0].worth
        return self.at.withholds and is_a_sum

    @property
    def may_bank(self) -> bool:
        return bool(self.at.legal) and self.state.phase == "decide"

    @property
    def throw(self) -> Play | None:
        """What a tap on the cup does."""
        if self.may_bank:
            return None if self.game.too_many(self.state) else Play(*self._keep, "again", THROW)
        return Play(*self._keep, THROW) if self.at.may_throw or self.chosen else None

    def hint(self) -> str:
        game, state = self.game, self.state
        person = bool(self.at.legal) or self.at.may_throw
        if game.too_many(state):
            return _("Too many: it takes exactly {n}", n=game.needs(state))
        if state.phase == "keep":
            return _("Tap the glowing dice that you want to keep") if person else ""
        if not state.points:
            return _("Tap the cup to throw") if person and not self.spread.wanted else ""
        if state.phase == "throw" and state.points < game.least(state):
            return _("It takes {n} to bank, so throw on", n=game.least(state))
        if state.phase == "throw":
            return _("Now all six must be thrown again") if state.dice == DICE else ""
        if not person:
            return ""
        if state.closer is not None and state.points + state.scores[state.seat] < max(state.scores):
            return _("Last turn: it takes {n} to draw level", n=max(state.scores) - self._score)
        if state.points >= game.needs(state):
            return _("That is enough to reach the target. Bank it!")
        if self.withheld:
            return _("Bank the points, or tap the cup and risk them for more")
        return _("Bank {n}, or tap the cup and risk them for more", n=state.points)

    @property
    def _score(self) -> int:
        return self.state.scores[self.state.seat]

    def offer_dice(self, scene: Scene, dice: DiceMotion) -> None:
        """Light and label the dice that score. For a bot too, so that it can be followed."""
        scoring = self.game.scoring
        for group in self.groups:
            lying = [die for die in group if die not in self.chosen]
            if not lying:
                continue
            taken = (*self.chosen, *lying)
            gain = scoring.worth(faces_on(taken)) - scoring.worth(faces_on(self.chosen))
            _label(scene, dice, lying, f"+{number(gain)}" if gain > 0 else number(gain))
            for die in lying:
                sprite = dice.sprites[die]
                sprite.glow = True
                if self.at.legal:
                    label = _("Set aside the {face}, for {n}", face=die.face, n=gain)
                    scene.target(die.id, sprite.at.box(dice.size * 1.2), label, _draft(taken))
        for die in self.chosen:
            label = _("Put back the {face}", face=die.face)
            rest = without(scoring, self.chosen, die)
            back = _draft(rest if keep(faces_on(rest)) in self.at.legal else ())
            scene.target(die.id, dice.sprites[die].at.box(_FINGER), label, back, aside=True)
        if self.at.legal:
            self._explain_the_rest(scene, dice)

    def _explain_the_rest(self, scene: Scene, dice: DiceMotion) -> None:
        for die in self.spread.lying:
            alike = [other for other in self.spread.thrown if other.face == die.face]
            if die in self.scoring_dice:
                continue
            if why := self.game.refusal(self.at.state, keep(faces_on(alike))):
                scene.zone(dice.sprites[die].box, Say(explain(why)))
        for die in self.spread.aside:
            if die not in self.chosen:
                scene.zone(dice.sprites[die].box, Say(_("Dice from an earlier throw stay aside")))
        if not self.throw:
            scene.zone(dice.tray.cup, Say(self._why_not()))

    def offer_bank(self, scene: Scene, box: Box) -> None:
        stop = Play(*self._keep, "stop")
        if self.may_bank and self.game.too_many(self.state):
            verb(scene, "bank", box, _("Give up the turn"), stop, quiet=True)
        elif self.may_bank:
            label = _("Bank") if self.withheld else _("Bank {n}", n=self.state.points)
            verb(scene, "bank", box, label, stop)
        elif self.at.legal:
            least = self.game.least(self.state)
            label = _("Bank from {n}", n=least) if least > self.state.points else _("Bank")
            faint = faded(PAPER, 0.45)
            shapes = [
                rect(box.inset(1), radius=box.height, stroke=faint, width=1.2, dash=(4, 5)),
                text(label, box.centre, 16, faint, font="display", fit=box.width - 20),
            ]
            scene.draw(f"no-bank-{self.at.throws}", box, shapes, layer=5)
            scene.zone(box, Say(self._why_not()))

    def _why_not(self) -> str:
        if self.state.phase == "keep":
            return _("First set aside at least one die that scores")
        return self.hint()


def _draft(dice: Dice) -> Draft:
    return Draft(tuple(sorted(die.id for die in dice)))


def _label(scene: Scene, dice: DiceMotion, group: list[Die], words: str) -> None:
    """One tag for a group, and a thread that ties its dice together."""
    spots = [dice.sprites[die].at for die in group]
    below = spots[len(spots) // 2].shifted(dy=dice.size * 0.62 + TAG_HEIGHT / 2)
    scene.put(f"worth-{group[0].id}", tag(words), below, layer=4)
    threads = [
        line(pair, stroke=HIGHLIGHT, width=2.5, dash=(1, 6), alpha=0.9) for pair in pairwise(spots)
    ]
    if threads:
        scene.draw(f"thread-{group[0].id}", dice.tray.field, threads, layer=1)
