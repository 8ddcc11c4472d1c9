"""Events say what an action did. Each family adds its own to these."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

Faces = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. `seat` did it, or it happened on that seat's turn."""

    seat: int
    concludes: ClassVar[bool] = False
    """Whether it ends a turn or a round, and so is shown even if the same robot plays on."""


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    faces: Faces


@dataclass(frozen=True, slots=True)
class Passed(Event):
    """The seat had no move."""


@dataclass(frozen=True, slots=True)
class Resigned(Event):
    """The seat gave up, which ends the game."""


@dataclass(frozen=True, slots=True)
class DrawAgreed(Event):
    """The table agreed that nobody wins."""


@dataclass(frozen=True, slots=True)
class StandingsTaken(Event):
    """The table stopped early, and whoever leads wins."""


EarlyEnd = Resigned | DrawAgreed | StandingsTaken

Tell = Callable[[Event], None]


def ignore(event: Event) -> None:
    """An event listener that does nothing. Searches use it, as they need only the next state."""
