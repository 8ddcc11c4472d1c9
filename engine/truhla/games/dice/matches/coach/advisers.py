"""Advisers for the games in which matches and chips travel round the table."""

from collections.abc import Sequence
from typing import Any

from truhla.coach.adviser import shares
from truhla.core.events import Faces
from truhla.games.dice.common.coach.races import WaitingRaceAdviser, one_by_one
from truhla.games.dice.common.coach.throw_odds import (
    Questions,
    ThrowOddsAdviser,
    all_but_one,
    by_rounds,
    only,
)
from truhla.games.dice.common.coach.trial_turns import BestTurnAdviser, Position
from truhla.games.dice.common.rules.paying import holders
from truhla.games.dice.matches.rules.all_nines import NINE, AllNines
from truhla.games.dice.matches.rules.greedy_hans import BELLY, GreedyHans
from truhla.games.dice.matches.rules.logs_home import HOME, LogsHome
from truhla.games.dice.matches.rules.pyramid import Pyramid
from truhla.games.dice.matches.rules.two_halves import FIRST_HALF, Cleaning, TwoHalves
from truhla.text import Texts

_ = Texts(__name__)

# The spreads here are fitted to played games.


class GreedyHansAdviser(ThrowOddsAdviser[GreedyHans, Position]):
    def questions(self, state: Position) -> Questions:
        return {
            _("You take a chip"): lambda it: it.total in state.shared.filled,
            _("A sum of {n}", n=BELLY): lambda it: it.total == BELLY,
        }

    def estimate(self, state: Position) -> Sequence[float]:
        return only(holders(state), [it**1.5 for it in state.scores])


class LogsHomeAdviser(ThrowOddsAdviser[LogsHome, Position]):
    def questions(self, state: Position) -> Questions:
        return {
            _("A log into the house"): lambda it: HOME in it.faces,
            _("No log moves"): lambda it: not it.gain,
        }

    def estimate(self, state: Position) -> Sequence[float]:
        return all_but_one(shares(state.scores, 0.4 * sum(state.scores)))


class AllNinesAdviser(ThrowOddsAdviser[AllNines, Position]):
    def questions(self, state: Position) -> Questions:
        return {_("More than {n}", n=NINE): lambda it: it.total > NINE}

    def estimate(self, state: Position) -> Sequence[float]:
        if state.shared.returning:
            return only(state.order, shares([-it for it in state.scores], 2))
        hopes = [it or NINE - state.shared.pot for it in state.scores]
        return shares([-it for it in hopes], 2 + 2 * state.shared.pot)


class PyramidAdviser(WaitingRaceAdviser[Pyramid, Position]):
    def questions(self, state: Position) -> Questions:
        return {_("A row to clear"): lambda it: it.gain}

    def wait(self, state: Position, seat: int) -> tuple[float, float]:
        return one_by_one([(left + 1) / 6 for left in range(len(state.shared.rows[seat]))])


class TwoHalvesAdviser(BestTurnAdviser[TwoHalves[Any]]):
    def rank(self, state: Position, turn: Faces) -> int:
        return sum(turn) if state.round > FIRST_HALF else -sum(turn)

    def prize(self, state: Position) -> int:
        return -1 if state.round > FIRST_HALF else 1

    def questions(self, state: Position) -> Questions:
        totals, middling = [sum(it) for it in state.done], 7 * self.game.dice // 2
        if state.round > FIRST_HALF:
            most = max(totals, default=middling)
            return {_("More than {n}", n=most): lambda it: it.total > most}
        least = min(totals, default=middling)
        return {
            _("More than {n}", n=least): lambda it: it.total > least,
            _("Less than {n}", n=least): lambda it: it.total < least,
        }

    def standing(self, state: Position) -> list[float]:
        game, to_take = self.game, max(0, FIRST_HALF - state.round)
        still_in = [it for it in range(game.players) if to_take or state.scores[it]]
        if isinstance(game, Cleaning):
            return only(
                [it for it in range(game.players) if not game.is_out(state, it)], [1] * game.players
            )
        losing = by_rounds(state.scores, sum(state.scores) + 2 * to_take)
        return all_but_one(only(still_in, losing))
