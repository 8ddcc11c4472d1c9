"""Advisers for the games of pure throws."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from truhla.coach.adviser import Odds
from truhla.core.game import View
from truhla.games.dice.common.coach.odds import mean_of
from truhla.games.dice.common.coach.races import WaitingRaceAdviser
from truhla.games.dice.common.coach.throw_odds import PossibleThrow, Questions
from truhla.games.dice.common.coach.trial_turns import BestTurnAdviser, TotalsAdviser
from truhla.games.dice.throws.rules import adding, contests, forbidden_faces, quests
from truhla.games.dice.throws.rules.three_thousand import ThreeThousand
from truhla.games.dice.throws.rules.throwing import Adding, Contest, State, Turn
from truhla.text import Texts

_ = Texts(__name__)

_SIX_CLEAR_THROWS = (5 / 6) ** 6
_A_TURN, _ITS_SPREAD = 225, 290
"""The mean and the standard deviation of a turn in Three Thousand."""


def _naming(state: State) -> Questions:
    return {} if state.turn.forbidden else {_("Two different faces"): lambda it: not it.double}


class AddingAdviser(TotalsAdviser[Adding]):
    def questions(self, state: State) -> Questions:
        game, forbidden = self.game, set(state.turn.forbidden)
        questions: Questions = {}
        match game:
            case adding.SillyOne() | adding.NakedSparrow():
                questions = {_("A one"): lambda it: it.total == 1}
            case adding.EvilThree():
                questions = {_("A three"): lambda it: it.total == 3}
            case adding.HeavenAndHell():
                questions = {_("{n} points or more", n=100): lambda it: it.gain >= 100}
            case adding.HopeForFive():
                questions = {
                    _("One five"): lambda it: it.faces.count(5) == 1,
                    _("Two fives"): lambda it: it.faces.count(5) == 2,
                }
            case adding.SmallIsBeautiful():
                questions = {_("No points"): lambda it: not it.gain}
            case adding.Twins():
                questions = {_("A double"): lambda it: it.double}
            case adding.Eyes():
                pips = 4 * game.dice_due(state)
                return {_("{n} pips or more", n=pips): lambda it: it.total >= pips}
            case forbidden_faces.ForbiddenNumbers():
                return _naming(state) or {
                    _("No die leaves"): lambda it: forbidden.isdisjoint(it.faces),
                    _("The turn ends"): lambda it: forbidden.issuperset(it.faces),
                }
        if game.leaders(state, range(game.players)) != (state.seat,) and not game.low_wins:
            questions[_("Into the lead")] = lambda it: (
                game.leaders(it.after, range(game.players)) == (state.seat,)
            )
        return questions

    def rounds_left(self, state: State) -> float:
        return self.game.rounds - state.round

    def turns_left(self, state: State) -> list[float]:
        game = self.game
        if not (isinstance(game, adding.EvilThree) and game.out_for == "game"):
            return super().turns_left(state)
        later = sum(_SIX_CLEAR_THROWS**nth for nth in range(game.rounds - state.round))
        return [
            (seat in game.still_in(state))
            * (later if seat in state.turns else 1 + _SIX_CLEAR_THROWS * later)
            for seat in range(game.players)
        ]


class ContestAdviser(BestTurnAdviser[Contest]):
    def rank(self, state: State, turn: Turn) -> Any:
        return self.game.rank(turn)

    def questions(self, state: State) -> Questions:
        game, turn = self.game, state.turn
        match game:
            case forbidden_faces.Trump():
                return {_("The trump"): lambda it: it.faces == turn.forbidden}
            case quests.GameOfFive():
                return {_("A sum of {n}", n=5): lambda it: it.total == 5}
            case quests.Collecting():
                aside, dice = game.aside(turn), game.dice_due(state)
                return {
                    _("Something to set aside"): lambda it: game.fitting(aside, it.faces),
                    _("All at once"): lambda it: 2 < dice == len(game.fitting(aside, it.faces)),
                }
        best = self._to_beat(state)

        def beats(fallen: PossibleThrow) -> bool:
            after = turn.after(fallen.faces)
            return game.is_finished(after) and (game.rank(after) or (0,))[0] > best

        return {
            _("Below zero"): lambda it: game.rank(turn.after(it.faces)) is None,
            _("More than {n}", n=best): beats,
            _("A five or a six"): lambda it: len(it.faces) == 1 and it.total >= 5,
        }

    def _to_beat(self, state: State) -> int:
        """The best of the round or, for its opener, a middling result."""
        ranks = (rank[0] for turn in state.done if (rank := self.game.rank(turn)))
        return max(ranks, default=20 if isinstance(self.game, contests.JulieJumps) else 10)

    def odds(self, view: View[State]) -> Sequence[Odds]:
        if not isinstance(self.game, contests.JulieJumps):
            return super().odds(view)
        # Nobody has seen the two dice under the cup, so all three are still to fall.
        best = self._to_beat(view.state)
        beating = mean_of(2, lambda two: mean_of(1, lambda one: sum(two) * one[0] > best))
        return [Odds(_("More than {n}", n=best), beating)]


class ThreeThousandAdviser(WaitingRaceAdviser[ThreeThousand, State]):
    def questions(self, state: State) -> Questions:
        game, lacking = self.game, self.game.target - state.scores[state.seat]

        @cache
        def wins(ones: int, fives: int) -> bool:
            turn = Turn(((1,) * ones + (5,) * fives,))
            return game.wins_at_once(turn) or game.worth(turn) >= lacking

        return {
            _("Wins the game"): lambda it: wins(it.faces.count(1), it.faces.count(5)),
            _("No points"): lambda it: 1 not in it.faces and 5 not in it.faces,
            _("Three ones or three fives"): lambda it: max(map(it.faces.count, (1, 5))) >= 3,
        }

    def wait(self, state: State, seat: int) -> tuple[float, float]:
        turns = (self.game.target - state.scores[seat]) / _A_TURN
        return turns, turns * (_ITS_SPREAD / _A_TURN) ** 2
