"""August and Augusta: throw both a double and a seven."""

from typing import NamedTuple

from truhla.core.chance import Throw
from truhla.core.events import Faces
from truhla.games.dice.drawing.rules.race import Race, State


class Couple(NamedTuple):
    august: bool = False
    """Whether a double has been thrown."""
    augusta: bool = False
    """Whether a sum of 7 has been thrown."""


class AugustAndAugusta(Race[Couple]):
    blank = Couple()
    goal = 2

    def chance(self, state: State[Couple]) -> Throw:
        return Throw(2)

    def progress(self, sheet: Couple) -> int:
        return sum(sheet)

    def marked(self, state: State[Couple], faces: Faces, owner: int) -> Couple:
        august, augusta = state.sheets[owner]
        return Couple(august or faces[0] == faces[1], augusta or sum(faces) == 7)
