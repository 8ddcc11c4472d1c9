"""A race on paper: each throw may change one sheet, and the first finished sheet wins."""

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Event, Faces, Rolled, Tell
from truhla.core.game import CHANCE, Game
from truhla.core.options import Number
from truhla.core.refusal import Refusal
from truhla.core.tuples import replaced
from truhla.games.dice.common.rules.rounds import MOST_PLAYERS, added

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Marked(Event):
    """The seat's throw changed the owner's sheet."""

    owner: int
    was: Any
    now: Any


@dataclass(frozen=True, slots=True)
class Paid(Event):
    winner: int
    chips: int


class State(NamedTuple, Generic[T]):
    sheets: tuple[T, ...]
    seat: int = 0
    winner: int | None = None
    picked: Faces = ()
    """Each seat's own face, in the games that have one."""
    chips: tuple[int, ...] = ()


class Race(Game[State[T]]):
    seats = range(2, MOST_PLAYERS + 1)
    blank: T

    @property
    @abstractmethod
    def goal(self) -> int:
        """The progress of a finished sheet."""

    @abstractmethod
    def progress(self, sheet: T) -> int: ...

    @abstractmethod
    def marked(self, state: State[T], faces: Faces, owner: int) -> T:
        """The owner's sheet after the throw."""

    def owner(self, state: State[T], faces: Faces) -> int:
        """Whose sheet the throw is for."""
        return state.seat

    def is_finished(self, state: State[T], owner: int) -> bool:
        return self.progress(state.sheets[owner]) >= self.goal

    def won(self, state: State[T], winner: int, tell: Tell) -> State[T]:
        return state._replace(winner=winner)

    def passed_on(self, state: State[T], faces: Faces, tell: Tell) -> State[T]:
        return state._replace(seat=self.left_of(state.seat))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def start(self) -> State[T]:
        return State((self.blank,) * self.players)

    def actor(self, state: State[T]) -> int | None:
        return CHANCE if state.winner is None else None

    def turn(self, state: State[T]) -> int:
        return state.seat

    def chance(self, state: State[T]) -> Throw:
        return Throw(1)

    def legal(self, state: State[T]) -> Collection[str]:
        return ()

    def refusal(self, state: State[T], action: str) -> Refusal | None:
        return None

    def scores(self, state: State[T]) -> tuple[int, ...]:
        return tuple(map(self.progress, state.sheets))

    def winners(self, state: State[T]) -> tuple[int, ...]:
        return () if state.winner is None else (state.winner,)

    def play(self, state: State[T], action: str, tell: Tell) -> State[T]:
        faces = faces_of(action)
        tell(Rolled(state.seat, faces))
        owner = self.owner(state, faces)
        was, now = state.sheets[owner], self.marked(state, faces, owner)
        if now != was:
            tell(Marked(state.seat, owner, was, now))
            state = state._replace(sheets=replaced(state.sheets, owner, now))
        if self.is_finished(state, owner):
            return self.won(state, owner, tell)
        return self.passed_on(state, faces, tell)


class Counting(Race[int]):
    """A race in which a sheet is just the number of marks on it."""

    blank = 0

    def progress(self, sheet: int) -> int:
        return sheet


class ForChips(Counting):
    """The losers pay the winner for what their sheets lack."""

    chips = Number(30, 1, 1000, offered=(10, 20, 30, 50))

    @abstractmethod
    def owed(self, sheet: int) -> int: ...

    def start(self) -> State[int]:
        return super().start()._replace(chips=(self.chips,) * self.players)

    def inventory(self, state: State[int]) -> int:
        return sum(state.chips)

    def won(self, state: State[int], winner: int, tell: Tell) -> State[int]:
        chips = state.chips
        for seat, sheet in enumerate(state.sheets):
            if paid := min(self.owed(sheet), chips[seat]):
                tell(Paid(seat, winner, paid))
                chips = added(added(chips, seat, -paid), winner, paid)
        return state._replace(winner=winner, chips=chips)
