"""The root of an alpha-beta search, for two seats, no chance and no secrets.

`TreeSearch` goes on from it in any game, and `PackedSearch` faster where a position is one number.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, NamedTuple

from truhla.bots.bot import Effort, Thinking
from truhla.bots.tree import M

DEEPEST = 48

WIN = 5 * 10**8
DELAY = 10**6
"""What a win loses for each turn that it is away. No evaluation or noise comes near it."""
DECIDED = WIN // 2
MOST_REMEMBERED = 200_000


class Skill(NamedTuple):
    """How well a level searches."""

    depth: int
    """How many turns ahead it looks, not counting exchanges and forced moves."""
    noise: int = 0
    """By how much it may misjudge a move, in the evaluation's hundredths of a piece."""
    greedy_chance: float = 0
    """How often it thinks only of its own move, and so overlooks the reply."""


class OutOfTime(Exception):
    pass


class Search(ABC, Generic[M]):
    """One decision: principal variation search, deepened a turn at a time."""

    exhaustive = True
    """Whether no move is left out, so that a win that is found is a forced one."""

    def __init__(self, moves: Iterable[M], effort: Effort, skill: Skill) -> None:
        self.effort, self.skill = effort, skill
        self.depth = 0
        """The depth of the last pass that was finished."""
        self.worth = 0
        """The worth of the best move, to the seat that makes it."""
        self.moves = list(moves)
        """The root's moves, with the best first."""
        effort.random.shuffle(self.moves)
        self._bias = {move: effort.random.randint(0, skill.noise) for move in self.moves}

    @abstractmethod
    def action(self, move: M) -> str: ...

    @abstractmethod
    def quiet_worth(self) -> Thinking[int]:
        """What the root is worth once its exchanges are played out."""

    @abstractmethod
    def worth_of(self, move: M, depth: int, alpha: int, beta: int) -> Thinking[int]:
        """What one of the root's moves is worth: exactly, if that is within the window.

        After the first pass it raises `OutOfTime` once the effort is spent.
        """

    @abstractmethod
    def _greedy_worth(self, move: M) -> int:
        """How good a move looks to a seat that does not think of the reply."""

    @property
    def decided(self) -> bool:
        return abs(self.worth) > DECIDED

    @property
    def turns_to_end(self) -> int:
        """Of both seats, in a game that is decided."""
        return round((WIN - abs(self.worth)) / DELAY)

    @property
    def wins_in(self) -> int | None:
        """In how many of its own turns the seat can force a win, if it has found one."""
        return (self.turns_to_end + 1) // 2 if self.worth > DECIDED and self.exhaustive else None

    @property
    def settled(self) -> bool:
        """Whether a deeper search would change nothing."""
        return self.decided

    def best(self) -> Thinking[M]:
        if self.effort.random.random() < self.skill.greedy_chance:
            return max(self.moves, key=lambda it: self._bias[it] + self._greedy_worth(it))
        while self.depth < self.skill.depth and (yield from self.deepen()):
            if self.settled or self.effort.spent:
                break
        return self.moves[0]

    def deepen(self) -> Thinking[bool]:
        """Search one turn deeper, and return whether the effort sufficed.

        The first pass always ends.
        """
        moves, depth, top = self.moves, self.depth + 1, -2 * WIN
        try:
            for index, move in enumerate(tuple(moves)):
                least = top - self._bias[move]
                if index and depth > 2:
                    worth = yield from self.worth_of(move, depth, least, least + 1)
                    if worth <= least:
                        continue
                worth = yield from self.worth_of(move, depth, least, 2 * WIN)
                if worth > least:
                    # At once, so that a pass that is cut short still counts.
                    self.worth, top = worth, worth + self._bias[move]
                    moves.insert(0, moves.pop(index))
        except OutOfTime:
            return False
        self.depth = depth
        return True
