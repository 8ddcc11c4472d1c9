"""Betty and Silent Betty: write 1 to 6 in order, and cross them out from 6 down."""

from collections.abc import Collection
from dataclasses import dataclass

from truhla.core.events import Event, Faces, Tell
from truhla.core.tuples import replaced
from truhla.games.dice.drawing.rules.race import ForChips, State

ORDER = (1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1)
"""The face that each mark needs."""


@dataclass(frozen=True, slots=True)
class Spoke(Event):
    """The seat spoke, in or out of its turn, and starts again."""


def written(sheet: int) -> int:
    return min(sheet, 6)


def crossed_out(sheet: int) -> int:
    return max(0, sheet - 6)


class Betty(ForChips):
    goal = len(ORDER)

    def marked(self, state: State[int], faces: Faces, owner: int) -> int:
        sheet = state.sheets[owner]
        return sheet + (ORDER[sheet] in faces)

    def owed(self, sheet: int) -> int:
        return 6 - crossed_out(sheet)


class SilentBetty(Betty):
    def anytime(self, state: State[int]) -> Collection[str]:
        return [f"spoke {seat}" for seat in range(self.players)]

    def play(self, state: State[int], action: str, tell: Tell) -> State[int]:
        if not action.startswith("spoke "):
            return super().play(state, action, tell)
        seat = int(action.removeprefix("spoke "))
        tell(Spoke(seat))
        return state._replace(sheets=replaced(state.sheets, seat, self.blank))
