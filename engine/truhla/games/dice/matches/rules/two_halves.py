"""The Mercenaries' Game and Cleaning: ten rounds single out the lowest, the rest the highest."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from truhla.core.events import Event, Faces, Tell
from truhla.core.options import Number
from truhla.games.dice.common.rules.paying import POT, Middle, Paying, compared, holders
from truhla.games.dice.common.rules.rounds import State, added, highest, lowest

FIRST_HALF = 10

M = TypeVar("M", bound=Middle)


class TwoHalves(Paying[Faces, M]):
    """A seat that was never the lowest does not play the second half."""

    dice = Number(1, 1, 2)

    @abstractmethod
    def lowest_does(self, state: State[Faces, M], seat: int, tell: Tell) -> State[Faces, M]: ...

    @abstractmethod
    def highest_does(self, state: State[Faces, M], seat: int, tell: Tell) -> State[Faces, M]: ...

    def fresh_turn(self) -> Faces:
        return ()

    def dice_due(self, state: State[Faces, M]) -> int:
        return self.dice

    def is_out(self, state: State[Faces, M], seat: int) -> bool:
        return state.round > FIRST_HALF and not state.scores[seat]

    def is_last_round(self, state: State[Faces, M]) -> bool:
        return state.round >= FIRST_HALF and len(holders(state)) < 2

    def thrown(self, state: State[Faces, M], faces: Faces, tell: Tell) -> State[Faces, M]:
        return self.end_turn(state._replace(turn=faces), tell)

    def end_round(self, state: State[Faces, M], tell: Tell) -> State[Faces, M]:
        first_half = state.round <= FIRST_HALF
        seats = (lowest if first_half else highest)(state.turns, sum)
        tell(compared(state.seat, {seat: sum(it) for seat, it in state.turns.items()}, seats))
        if len(seats) > 1:
            return self.throw_off(state, seats, tell)
        state = (self.lowest_does if first_half else self.highest_does)(state, seats[0], tell)
        return self.next_round(state, among=holders(state) if state.round >= FIRST_HALF else None)


class Mercenaries(TwoHalves[Middle]):
    """The lowest takes a chip, later the highest returns one, and the last to hold any loses."""

    seats = range(2, 6)
    low_wins = True

    def first_shared(self) -> Middle:
        return Middle(FIRST_HALF)

    def lowest_does(
        self, state: State[Faces, Middle], seat: int, tell: Tell
    ) -> State[Faces, Middle]:
        return self.pay(state, POT, seat, 1, tell)

    def highest_does(
        self, state: State[Faces, Middle], seat: int, tell: Tell
    ) -> State[Faces, Middle]:
        return self.pay(state, seat, POT, 1, tell)


@dataclass(frozen=True, slots=True)
class Slate(Middle):
    dots: tuple[int, ...] = ()
    """Who chalked each of the dots that are still there."""
    wiped_last: int | None = None
    """Who wiped the last of all."""


@dataclass(frozen=True, slots=True)
class Chalked(Event):
    """The seat adds a dot."""


@dataclass(frozen=True, slots=True)
class Wiped(Event):
    """The seat wipes the newest dot."""


class Cleaning(TwoHalves[Slate]):
    """Whoever wipes the last dot wins. A score is the dots that a seat has chalked and wiped."""

    dice = TwoHalves.dice.fixed(2)

    def first_shared(self) -> Slate:
        return Slate()

    def inventory(self, state: State[Faces, Slate]) -> None:
        """Nothing is conserved, since dots come and go."""

    def is_last_round(self, state: State[Faces, Slate]) -> bool:
        return not state.shared.dots or super().is_last_round(state)

    def standings(self, state: State[Faces, Slate]) -> Sequence[float]:
        """All who are still in have the same chance, until one of them wins."""
        winner = state.shared.wiped_last
        return [bool(dots) + (seat == winner) for seat, dots in enumerate(state.scores)]

    def lowest_does(self, state: State[Faces, Slate], seat: int, tell: Tell) -> State[Faces, Slate]:
        tell(Chalked(seat))
        slate = Slate(dots=(*state.shared.dots, seat))
        return state._replace(scores=added(state.scores, seat, 1), shared=slate)

    def highest_does(
        self, state: State[Faces, Slate], seat: int, tell: Tell
    ) -> State[Faces, Slate]:
        tell(Wiped(seat))
        dots = state.shared.dots[:-1]
        slate = Slate(dots=dots, wiped_last=None if dots else seat)
        return state._replace(scores=added(state.scores, seat, 1), shared=slate)
