"""Pure throws in which the highest result wins the round."""

from dataclasses import dataclass
from math import prod
from random import Random
from typing import ClassVar

from truhla.core.chance import Throw
from truhla.core.events import Event, Rolled
from truhla.core.game import View
from truhla.games.dice.common.rules.rounds import Rank
from truhla.games.dice.throws.rules.throwing import Contest, State, Turn


class Multiply(Contest):
    """The highest product of two dice is best, and opens the next round."""

    dice = 2

    def rank(self, turn: Turn) -> Rank:
        return (prod(turn.faces),)

    def next_opener(self, state: State, winners: tuple[int, ...]) -> int:
        return winners[0]


@dataclass(frozen=True, slots=True)
class Covered(Event):
    """Two dice were thrown, and lie under the cup."""


UNSEEN = Turn(((0, 0),))
"""The dice under the cup, as everyone sees them."""


class JulieJumps(Contest):
    """A third die multiplies the sum of two that stay under the cup until it has fallen."""

    has_secrets = True
    throws = 2

    def dice_due(self, state: State) -> int:
        return 1 if state.turn.throws else 2

    def chance(self, state: State) -> Throw:
        return Throw(self.dice_due(state), secret=not state.turn.throws)

    def rank(self, turn: Turn) -> Rank:
        return (prod(map(sum, turn.throws)),)

    def view(self, state: State, seat: int | None) -> State:
        return state._replace(turn=UNSEEN) if state.turn.throws else state

    def witness(self, event: Event, seat: int | None) -> Event:
        return Covered(event.seat) if isinstance(event, Rolled) and len(event.faces) == 2 else event

    def imagine(self, view: View[State], random: Random) -> State:
        if not view.state.turn.throws:
            return view.state
        hidden = tuple(sorted(random.choices(range(1, 7), k=2)))
        return view.state._replace(turn=Turn((hidden,)))


class CrissCross(Contest):
    """Each throw is added or subtracted, as its sign says. Below 0 is out at once."""

    signs: ClassVar[str] = "++-+-+-"

    def terms(self, turn: Turn) -> list[int]:
        signed = zip(self.signs, turn.faces, strict=False)
        return [face if sign == "+" else -face for sign, face in signed]

    def is_finished(self, turn: Turn) -> bool:
        return len(turn.throws) == len(self.signs) or self.rank(turn) is None

    def rank(self, turn: Turn) -> Rank | None:
        total = sum(self.terms(turn))
        return None if total < 0 else (total,)


class UpAndDown(CrissCross):
    signs = "++-++-++-"
