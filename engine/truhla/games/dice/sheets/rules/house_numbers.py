"""Three throws of one die make a number, and each is given its place at once."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from truhla.core.chance import underside
from truhla.core.events import Event, Faces, Tell
from truhla.core.refusal import Refusal, Refusals
from truhla.core.tuples import replaced
from truhla.games.dice.common.rules import rounds
from truhla.games.dice.common.rules.rounds import SOLO_TOO, Totals

refuse = Refusals(__name__)

PLACES = ("hundreds", "tens", "units")
WEIGHTS = (100, 10, 1)


@dataclass(frozen=True, slots=True)
class Placed(Event):
    place: int
    digit: int


class Plate(NamedTuple):
    digits: tuple[int, ...] = (0, 0, 0)
    """0 where there is none yet."""
    waiting: int = 0
    """The digit that has been thrown and has no place yet."""

    @property
    def free(self) -> list[int]:
        return [place for place, digit in enumerate(self.digits) if not digit]

    @property
    def number(self) -> int:
        return sum(digit * weight for digit, weight in zip(self.digits, WEIGHTS, strict=True))

    def placed(self, place: int) -> "Plate":
        return Plate(replaced(self.digits, place, self.waiting))


State = rounds.State[Plate, None]


class HighHouseNumber(Totals[Plate, None]):
    seats = SOLO_TOO

    def digit(self, plate: Plate, face: int) -> int:
        """What the face counts as, when it is thrown for this plate."""
        return face

    def fresh_turn(self) -> Plate:
        return Plate()

    def worth(self, turn: Plate) -> int:
        return turn.number

    def dice_due(self, state: State) -> int:
        return 0 if state.turn.waiting else 1

    def thrown(self, state: State, faces: Faces, tell: Tell) -> State:
        return state._replace(turn=state.turn._replace(waiting=self.digit(state.turn, faces[0])))

    def legal(self, state: State) -> Collection[str]:
        return [f"box {PLACES[place]}" for place in state.turn.free]

    def chosen(self, state: State, action: str, tell: Tell) -> State:
        place = PLACES.index(action.removeprefix("box "))
        tell(Placed(state.seat, place, state.turn.waiting))
        state = state._replace(turn=state.turn.placed(place))
        return state if state.turn.free else self.end_turn(state, tell)

    def refusal(self, state: State, action: str) -> Refusal | None:
        if action in (f"box {place}" for place in PLACES):
            return refuse("That place has its digit already")
        return refuse("Write the throw as the hundreds, the tens or the units")


class LowHouseNumber(HighHouseNumber):
    low_wins = True


class HiddenHouseNumber(HighHouseNumber):
    def digit(self, plate: Plate, face: int) -> int:
        return underside(face) if len(plate.free) == 1 else face
