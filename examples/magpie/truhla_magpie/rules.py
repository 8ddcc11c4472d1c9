"""Magpie: throw for as long as you dare, but one sum loses the turn's points."""

from typing import NamedTuple

from truhla.core.events import Faces, Tell
from truhla.core.options import Number
from truhla.games.dice.common.rules.lazy_texts import LazyTexts
from truhla.games.dice.common.rules.rounds import State, Totals

_ = LazyTexts(__name__)


class Turn(NamedTuple):
    points: int = 0
    choosing: bool = False


class Magpie(Totals[Turn, None]):
    unlucky = Number(7, 2, 12)
    labels = {"unlucky": _("The magpie’s sum")}

    def fresh_turn(self) -> Turn:
        return Turn()

    def dice_due(self, state: State[Turn, None]) -> int:
        return 0 if state.turn.choosing else 2

    def thrown(self, state: State[Turn, None], faces: Faces, tell: Tell) -> State[Turn, None]:
        if sum(faces) == self.unlucky:
            return self.end_turn(state._replace(turn=Turn()), tell)
        return state._replace(turn=Turn(state.turn.points + sum(faces), choosing=True))

    def legal(self, state: State[Turn, None]) -> tuple[str, ...]:
        return ("again", "stop")

    def chosen(self, state: State[Turn, None], action: str, tell: Tell) -> State[Turn, None]:
        if action == "stop":
            return self.end_turn(state, tell)
        return state._replace(turn=Turn(state.turn.points))

    def worth(self, turn: Turn) -> int:
        return turn.points
