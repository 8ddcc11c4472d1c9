"""What a game can offer as its puzzle of the day. Its entry names the class in `puzzle_at`."""

from abc import ABC, abstractmethod
from datetime import date
from functools import cache
from typing import Any, ClassVar, NamedTuple

from truhla.core.chance import seeded
from truhla.core.referee import Referee
from truhla.core.resources import read_resource

FIRST_MONDAY = date(2024, 1, 1)
"""The year of problems begins here, and goes round in both directions."""
FILE = "bots/puzzles.txt"
"""Like a bot's table, it has an archive of its own, which no game opens."""


class Problem(NamedTuple):
    position: str
    line: tuple[str, ...]
    """The actions of both seats, to the solver's last. Seat 0 solves it."""


class Puzzle(ABC):
    preset: ClassVar[str] = "book"

    def __init__(self, package: str) -> None:
        self.package = package

    @abstractmethod
    def title(self) -> str: ...


class Problems(Puzzle):
    """Positions with one answer at each move: whole weeks of them, from a Monday."""

    @abstractmethod
    def goal(self, moves: int) -> str:
        """What is to be done in so many moves, as a sentence."""

    @abstractmethod
    def refuted(self) -> str:
        """What the reply to a wrong try has shown."""

    @property
    def year(self) -> tuple[Problem, ...]:
        return _read(self.package)

    def on(self, day: date) -> Problem:
        return self.year[(day - FIRST_MONDAY).days % len(self.year)]


class SameDice(Puzzle):
    """A game for one, in which everybody gets the same dice, whatever they choose."""

    @abstractmethod
    def nth_throw(self, state: Any) -> int:
        """A number for the throw that is due. No earlier choice may change it."""

    def throw(self, match: Referee[Any], day: date) -> str:
        """Whoever throws fewer dice gets the first so many of the same ones."""
        below = seeded(day.toordinal(), self.nth_throw(match.state))
        return match.game.chance(match.state).draw(below)


@cache
def _read(package: str) -> tuple[Problem, ...]:
    rows = map(str.split, read_resource(package, FILE).decode().splitlines())
    return tuple(Problem(position, tuple(line)) for position, *line in rows)
