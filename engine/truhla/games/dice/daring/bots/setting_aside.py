"""The bot for the games of setting dice aside. The better levels solve the turn with a table."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt
from random import Random
from typing import ClassVar, TypeVar

from truhla.bots.bot import Thinking
from truhla.core.events import ignore
from truhla.games.dice.common.bots.turn_solver import TURNS_KEPT, TurnSolverBot
from truhla.games.dice.common.bots.win_chances import chances_of_most, normalised
from truhla.games.dice.daring.bots.aims import TO_THE_HORIZON, Pace, Race, for_points, for_the_win
from truhla.games.dice.daring.bots.turn_table import MUST_THROW, Odds, TurnTable, steps
from truhla.games.dice.daring.rules.scoring import DICE
from truhla.games.dice.daring.rules.setting_aside import BUSTS_TO_WIPE_OUT, SettingAside, State

G = TypeVar("G", bound=SettingAside)

_ENOUGH = {1: 3, 2: 4, 3: 6, 4: 12, 5: 30, 6: 80}
"""The rule of thumb: on how many steps to stop, by the dice left."""
_DIE_IN_HAND = 1.2
"""The steps that the rule of thumb would give up to have one more die to throw."""


class SettingAsideBot(TurnSolverBot[G, State]):
    """Sets dice aside, and stops or goes on. For one player, a result is minus the turns taken."""

    pace: ClassVar[Pace]

    @property
    def bonuses(self) -> tuple[int, ...]:
        """The bonuses for the lone dice of a turn, as a `TurnTable` takes them."""
        return (0,)

    @abstractmethod
    def odds(self) -> Odds:
        """What each throw offers.

        Games with the same rules share one object, so it is counted once.
        """

    def beginner_move(self, state: State, random: Random) -> str:
        """Takes all that scores, and goes on or stops with no eye for how many dice are left."""
        if state.phase == "keep":
            return max(self._keeps(state), key=len)
        made = steps(self.game.scoring, state.points)
        return self._forced(state) or ("stop" if made > random.uniform(0, 12) else "again")

    def rule_of_thumb(self, state: State) -> str:
        if state.phase == "decide":
            enough = steps(self.game.scoring, state.points) >= _ENOUGH[state.dice]
            return self._forced(state) or ("stop" if enough else "again")

        def appeal(action: str) -> tuple[bool, float]:
            after = self.game.play(state, action, ignore)
            made = steps(self.game.scoring, after.points)
            goes_on = after.phase == "throw" or made < _ENOUGH[after.dice]
            wins = after.phase == "decide" and self._forced(after) == "stop"
            return wins, made + goes_on * _DIE_IN_HAND * max(after.dice - 2, 0)

        return max(self._keeps(state), key=appeal)

    def _keeps(self, state: State) -> list[str]:
        """The ways to set dice aside, leaving out any that needlessly pass an exact target."""
        game = self.game
        keeps = list(game.scoring.keeps(state.throw))
        return [it for it in keeps if not game.too_many(game.play(state, it, ignore))] or keeps

    def _forced(self, state: State) -> str | None:
        """What anybody would do: take the win, and in the last round throw until level."""
        total = state.scores[state.seat] + state.points
        if state.closer is not None and not self.game.too_many(state):
            return "again" if total < max(state.scores) else "stop"
        return "stop" if total >= self.game.target else None

    def usual(self) -> tuple[float, float]:
        turns = 1 + steps(self.game.scoring, self.game.target) / self.pace.mean
        return -turns, sqrt(turns * self.pace.variance)

    def estimate(self, state: State) -> Sequence[float]:
        players, seat = self.game.players, state.seat
        turns = [needs / self.pace.mean for needs in self._needs(state)]
        if players == 1:
            return [-state.round - (state.phase != "over") * turns[0]]
        if state.closer is None:
            turns[seat] = max(turns[seat] - 0.5, 0)
            variances = [0.1 + self.pace.variance * it for it in turns]
            return chances_of_most([-it for it in turns], variances)
        behind = [it - min(turns) for it in turns]
        to_play = [(it - seat) % players < (state.closer - seat) % players for it in range(players)]
        return normalised(
            [exp(-it) * (may or not it) for it, may in zip(behind, to_play, strict=True)]
        )

    def worths(self, state: State) -> Thinking[dict[str, float]]:
        table, legal = (yield from self._table(state)), self.game.legal(state)
        return {action: self._value(state, self.entry(table, state, action)) for action in legal}

    def throwing(self, state: State) -> Thinking[float]:
        table = yield from self._table(state)
        return self._value(state, self.entry(table, state, "complete" if state.throw else "again"))

    def entry(self, table: TurnTable, state: State, action: str) -> float:
        """The action's value in the turn's table."""
        scoring = self.game.scoring
        made = steps(scoring, state.points)
        if action == "stop":
            return table.aim.banked(min(made, table.aim.most))
        if action == "again":
            return table.throwing(state.dice, made)
        after = self.game.play(state, action, ignore)
        column = MUST_THROW if after.dice == DICE and after.phase == "throw" else after.dice % DICE
        table = table.after_lone_die if state.dice == 1 else table
        return table.holding(column, steps(scoring, after.points))

    def _value(self, state: State, entry: float) -> float:
        if self.game.players > 1:
            return entry
        return self.estimate(state)[0] - 1 + entry / self.pace.mean

    def _needs(self, state: State) -> list[int]:
        return [steps(self.game.scoring, self.game.target - score) for score in state.scores]

    def _table(self, state: State) -> Thinking[TurnTable]:
        game, odds, in_one_turn = self.game, self.odds(), None
        if game.players > 1:
            in_one_turn = yield from _in_one_turn(odds, game.bank_after_six, self.bonuses).work_out(
                0
            )
        table = _table(odds, self._race(state), in_one_turn, game.bank_after_six, self.bonuses)
        for _ in range(state.lone_scores):
            table = table.after_lone_die
        return (yield from table.work_out(steps(game.scoring, state.points)))

    def _race(self, state: State) -> Race:
        game, seat, needs = self.game, state.seat, self._needs(state)
        rivals = (*needs[seat + 1 :], *needs[:seat])
        to_follow = None
        if state.closer is not None:
            to_follow = rivals[: (state.closer - seat) % game.players - 1]
        start = steps(game.scoring, game.target)
        return Race(
            self.pace,
            needs=needs[seat],
            least=steps(game.scoring, game.least(state)),
            rivals=rivals,
            after_loss=start if state.busts[seat] == BUSTS_TO_WIPE_OUT - 1 else needs[seat],
            after_wipe_out=start,
            exact=game.exact_finish,
            last_round=game.last_round,
            to_follow=to_follow,
        )


@lru_cache(maxsize=4)
def _in_one_turn(odds: Odds, bank_after_six: bool, bonuses: tuple[int, ...]) -> TurnTable:
    return TurnTable(odds, TO_THE_HORIZON, bank_after_six, bonuses)


@lru_cache(maxsize=TURNS_KEPT)
def _table(
    odds: Odds,
    race: Race,
    in_one_turn: TurnTable | None,
    bank_after_six: bool,
    bonuses: tuple[int, ...],
) -> TurnTable:
    aim = for_the_win(race, in_one_turn) if in_one_turn else for_points(race)
    return TurnTable(odds, aim, bank_after_six, bonuses)
