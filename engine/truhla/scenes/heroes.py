"""Pieces that belong to a player from game to game, with names and a diary. The app keeps both."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from truhla.scenes.moment import Moment
from truhla.scenes.shapes import Shape

LONGEST_NAME = 14
"""In letters, so that a name fits the table."""


class Deed(NamedTuple):
    """What one hero has done in one game."""

    score: int
    fell: bool


class HeroTable(ABC):
    """A table that is also this has heroes. `Player.heroes` holds the names that were given."""

    @property
    @abstractmethod
    def has_heroes(self) -> bool:
        """Whether the rules in force have any."""

    @abstractmethod
    def hero_names(self, at: Moment[Any], seat: int) -> Sequence[str]:
        """What the seat's heroes are called in this game."""

    @abstractmethod
    def hero_face(self, at: Moment[Any], seat: int) -> Shape:
        """For the diary: flat paths within 20 units of the origin."""

    @abstractmethod
    def deeds(self, at: Moment[Any], seat: int) -> Sequence[Deed]: ...

    @abstractmethod
    def record_of(self, deeds: Sequence[Deed]) -> str:
        """One hero's deeds in all their games, in a line."""

    @abstractmethod
    def entry(self, nth: int, won: bool | None, deeds: Sequence[tuple[str, Deed]]) -> str:
        """The diary's line for a player's nth game. `won` is None after a draw."""
