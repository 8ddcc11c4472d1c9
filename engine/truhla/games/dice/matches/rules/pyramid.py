"""Pyramid: a throw clears the row of that many matches."""

from dataclasses import dataclass, replace

from truhla.core.events import Faces, Tell
from truhla.core.tuples import replaced
from truhla.games.dice.common.rules.paying import POT, Middle, Paying, handed_on
from truhla.games.dice.common.rules.rounds import State

ROWS = frozenset(range(1, 7))


@dataclass(frozen=True, slots=True)
class Pyramids(Middle):
    rows: tuple[frozenset[int], ...] = ()
    """By seat, the rows that are still there."""


Position = State[None, Pyramids]


class Pyramid(Paying[None, Pyramids]):
    low_wins = True

    def first_score(self) -> int:
        return sum(ROWS)

    def first_shared(self) -> Pyramids:
        return Pyramids(rows=(ROWS,) * self.players)

    def fresh_turn(self) -> None:
        return None

    def dice_due(self, state: Position) -> int:
        return 1

    def thrown(self, state: Position, faces: Faces, tell: Tell) -> Position:
        seat, (row,), rows = state.seat, faces, state.shared.rows
        if row in rows[seat]:
            state = self.pay(state, seat, POT, row, tell, field=row)
            rows = replaced(rows, seat, rows[seat] - {row})
            state = state._replace(shared=replace(state.shared, rows=rows))
        return handed_on(state, state.order) if rows[seat] else state._replace(over=True)
