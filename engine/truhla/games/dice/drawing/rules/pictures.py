"""The Louse and Building Houses: your own face draws the next of thirteen strokes."""

from collections.abc import Collection
from dataclasses import dataclass

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Event, Faces, Tell
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.drawing.rules.race import Counting, ForChips, State

refuse = Refusals(__name__)

STROKES = 13


@dataclass(frozen=True, slots=True)
class Picked(Event):
    face: int


class Drawing(Counting):
    presets = {"book": {}, "quick": {"dice": 3}}
    dice = Number(1, 1, 3)
    goal = STROKES

    def is_picking(self, state: State[int]) -> bool:
        return len(state.picked) < self.players

    def actor(self, state: State[int]) -> int | None:
        return state.seat if self.is_picking(state) else super().actor(state)

    def chance(self, state: State[int]) -> Throw:
        return Throw(self.dice)

    def legal(self, state: State[int]) -> Collection[str]:
        return [f"pick {face}" for face in range(1, 7)] if self.is_picking(state) else ()

    def refusal(self, state: State[int], action: str) -> Refusal:
        return refuse("First pick your number, from 1 to 6")

    def play(self, state: State[int], action: str, tell: Tell) -> State[int]:
        if not self.is_picking(state):
            return super().play(state, action, tell)
        (face,) = faces_of(action)
        tell(Picked(state.seat, face))
        return state._replace(picked=(*state.picked, face), seat=self.left_of(state.seat))

    def marked(self, state: State[int], faces: Faces, owner: int) -> int:
        return min(STROKES, state.sheets[owner] + faces.count(state.picked[owner]))


class HouseBuilding(Drawing, ForChips):
    def owed(self, sheet: int) -> int:
        return STROKES - sheet
