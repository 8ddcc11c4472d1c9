"""Advice in Ones and Fives and The Thousand, from the turn's table."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from truhla.coach.adviser import Odds
from truhla.coach.figures import percent
from truhla.core.game import View
from truhla.games.dice.common.coach.odds import chance_of
from truhla.games.dice.common.coach.turn_solver import TurnSolverAdviser
from truhla.games.dice.daring.coach.reasons import to_bank, to_catch_up, to_risk
from truhla.games.dice.daring.rules.ones_and_fives import OnesAndFives
from truhla.games.dice.daring.rules.scoring import DICE, Scoring
from truhla.games.dice.daring.rules.setting_aside import SettingAside, State
from truhla.games.dice.daring.rules.thousand import Thousand, wipes_out
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=SettingAside)


@lru_cache(maxsize=32)
def _nothing_scores(scoring: Scoring, dice: int) -> Fraction:
    return 1 - chance_of(dice, lambda it: 1 in it or 5 in it or scoring.keeps(it))


class SettingAsideAdviser(TurnSolverAdviser[G, State]):
    def bust(self, state: State) -> Fraction:
        """The chance that throwing the dice that are left loses the turn."""
        return _nothing_scores(self.game.scoring, state.dice)

    def odds(self, view: View[State]) -> Sequence[Odds]:
        if view.state.phase in ("keep", "over"):
            return ()
        return [Odds(_("Bust"), self.bust(view.state))]

    def reason(self, view: View[State], action: str) -> str:
        game, state = self.game, view.state
        if state.phase == "keep":
            return self._to_keep(state, self.consequences(view, action)[0])
        if game.too_many(state):
            return _("The turn has passed the target, and can bring nothing")
        points, bust = state.points, self.bust(state)
        total = state.scores[state.seat] + points
        if action == "again":
            gap = max(state.scores) - total
            if gap > 0 and (state.closer is not None or gap > game.target / 5):
                return to_catch_up(gap, bust)
            return to_risk(points, bust)
        if total >= max(game.target, *state.scores):
            return _("That makes {n}, which reaches the target", n=total)
        return to_bank(points, bust)

    def _to_keep(self, state: State, after: State) -> str:
        game, points = self.game, after.points
        if game.too_many(after):
            return _("The turn has passed the target, and can bring nothing")
        if after.phase == "decide" and points >= game.needs(state) and state.closer is None:
            return _(
                "That makes {n}, which reaches the target", n=state.scores[state.seat] + points
            )
        if after.dice == DICE:
            return _("Makes {n} this turn, and all six dice come back", n=points)
        if state.dice - after.dice < len(game.scoring.all_that_score(state.throw)):
            return _.plural(
                "Leaves {n} die to throw, so the risk of a bust is {p}",
                "Leaves {n} dice to throw, so the risk of a bust is {p}",
                after.dice,
                p=percent(self.bust(after)),
            )
        return _("Takes all that scores, for {n} this turn", n=points)


class OnesAndFivesAdviser(SettingAsideAdviser[OnesAndFives]):
    def odds(self, view: View[State]) -> Sequence[Odds]:
        if self.game.completion(view.state):
            return [Odds(_("The odd die fits"), Fraction(1, 6))]
        return super().odds(view)

    def reason(self, view: View[State], action: str) -> str:
        if action == "complete" and (tried := self.game.completion(view.state)):
            worth = self.game.scoring.worth(tried.whole)
            return _("One chance in six of {n}, with all six dice back", n=worth)
        return super().reason(view, action)


class ThousandAdviser(SettingAsideAdviser[Thousand]):
    def bust(self, state: State) -> Fraction:
        if state.safe:
            return Fraction(0)
        bust = super().bust(state)
        if state.dice == 1 and not state.second_try:
            return bust**2
        return bust + chance_of(state.dice, wipes_out)

    def odds(self, view: View[State]) -> Sequence[Odds]:
        if view.state.safe:
            return [Odds(_("All six come back"), chance_of(1, self.game.scoring.worth))]
        odds, twos = super().odds(view), chance_of(view.state.dice, wipes_out)
        if view.state.dice == 1 and not view.state.second_try:
            return [it._replace(throws=2) for it in odds]
        return [*odds, Odds(_("Four 2s"), twos)] if odds and twos else odds
