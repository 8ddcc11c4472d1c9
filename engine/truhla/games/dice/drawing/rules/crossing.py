"""Up, Down and Lucky House: a throw crosses its number out, or writes it back."""

from truhla.core.events import Faces
from truhla.games.dice.drawing.rules.race import Race, State

Crossed = frozenset[int]


class UpDown(Race[Crossed]):
    blank: Crossed = frozenset()
    goal = 6

    def progress(self, sheet: Crossed) -> int:
        return len(sheet)

    def marked(self, state: State[Crossed], faces: Faces, owner: int) -> Crossed:
        return state.sheets[owner] ^ frozenset(faces)


class LuckyHouse(UpDown):
    """A number that is gone at home is crossed out next door, if it is still there."""

    def owner(self, state: State[Crossed], faces: Faces) -> int:
        (face,), neighbour = faces, self.left_of(state.seat)
        next_door = face in state.sheets[state.seat] and face not in state.sheets[neighbour]
        return neighbour if next_door else state.seat
