"""Five in a Row: mark squares in turn, until one side has a line."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from truhla.core.events import Event, Tell
from truhla.core.game import Game
from truhla.core.options import Number, Switch
from truhla.core.refusal import Refusal, Refusals
from truhla.core.tuples import replaced
from truhla.games.paper.rules.grid import Grid, grid_of

refuse = Refusals(__name__)


@dataclass(frozen=True, slots=True)
class Marked(Event):
    square: str
    overlong: bool = False
    """Whether it makes a line that would have won, were it not too long."""


class State(NamedTuple):
    marks: tuple[int, ...] = (0, 0)
    """Each seat's squares: the crosses, and the noughts."""
    turn: int = 0
    won: tuple[int, ...] = ()
    """The winning lines. The turn then stays with the winner."""

    @property
    def taken(self) -> int:
        return self.marks[0] | self.marks[1]


class FiveInARow(Game[State]):
    presets = {"book": {}, "three": {"size": 3, "row": 3}}
    notation_at = "truhla.games.paper.rules.notation:MarksNotation"

    size = Number(15, 3, 19)
    row = Number(5, 3, 5)
    exact = Switch()

    @cached_property
    def grid(self) -> Grid:
        return grid_of(self.size)

    @property
    def too_small(self) -> bool:
        """Whether no winning line fits on the sheet."""
        return self.size < self.row

    def start(self) -> State:
        return State()

    def actor(self, state: State) -> int | None:
        return None if state.won or state.taken == self.grid.whole else state.turn

    def turn(self, state: State) -> int:
        return state.turn

    def legal(self, state: State) -> list[str]:
        taken = state.taken
        return [name for square, name in self.grid.names.items() if not taken >> square & 1]

    def play(self, state: State, action: str, tell: Tell) -> State:
        seat, square = state.turn, self.grid.squares[action]
        own = state.marks[seat] | 1 << square
        long = [it for it in self.runs(own, square) if it.bit_count() >= self.row]
        won = tuple(it for it in long if not self.exact or it.bit_count() == self.row)
        tell(Marked(seat, action, overlong=bool(long) and not won))
        return State(replaced(state.marks, seat, own), seat if won else 1 - seat, won)

    def runs(self, marks: int, square: int) -> list[int]:
        """The unbroken line of the marks through the square, in each of the four ways."""
        runs = []
        for way in self.grid.ways:
            run = 1 << square
            while more := (run << way | run >> way) & marks & ~run:
                run |= more
            runs.append(run)
        return runs

    def refusal(self, state: State, action: str) -> Refusal | None:
        if action in self.grid.squares:
            return refuse("That square is taken. Choose an empty one")
        return refuse("Name a square from a1 to {last}", last=self.grid.corner)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(int(bool(state.won) and seat == state.turn) for seat in (0, 1))

    def winners(self, state: State) -> tuple[int, ...]:
        return (state.turn,) if state.won else ()
