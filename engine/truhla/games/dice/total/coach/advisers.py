"""Advisers for the games with one running total."""

from collections.abc import Sequence

from truhla.coach.figures import percent
from truhla.core.game import View
from truhla.games.dice.common.coach.throw_odds import Questions, ThrowOddsAdviser, by_rounds
from truhla.games.dice.common.rules.rounds import RoundWon, leftwards
from truhla.games.dice.total.bots.splash import chance_of_winning, chance_to_last
from truhla.games.dice.total.rules.running import RunningTotal, State
from truhla.games.dice.total.rules.sixty_six import Burnt, Damned66
from truhla.games.dice.total.rules.splash import Splash, Splashed
from truhla.text import Texts

_ = Texts(__name__)


class SixtySixAdviser(ThrowOddsAdviser[RunningTotal, State]):
    def questions(self, state: State) -> Questions:
        return {
            _("Exactly 66"): lambda it: it.brings(RoundWon),
            _("A match to pay"): lambda it: it.brings(Burnt),
            _("More than {n}", n=12): lambda it: it.total > 12 and state.total + 18 < state.line,
        }

    def estimate(self, state: State) -> Sequence[float]:
        game = self.game
        if isinstance(game, Damned66):
            return by_rounds(state.scores, game.rounds - state.round + 1)
        return by_rounds(state.scores, min(state.scores) * game.players * 0.8)


class SplashAdviser(ThrowOddsAdviser[Splash, State]):
    def reason(self, view: View[State], action: str) -> str:
        if view.state.out:
            return _("You are out, so no number can help you")
        chance = chance_of_winning(self.game.players, int(action.removeprefix("pick ")))
        return _("Your chance to stay dry to the end is about {p}", p=percent(chance))

    def questions(self, state: State) -> Questions:
        return {_("Into the water"): lambda it: it.brings(Splashed)}

    def estimate(self, state: State) -> Sequence[float]:
        seats = range(self.game.players)
        dry = leftwards(state.seat, (it for it in seats if it not in state.out))
        distance = max(0, state.line - state.total)
        return [
            chance_to_last(len(dry), dry.index(it), distance) if it in dry else 0 for it in seats
        ]
