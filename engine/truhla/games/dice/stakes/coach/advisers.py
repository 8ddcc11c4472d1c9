"""Advisers for the games of pure luck for chips."""

from collections.abc import Sequence
from typing import Any

from truhla.core.events import Faces
from truhla.games.dice.common.coach.races import WaitingRaceAdviser, one_by_one
from truhla.games.dice.common.coach.throw_odds import Questions, by_rounds, only
from truhla.games.dice.common.coach.trial_turns import BestTurnAdviser, Position, TotalsAdviser
from truhla.games.dice.common.rules.paying import Paying
from truhla.games.dice.common.rules.rounds import added
from truhla.games.dice.stakes.rules import las_vegas, true_justice
from truhla.games.dice.stakes.rules.eleven import ELEVEN, Eleven
from truhla.games.dice.stakes.rules.from_the_pool import Division, Doubles
from truhla.games.dice.stakes.rules.plus_minus import PlusMinus
from truhla.games.dice.stakes.rules.sultan import CROWNING, Sultan
from truhla.text import Texts

_ = Texts(__name__)

_LONGEST = 15
"""The most rounds that are counted on. By then somebody has run out of chips in Plus-Minus."""
_A_TURN_OF_DOUBLES = 3
_DIVIDES = 88 / 216


class PayingAdviser(TotalsAdviser[Paying[Any, Any]]):
    def questions(self, state: Position) -> Questions:
        match self.game:
            case Doubles():
                return {_("A double"): lambda it: it.double}
            case Eleven():
                return {
                    _("A sum of {n}", n=ELEVEN): lambda it: it.total == ELEVEN,
                    _("A sum of {n}", n=ELEVEN + 1): lambda it: it.total > ELEVEN,
                }
            case Sultan():
                return {
                    _("The throne"): lambda it: it.total == CROWNING,
                    _("As the sultan said"): lambda it: it.total == state.turn,
                }
        first = state.turn[0] if state.turn else 3
        return {
            _("More than {n}", n=first): lambda it: it.total > first,
            _("Less than {n}", n=first): lambda it: it.total < first,
        }

    def rounds_left(self, state: Position) -> float:
        game, left = self.game, super().rounds_left(state)
        if isinstance(game, PlusMinus):
            return min(left, _LONGEST) if game.rounds else _LONGEST
        if isinstance(game, Doubles):
            return min(left, float(state.shared.pot) / _A_TURN_OF_DOUBLES / game.players)
        return left

    def estimate(self, state: Position) -> Sequence[float]:
        game = self.game
        if isinstance(game, Sultan) and (sultan := state.shared.sultan) is not None:
            # The treasury is the sultan's, if no six comes in time.
            keeps = (5 / 6) ** (sum(self.turns_left(state)) * (1 - 1 / game.players))
            share = keeps - (1 - keeps) / game.players
            state = state._replace(
                scores=added(state.scores, sultan, round(share * state.shared.pot))
            )
        still_in = [seat for seat in range(game.players) if not game.is_out(state, seat)]
        return only(still_in, super().estimate(state))


class LasVegasAdviser(BestTurnAdviser[las_vegas.LasVegas]):
    def rank(self, state: Position, turn: Faces) -> int:
        return las_vegas.worth(turn)

    def prize(self, state: Position) -> int:
        return int(state.shared.pot)

    def standing(self, state: Position) -> list[float]:
        return by_rounds(state.scores, self.rounds_left(state), state.shared.pot)

    def questions(self, state: Position) -> Questions:
        if not state.turn:
            return {_("More than {n}", n=7): lambda it: it.total > 7}
        best = max(map(las_vegas.worth, state.done), default=20)
        beats = _("A result over {n}", n=best)
        return {beats: lambda it: las_vegas.worth(state.turn + it.faces) > best}


class TrueJusticeAdviser(BestTurnAdviser[true_justice.TrueJustice]):
    def rank(self, state: Position, turn: Faces) -> int:
        return sum(turn)

    def prize(self, state: Position) -> int:
        return -1

    def standing(self, state: Position) -> list[float]:
        return by_rounds([-it for it in state.scores], min(state.scores) * self.game.players)

    def questions(self, state: Position) -> Questions:
        best = max(map(sum, state.done), default=10)
        return {
            _("A total over {n}", n=best): lambda it: sum(state.turn) + it.total > best,
            _("A five or a six"): lambda it: it.total >= 5,
        }


class DivisionAdviser(WaitingRaceAdviser[Division, Position]):
    def questions(self, state: Position) -> Questions:
        if state.turn:
            return {_("It divides"): lambda it: it.gain}
        return {_("An even sum"): lambda it: it.total % 2 == 0}

    def wait(self, state: Position, seat: int) -> tuple[float, float]:
        return one_by_one([_DIVIDES] * (self.game.TARGET - state.scores[seat]))
