"""The interface through which the fast search sees a game.

A position is one number, which also says who moves. A move is a whole turn, written as the bits
that it changes, so `position ^ move` plays it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Generic, NamedTuple, TypeVar

from truhla.bots.bot import Effort
from truhla.core.game import Game

S = TypeVar("S")

SURE = 10_000
"""About what a position is worth that a table of endings says is won."""


class Kernel(NamedTuple):
    """The two functions in which a search spends its time. They are closures, for speed."""

    moves: Callable[[int], list[int]]
    """A position's moves, as a new list. It has none if the game is over, or a table knows it."""
    settle: Callable[[int, int, int, int], int]
    """Given a position, a window and the turns from the root: its worth to the mover, once any
    exchange is played out. A finished game is worth `WIN`, less a `DELAY` for each turn."""


class Packed(ABC, Generic[S]):
    """One state of a game, as the root of a search."""

    likely: ClassVar[int] = 2
    unlikely: ClassVar[int] = 4
    """After so many moves `master` tries the rest one turn less deep at first, and then two."""
    margin: ClassVar[int] = 12
    """For each turn of depth, the lead that `master` believes after a much shallower search."""

    def __init__(self, game: Game[S], state: S) -> None:
        self.game, self.state = game, state
        self.root = self.pack(state)
        self.mid_turn = False
        """Whether the state is in the middle of a turn, and so `root` does not tell all of it."""
        self.seen: list[int] = []
        """The earlier positions, to which a return counts as a draw."""
        self.quiet = 0
        self.turns_left = 0
        """The turns so far in which nothing changed for good, and how many more make a draw."""

    @abstractmethod
    def pack(self, state: S) -> int: ...

    @abstractmethod
    def kernel(self, effort: Effort, *, endings: bool) -> Kernel:
        """With or without the tables of endings. It counts any exchanges as nodes."""

    @abstractmethod
    def takes(self, move: int) -> bool:
        """Whether a move takes a piece. Such moves are tried first, and to their full depth."""

    @abstractmethod
    def stalled(self, position: int) -> bool:
        """Whether nothing has changed for good since the root."""

    @abstractmethod
    def greedy_worth(self, position: int) -> int:
        """How good a position looks to the seat that has just moved, if it ignores the reply."""

    @abstractmethod
    def ending(self, position: int) -> int | None:
        """The position's entry, as `truhla.bots.endings` describes it, if a table has it."""

    def varies(self) -> int:
        """By how much even `master` may misjudge a move here, so that its openings differ."""
        return 0
