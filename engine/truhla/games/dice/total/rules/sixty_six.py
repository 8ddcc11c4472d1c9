"""Damned 66, in which you want to make 66, and Sixty-Six, in which you do not."""

from dataclasses import dataclass

from truhla.core.chance import Throw
from truhla.core.events import Event, Tell
from truhla.games.dice.common.rules.rounds import RoundsWon, RoundWon, added
from truhla.games.dice.total.rules.running import RunningTotal, State

LAST_WITH_THREE_DICE = 60
MATCHES = 5


@dataclass(frozen=True, slots=True)
class Burnt(Event):
    """The seat paid a match."""


class Damned66(RunningTotal):
    rounds = RoundsWon.rounds

    def chance(self, state: State) -> Throw:
        # One die cannot take the total from over 66 back to 60, so the total alone tells.
        return Throw(1 if state.total > LAST_WITH_THREE_DICE else 3)

    def counted(self, state: State, pips: int) -> int:
        return state.total - pips if state.total > state.line else state.total + pips

    def is_reached(self, state: State) -> bool:
        return state.total == state.line

    def reached(self, state: State, tell: Tell) -> State:
        tell(RoundWon(state.seat, state.round, (state.seat,)))
        scores = added(state.scores, state.seat, 1)
        if state.round == self.rounds:
            return state._replace(scores=scores, over=True)
        return State(scores, round=state.round + 1)


class SixtySix(RunningTotal):
    def start(self) -> State:
        return State((MATCHES,) * self.players)

    def chance(self, state: State) -> Throw:
        return Throw(3)

    def inventory(self, state: State) -> int:
        burnt = state.round - 1
        return sum(state.scores) + burnt

    def reached(self, state: State, tell: Tell) -> State:
        tell(Burnt(state.seat))
        scores = added(state.scores, state.seat, -1)
        return State(scores, state.seat, round=state.round + 1, over=0 in scores)
