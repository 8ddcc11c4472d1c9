"""Bots that solve the rest of a turn exactly, for the chance of winning that its end leaves.

`master` always does. Half of the time `hard` plays by a rule of thumb or like a beginner, unless
that is a blunder. `medium` has only the rule of thumb, and a beginner's move now and then. `easy`
always plays like a beginner.
"""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.core.game import Game, View
from truhla.games.dice.common.bots.win_chances import normalised, solo_rating

G = TypeVar("G", bound=Game[Any])
S = TypeVar("S")
T = TypeVar("T")

TURNS_KEPT = 64
"""How many solved turns are cached. A review comes back to each many times, and in no order."""
_BLUNDER = 0.16
_AS_GOOD = 1e-10


def within_effort(effort: Effort, thinking: Thinking[T]) -> Thinking[T | None]:
    """Run a computation and return its result, or None if the effort is spent first."""
    while not effort.spent:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result
        yield
    return None


class SharedWork(Generic[T]):
    """A computation that is done once. Each caller goes on from where the last ran out of time."""

    def __init__(self, thinking: Thinking[T]) -> None:
        self.result: T | None = None
        self._steps = self._run(thinking)

    def _run(self, thinking: Thinking[T]) -> Iterator[None]:
        self.result = yield from thinking

    def finished(self) -> Thinking[T]:
        for _ in self._steps:
            yield
        assert self.result is not None
        return self.result


class TurnSolverBot(Bot[G, S]):
    """The base class of these bots.

    A value is a chance to win or, for one player, the result to be expected, higher being better.
    """

    @abstractmethod
    def beginner_move(self, state: S, random: Random) -> str:
        """What a beginner might do."""

    @abstractmethod
    def rule_of_thumb(self, state: S) -> str:
        """A sensible action that takes no time to find."""

    @abstractmethod
    def estimate(self, state: S) -> Sequence[float]:
        """Each seat's value, leaving out the turn under way.

        With one player, the game may be over.
        """

    @abstractmethod
    def worths(self, state: S) -> Thinking[dict[str, float]]:
        """The value of each legal action."""

    @abstractmethod
    def throwing(self, state: S) -> Thinking[float]:
        """The value to the seat in turn while a throw is due."""

    def usual(self) -> tuple[float, float]:
        """The mean and the standard deviation of a game played alone."""
        raise NotImplementedError(f"{type(self).__name__} is not played alone")

    def standing(self, state: S) -> Sequence[float]:
        game = self.game
        if game.players == 1 or game.actor(state) is not None:
            return self.estimate(state)
        winners = game.winners(state)
        return normalised([seat in winners or not winners for seat in range(game.players)])

    def prospect(self, value: float) -> float:
        """A value on the coach's scale from 0 to 1, also for one player."""
        return (
            solo_rating(value, *self.usual()) if self.game.players == 1 else min(max(value, 0), 1)
        )

    def beaten(self, state: S) -> bool:
        """Whether stopping plainly loses the round, which only a beginner overlooks."""
        return False

    def think(self, view: View[S], legal: list[str], effort: Effort) -> Thinking[str]:
        state, level, mood = view.state, effort.level, effort.random.random()
        beginner_share = effort.by_level(easy=1, medium=1 / 3, hard=1 / 5, master=0)
        as_beginner = mood < beginner_share and (level == "easy" or not self.beaten(state))
        first = (
            self.beginner_move(state, effort.random) if as_beginner else self.rule_of_thumb(state)
        )
        if level in ("easy", "medium"):
            return first
        if (worths := (yield from within_effort(effort, self.worths(state)))) is None:
            return self.rule_of_thumb(state)
        # Of equals, the last: stopping rather than throwing.
        best = max(reversed(legal), key=lambda action: round(worths[action], 12))
        if level == "hard" and mood < 1 / 2:
            chance = self.prospect(worths[best])
            # What is a blunder in an open game is still one in a game that is all but decided.
            blunder = _BLUNDER * 4 * chance * (1 - chance) / (1 + as_beginner)
            return first if chance - self.prospect(worths[first]) < blunder else best
        return first if worths[best] - worths[first] < _AS_GOOD else best
