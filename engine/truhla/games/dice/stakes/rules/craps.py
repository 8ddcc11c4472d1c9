"""Craps: the banker plays for a pot that everyone has matched."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from truhla.core.events import Event, Faces, Tell
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.common.rules.paying import Named
from truhla.games.dice.common.rules.rounds import State
from truhla.games.dice.stakes.rules.betting import Bank, Banking, Settled, StakeSet

refuse = Refusals(__name__)

SUMS = range(2, 13)


class Shot(NamedTuple):
    named: int = 0
    matched: tuple[int, ...] = ()
    """The seats with chips in this pot, the banker first."""
    point: int = 0


@dataclass(frozen=True, slots=True)
class PointSet(Event):
    point: int


Position = State[Shot, Bank]


class Craps(Banking[Shot]):
    presets = {"book": {}, "classic": {}}
    games = Number(3, 1, 100, offered=(1, 2, 3, 5))

    @property
    def classic(self) -> bool:
        return self.preset == "classic"

    @property
    def run(self) -> int:
        return self.games

    def winning(self, shot: Shot) -> tuple[int, ...]:
        """The sums that win the pot on the next throw."""
        if shot.point:
            return (shot.point,)
        return (7, 11) if self.classic else (shot.named,)

    def losing(self, shot: Shot) -> tuple[int, ...]:
        if self.classic:
            return (7,) if shot.point else (2, 3, 12)
        return (shot.named,) if shot.point else ()

    def must_name(self, state: Position) -> bool:
        return not (self.classic or state.turn.named)

    def fresh_turn(self) -> Shot:
        return Shot()

    def is_out(self, state: Position, seat: int) -> bool:
        return not state.scores[seat] and seat not in state.turn.matched

    def dice_due(self, state: Position) -> int:
        return 2 if state.turn.matched else 0

    def legal(self, state: Position) -> Collection[str]:
        if self.must_name(state):
            return [f"pick {it}" for it in SUMS]
        return self.stakes(state, state.seat)

    def refusal(self, state: Position, action: str) -> Refusal:
        if self.must_name(state):
            return refuse("Name a number from 2 to 12 first")
        return self.why_no_stake(state, state.seat, action)

    def chosen(self, state: Position, action: str, tell: Tell) -> Position:
        number = int(action.split()[1])
        if self.must_name(state):
            tell(Named(state.seat, number))
            return state._replace(turn=Shot(number))
        tell(StakeSet(state.seat, number))
        matched = (state.seat, *self.opponents(state))
        state = self.ante(state, matched, number, tell)
        return state._replace(turn=state.turn._replace(matched=matched))

    def thrown(self, state: Position, faces: Faces, tell: Tell) -> Position:
        shot, total = state.turn, sum(faces)
        wins = total in self.winning(shot)
        if wins or total in self.losing(shot):
            tell(Settled(state.seat, total, wins))
            state = self.split_pot(state, shot.matched[:1] if wins else shot.matched[1:], tell)
            return self.end_game(state._replace(turn=Shot()), tell)
        if shot.point:
            return state
        tell(PointSet(state.seat, total))
        return state._replace(turn=shot._replace(point=total))
