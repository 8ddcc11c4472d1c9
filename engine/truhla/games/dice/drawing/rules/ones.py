"""Twenty-One Ones: only the ones count, and a six throws again."""

from collections.abc import Sequence
from dataclasses import dataclass

from truhla.core.events import Event, Faces, Tell
from truhla.core.options import Number, Switch
from truhla.games.dice.drawing.rules.race import Counting, State


@dataclass(frozen=True, slots=True)
class ThrowsAgain(Event):
    pass


class TwentyOneOnes(Counting):
    presets = {"book": {}, "quick": {"target": 7}}
    target = Number(21, 1, 100, offered=(3, 5, 7, 10, 15, 21))
    shared = Switch()

    @property
    def goal(self) -> int:
        return self.target

    def lacking(self, state: State[int], seat: int) -> int:
        return self.target - (sum(state.sheets) if self.shared else state.sheets[seat])

    def marked(self, state: State[int], faces: Faces, owner: int) -> int:
        return state.sheets[owner] + faces.count(1)

    def is_finished(self, state: State[int], owner: int) -> bool:
        return not self.lacking(state, owner)

    def passed_on(self, state: State[int], faces: Faces, tell: Tell) -> State[int]:
        if 6 not in faces:
            return super().passed_on(state, faces, tell)
        tell(ThrowsAgain(state.seat))
        return state

    def standings(self, state: State[int]) -> Sequence[float]:
        # Counted together, the last one wins even for a seat that threw the fewest.
        return [self.target if it == state.winner else ones for it, ones in enumerate(state.sheets)]
