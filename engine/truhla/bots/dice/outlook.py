"""The chance of ending on top in a game whose turns add up."""

from math import exp, sqrt
from typing import Any, NamedTuple

from truhla.rules.dice.rounds import State, Totals

_NORMAL_AS_LOGISTIC = 1.7
_SURE = 30


class Outlook(NamedTuple):
    """For the seat in turn. What the turns still to come will make is about normally spread."""

    rivals: tuple[tuple[float, float], ...]
    """The lead that can be expected over each if this turn makes nothing, and its spread."""
    direction: int

    @classmethod
    def of(
        cls, game: Totals[Any, Any], state: State[Any, Any], mean: float, spread: float
    ) -> "Outlook":
        """`mean` and `spread` are those of one turn."""
        rivals, seat = [], state.seat
        for other, score in enumerate(state.scores):
            if other != seat:
                follows = other > seat
                turns = 2 * (game.rounds - state.round) + follows
                rivals.append((state.scores[seat] - score - follows * mean, spread * sqrt(turns)))
        return cls(tuple(rivals), -1 if game.low_wins else 1)

    def chance(self, made: int) -> float:
        """If this turn makes so much."""
        against = 0.0
        for lead, spread in self.rivals:
            ahead = self.direction * (lead + made)
            if not spread and ahead < 0:
                return 0
            margin = _NORMAL_AS_LOGISTIC * ahead / spread if spread else _SURE * ahead
            against += exp(min(-margin, _SURE))
        return 1 / (1 + against)
