"""Each seat's chance to win any game in rounds, judged between turns from a sample of turns."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache

from truhla.games.dice.common.bots.win_chances import (
    chances_of_most,
    chances_of_most_rounds,
    ends_of_round,
    solo_rating,
    weighted_mean,
)
from truhla.games.dice.common.rules.probing import (
    AnyRounds,
    AnyState,
    Step,
    round_count,
    target_score,
)
from truhla.games.dice.common.rules.rounds import RoundsWon, highest

_UNKNOWN_ROUNDS_LEFT = 3
"""Assumed for a game that has neither a number of rounds nor a target."""


class WinEstimate:
    """`sample` holds the steps of some typical turns."""

    def __init__(self, game: AnyRounds, sample: Sequence[Sequence[Step]]) -> None:
        self._game, self._rounds = game, round_count(game)
        gains = [sum(step.gain for step in turn) for turn in sample]
        self._mean = sum(gains) / len(gains)
        self._variance = sum((it - self._mean) ** 2 for it in gains) / len(gains) or 1
        self._turns = len(sample)
        ranks = (
            [game.rank(turn[-1].finished_turn) for turn in sample]
            if isinstance(game, RoundsWon)
            else []
        )
        self._ranks = sorted(it for it in ranks if it is not None)

    def chances(self, state: AnyState) -> Sequence[float]:
        """By seat. A turn that is under way counts as not yet begun.

        For someone who plays alone it rates the likely result, 0.5 being usual.
        """
        game = self._game
        if game.players == 1:
            return [self._alone(state)]
        if state.over:
            winners = game.winners(state) or range(game.players)
            return [(seat in winners) / len(winners) for seat in range(game.players)]
        if isinstance(game, RoundsWon):
            return self._by_rounds_won(game, state)
        later, waiting = self._later_rounds(state), state.order[len(state.done) :]
        turns = tuple(later + (seat in waiting) for seat in range(game.players))
        sign = -1 if game.low_wins else 1
        return _by_totals(state.scores, turns, self._mean, self._variance, sign)

    def _later_rounds(self, state: AnyState) -> float:
        if self._rounds:
            return self._rounds - state.round
        if (target := target_score(self._game)) and self._mean > 0:
            return max(0.5, (target - max(state.scores)) / self._mean)
        return _UNKNOWN_ROUNDS_LEFT

    def _alone(self, state: AnyState) -> float:
        """The points by which the player is ahead of as many average turns."""
        game = self._game
        turns = state.round - (not state.over)
        lead = state.scores[0] - game.start().scores[0] - turns * self._mean
        spread = ((self._later_rounds(game.start()) + 1) * self._variance) ** 0.5
        return solo_rating(-lead if game.low_wins else lead, 0, spread)

    def _by_rounds_won(self, game: RoundsWon[object, object], state: AnyState) -> Sequence[float]:
        later = round(self._later_rounds(state))
        if not state.done:
            return chances_of_most_rounds(state.scores, later + 1)
        leaders, worse = highest(state.turns, game.rank), 0.0
        if leaders:
            best = game.rank(state.turns[leaders[0]]) or ()
            worse = (bisect_left(self._ranks, best) + bisect_right(self._ranks, best)) / 2
        threat = (len(self._ranks) - worse) / (self._turns + 1)
        ends = ends_of_round(leaders, dict.fromkeys(state.order[len(state.done) :], threat))
        return weighted_mean(
            (chance, chances_of_most_rounds(_after_round(state.scores, winners), later))
            for chance, winners in ends
        )


def _after_round(scores: tuple[int, ...], winners: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(score + (seat in winners) for seat, score in enumerate(scores))


@lru_cache(maxsize=1024)
def _by_totals(
    scores: tuple[int, ...], turns: tuple[float, ...], mean: float, variance: float, sign: int
) -> Sequence[float]:
    finals = [sign * (score + left * mean) for score, left in zip(scores, turns, strict=True)]
    return chances_of_most(finals, [left * variance for left in turns])
