"""The base class of every bot, and the limits on how long it thinks."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Mapping
from math import inf
from random import Random
from sys import float_info
from time import perf_counter
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from truhla.core.game import Game, View
from truhla.core.refusal import quoted

LEVELS = ("easy", "medium", "hard", "master")
DEFAULT_SECONDS = 1.0

T = TypeVar("T")
S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])

Thinking: TypeAlias = Generator[None, None, T]
"""A computation that yields about every millisecond, so that its caller can pause or drop it."""


class Effort:
    """How well to play, for how long, and with which random numbers.

    With `nodes` alone the clock is never read, so the same seed gives the same choice.
    """

    def __init__(
        self,
        level: str,
        seconds: float | None = None,
        nodes: int | None = None,
        seed: int | None = None,
    ) -> None:
        if level not in LEVELS:
            raise ValueError(f"Unknown level {quoted(level)}; there are: {', '.join(LEVELS)}")
        for name, limit in (("seconds", seconds), ("nodes", nodes)):
            if limit is not None and not (isinstance(limit, int | float) and 0 <= limit < inf):
                raise ValueError(f"{name!r} must be a number from 0 up, not {quoted(limit)}")
        if seconds is not None and seconds > float_info.max:
            raise ValueError("'seconds' is too large for the clock")
        if not isinstance(seed, int | float | str | bytes | bytearray | None):
            raise ValueError(f"'seed' must be a number or a text, not {quoted(seed)}")
        if seconds is None and nodes is None:
            seconds = DEFAULT_SECONDS
        self.level = level
        self.random = Random(seed)
        self.nodes = 0
        """How many positions have been visited. Searches add to it."""
        self._most_nodes = inf if nodes is None else nodes
        self._deadline = None if seconds is None else perf_counter() + seconds

    @property
    def spent(self) -> bool:
        """Whether it is time to answer."""
        if self.nodes >= self._most_nodes:
            return True
        return self._deadline is not None and perf_counter() >= self._deadline

    def by_level(self, *, easy: T, medium: T, hard: T, master: T) -> T:
        values: Mapping[str, T] = {"easy": easy, "medium": medium, "hard": hard, "master": master}
        return values[self.level]


class Reaction(NamedTuple):
    """What a bot calls out, and how long after the buzzers open."""

    seconds: float
    action: str


class Bot(ABC, Generic[G, S]):
    """Chooses actions for one game. It is given one seat's view, so it cannot cheat."""

    def __init__(self, game: G) -> None:
        self.game = game

    def choose(self, view: View[S], effort: Effort) -> Thinking[str]:
        """One of the legal actions, however little effort is allowed."""
        legal = sorted(self.game.legal(view.state))
        if len(legal) == 1:
            return legal[0]
        return (yield from self.think(view, legal, effort))

    @abstractmethod
    def think(self, view: View[S], legal: list[str], effort: Effort) -> Thinking[str]:
        """Pick from two or more actions, which come sorted."""

    def react(self, view: View[S], effort: Effort) -> Reaction | None:
        """While buzzers are open: the call of the view's seat, if it has one to make."""
        return None


class RandomBot(Bot[Game[Any], Any]):
    """Chooses at random. It is for games of pure luck, where any choice is as good as another."""

    def think(self, view: View[Any], legal: list[str], effort: Effort) -> Thinking[str]:
        return at_once(effort.random.choice(legal))


def finish(thinking: Thinking[T]) -> T:
    """Run a computation to its end without a pause, and return its result."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result


def at_once(result: T) -> Thinking[T]:
    """Wrap a result that needs no search, for a method that must return `Thinking`."""
    yield from ()
    return result
