"""Three Thousand: one throw of six dice a turn, in which only 1s and 5s count."""

from collections.abc import Sequence
from math import inf

from truhla.core.events import Tell
from truhla.core.options import Number
from truhla.games.dice.common.rules.rounds import Scored, added
from truhla.games.dice.throws.rules.throwing import State, Throwing, Turn

PRIZES = {1: (100, 200, 1000, 2000), 5: (50, 100, 500, 1000)}
"""The points for one to four dice of the face. More than that win the game."""


class ThreeThousand(Throwing):
    target = Number(3000, 50, 100_000, offered=(1000, 2000, 3000, 5000, 10_000))
    dice = 6

    def wins_at_once(self, turn: Turn) -> bool:
        return any(turn.faces.count(face) > len(prizes) for face, prizes in PRIZES.items())

    def prizes(self, turn: Turn) -> list[int]:
        """Ruling: a throw that wins at once adds nothing to the score."""
        if self.wins_at_once(turn):
            return []
        return [PRIZES[face][n - 1] for face in PRIZES if (n := turn.faces.count(face))]

    def worth(self, turn: Turn) -> int:
        return sum(self.prizes(turn))

    def credit(self, state: State, tell: Tell) -> State:
        if self.wins_at_once(state.turn):
            return state._replace(over=True)
        points = self.worth(state.turn)
        scores = added(state.scores, state.seat, points)
        tell(Scored(state.seat, points, scores[state.seat]))
        return state._replace(scores=scores, over=scores[state.seat] >= self.target)

    def standings(self, state: State) -> Sequence[float]:
        winner = state.seat if state.over else None
        return [inf if seat == winner else score for seat, score in enumerate(state.scores)]
