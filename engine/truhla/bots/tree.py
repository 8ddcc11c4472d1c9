"""The interface through which the alpha-beta search sees a game."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import ClassVar, Generic, TypeVar

N = TypeVar("N")
M = TypeVar("M", bound=Hashable)

WON, DRAWN, LOST = 1, 0, -1


def verdict_for(seat: int, winners: Sequence[int]) -> int:
    """WON, DRAWN or LOST for the seat, in a game for two with these winners."""
    return (seat in winners) - (1 - seat in winners)


class Tree(ABC, Generic[N, M]):
    """A game as the search sees it. Every value is for the seat that acts at the node."""

    reduces_late_moves: ClassVar[bool] = True
    """Whether `master` may look less deep at unlikely moves."""
    exhaustive: ClassVar[bool] = True
    """Whether `moves` leaves none out, so that a win that is found is a forced one."""
    nodes_per_slice = 64
    """How many nodes the search visits in about a millisecond, between two pauses."""

    def __init__(self, root: N) -> None:
        self.root = root

    @abstractmethod
    def mover(self, node: N) -> int: ...

    @abstractmethod
    def moves(self, node: N) -> Sequence[M]:
        """The moves of a node that has no verdict, always in the same order."""

    @abstractmethod
    def after(self, node: N, move: M) -> N: ...

    @abstractmethod
    def verdict(self, node: N, ply: int) -> int | None:
        """WON, DRAWN or LOST if the game is over there, so many turns from the root."""

    @abstractmethod
    def evaluate(self, node: N) -> int:
        """How well the mover stands, in hundredths of a piece, 0 being as good as a draw."""

    def greedy_worth(self, node: N, seat: int) -> int:
        """How good the node looks to a seat that does not think of the reply."""
        return self.evaluate(node) if self.mover(node) == seat else -self.evaluate(node)

    def stuck(self, node: N) -> int:
        """The verdict on having no moves, for a tree that finds this out only by listing them."""
        return LOST

    def forcing(self, node: N) -> Sequence[M]:
        """The moves, such as captures, to try before a node's evaluation is believed."""
        return ()

    def key(self, node: N) -> Hashable:
        """Identifies a node in the transposition table.

        Nodes with the same key are worth the same.
        """
        return node

    def action(self, move: M) -> str:
        return str(move)
