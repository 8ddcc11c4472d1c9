"""Dice games in which chips or matches change hands. The scores are what each seat holds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, TypeVar, cast

from truhla.core.events import Event, Tell
from truhla.core.options import Number
from truhla.games.dice.common.rules.rounds import Rounds, State, added, leftwards

POT: Final = -1
"""Stands for the middle of the table, which pays and is paid like a seat."""

CHIPS = Number(30, 1, 10_000, offered=(10, 20, 30, 50, 100))
ROUNDS = Number(5, 1, 100, offered=(1, 2, 3, 5, 8, 10))


@dataclass(frozen=True, slots=True)
class Paid(Event):
    payer: int
    payee: int
    chips: int
    field: int = 0
    """Where in the middle they lie, in a game that has fields."""


@dataclass(frozen=True, slots=True)
class Staked(Paid):
    """Chips that are put down, or taken up again, without being won or lost."""


@dataclass(frozen=True, slots=True)
class Chosen(Event):
    """A seat's own decision, as opposed to what a throw brings about."""


@dataclass(frozen=True, slots=True)
class Named(Chosen):
    number: int


@dataclass(frozen=True, slots=True)
class Compared(Event):
    """Everyone has thrown, and these seats were the highest or the lowest."""

    results: tuple[tuple[int, int], ...]
    singled_out: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    """The seat takes no further part."""


@dataclass(frozen=True, slots=True)
class Middle:
    pot: int = 0


T = TypeVar("T")
M = TypeVar("M", bound=Middle)


class Paying(Rounds[T, M]):
    def first_shared(self) -> M:
        return cast("M", Middle())

    def inventory(self, state: State[T, M]) -> int | None:
        return sum(state.scores) + state.shared.pot

    def is_out(self, state: State[T, M], seat: int) -> bool:
        return False

    def pay(
        self,
        state: State[T, M],
        payer: int,
        payee: int,
        owed: int,
        tell: Tell,
        kind: type[Paid] = Paid,
        field: int = 0,
    ) -> State[T, M]:
        """Move chips from one holder to another. Nobody pays more than they hold."""
        chips = min(owed, held(state, payer))
        if chips:
            tell(kind(state.seat, payer, payee, chips, field))
        return _given(_given(state, payer, -chips), payee, chips)

    def ante(self, state: State[T, M], seats: Iterable[int], stake: int, tell: Tell) -> State[T, M]:
        stakes = tuple((seat, min(stake, held(state, seat))) for seat in seats)
        for seat, chips in stakes:
            state = self.pay(state, seat, POT, chips, tell, Staked)
        return state._replace(stakes=stakes)

    def stopped(self, state: State[T, M], tell: Tell) -> State[T, M]:
        for seat, chips in state.stakes:
            state = self.pay(state, POT, seat, chips, tell, Staked)
        return state._replace(stakes=())

    def split_pot(self, state: State[T, M], among: Sequence[int], tell: Tell) -> State[T, M]:
        """Share the pot out equally. What cannot be shared stays in it."""
        share = state.shared.pot // len(among)
        for seat in among:
            state = self.pay(state, POT, seat, share, tell)
        return state._replace(stakes=())


def held(state: State[Any, M], holder: int) -> int:
    return state.shared.pot if holder == POT else state.scores[holder]


def holders(state: State[Any, Any]) -> tuple[int, ...]:
    """The seats that have anything."""
    return tuple(seat for seat, chips in enumerate(state.scores) if chips)


def handed_on(state: State[T, M], among: Iterable[int]) -> State[T, M]:
    """The turn goes to the next of these seats, in a game that counts no rounds."""
    return state._replace(order=leftwards(state.seat + 1, among))


def compared(seat: int, results: Mapping[int, int], singled_out: tuple[int, ...]) -> Compared:
    return Compared(seat, tuple(results.items()), singled_out)


def _given(state: State[T, M], holder: int, chips: int) -> State[T, M]:
    if holder == POT:
        return state._replace(shared=replace(state.shared, pot=state.shared.pot + chips))
    return state._replace(scores=added(state.scores, holder, chips))
