"""The Vabank bot, which chooses a sign greedily, by rule of thumb, or for the chance of the pot."""

from collections.abc import Callable, Sequence
from functools import cache
from math import exp, inf
from random import Random

from truhla.bots.bot import Thinking
from truhla.games.dice.common.bots.turn_solver import TurnSolverBot
from truhla.games.dice.common.bots.win_chances import (
    chances_of_most_rounds,
    ends_of_round,
    weighted_mean,
)
from truhla.games.dice.common.rules.rounds import highest
from truhla.games.dice.sheets.rules.vabank import STAKE, State, Sum, Vabank, applied

_WISHES = {1: "/-+*", 2: "/-+*", 3: "-+/*", 4: "+*-/", 5: "+*-/", 6: "*+-/"}
"""The rule of thumb: for each face, the signs from the most to the least fitting."""
_SCALE, _SHAPE = 23, 1.5
"""The parameters of a curve that is within three points in a hundred of the exact chances."""
_NEARLY = 1e-9


def threat(result: float) -> float:
    """About how likely one more seat is to beat that result, if it plays for nothing else."""
    return exp(-((max(result, 0) / _SCALE) ** _SHAPE))


def solver(worth: Callable[[float], float]) -> Callable[[float, str], float]:
    """Gives the mean worth of the final result, from the result so far and the unused signs."""

    @cache
    def mean(value: float, signs: str) -> float:
        if not signs:
            return worth(value)
        rests = [(sign, signs.replace(sign, "")) for sign in signs]
        best = (max([mean(applied(value, it, n), rest) for it, rest in rests]) for n in range(1, 7))
        return sum(best) / 6

    return mean


class VabankBot(TurnSolverBot[Vabank, State]):
    def beginner_move(self, state: State, random: Random) -> str:
        """Whatever makes the most now, without saving the best signs for later."""
        turn = state.turn
        if turn.faces[-1] == 1:
            return self.rule_of_thumb(state)
        return f"pick {max(turn.unused, key=lambda sign: turn.signed(sign).result)}"

    def rule_of_thumb(self, state: State) -> str:
        return f"pick {min(state.turn.unused, key=_WISHES[state.turn.faces[-1]].index)}"

    def estimate(self, state: State) -> Sequence[float]:
        leaders = highest(state.turns, lambda turn: turn.result)
        chance = threat(self._best(state))
        ends = ends_of_round(leaders, dict.fromkeys(state.order[len(state.done) :], chance))
        return weighted_mean((p, self._paid(state, winners)) for p, winners in ends)

    def throwing(self, state: State) -> Thinking[float]:
        turn, mean = state.turn, solver(self._ending(state))
        if not turn.faces:
            return self.estimate(state)[state.seat]
        total = 0.0
        for face in range(1, 7):
            worths = yield from self._signs(Sum((*turn.faces, face), turn.signs), mean)
            total += max(worths.values())
        return total / 6

    def worths(self, state: State) -> Thinking[dict[str, float]]:
        return self._signs(state.turn, solver(self._ending(state)))

    def _signs(self, turn: Sum, mean: Callable[[float, str], float]) -> Thinking[dict[str, float]]:
        worths = {}
        for sign in turn.unused:
            after = turn.signed(sign)
            worths[f"pick {sign}"] = mean(float(after.result), after.unused)
            yield
        return worths

    def _best(self, state: State) -> float:
        return max((float(turn.result) for turn in state.done), default=-inf)

    def _ending(self, state: State) -> Callable[[float], float]:
        """The value to the seat in turn of each result."""
        seat, best, later = state.seat, self._best(state), state.order[len(state.done) + 1 :]
        leaders = highest(state.turns, lambda turn: turn.result)
        won, tied, beaten = (
            self._paid(state, it)[seat] for it in ((seat,), (seat, *leaders), leaders)
        )
        overtaken = sum(self._paid(state, (it,))[seat] for it in later) / (len(later) or 1)

        def value(result: float) -> float:
            so_far = tied if abs(result - best) < _NEARLY else won if result > best else beaten
            stays = (1 - threat(max(result, best))) ** len(later)
            return overtaken + stays * (so_far - overtaken) + _NEARLY * result

        return value

    def _paid(self, state: State, winners: tuple[int, ...]) -> Sequence[float]:
        """The chances once these have shared the pot. Chips are counted in whole pots."""
        players, share = self.game.players, state.shared // (len(winners) or 1)
        chips = (it + share * (seat in winners) for seat, it in enumerate(state.scores))
        pots = tuple(it / (STAKE * players) for it in chips)
        return chances_of_most_rounds(pots, players - state.round)
