"""What happens in the games of the backgammon family. Points are in the seat's own numbering."""

from dataclasses import dataclass
from enum import Enum, auto

from truhla.core.events import Event, Faces


class Cause(Enum):
    """Why a die could not be played."""

    NO_ENTRY = auto()
    NO_ROOM = auto()
    SAME_MAN = auto()


@dataclass(frozen=True, slots=True)
class Moved(Event):
    start: int
    """A point, BAR or STOCK."""
    end: int
    die: int
    hit: bool = False


@dataclass(frozen=True, slots=True)
class Struck(Event):
    """A hit in Toccadille, after which both men stand where they stood."""

    start: int
    end: int
    marker: int


@dataclass(frozen=True, slots=True)
class TurnedOver(Event):
    face: int


@dataclass(frozen=True, slots=True)
class Declined(Event):
    """The seat left the rest of the underside unplayed."""


@dataclass(frozen=True, slots=True)
class Lost(Event):
    dice: Faces
    cause: Cause


@dataclass(frozen=True, slots=True)
class ThrowsAgain(Event):
    pass


@dataclass(frozen=True, slots=True)
class Deadlocked(Event):
    """Neither seat could move with any throw."""


@dataclass(frozen=True, slots=True)
class Restarted(Event):
    """All the men are back where they began."""


@dataclass(frozen=True, slots=True)
class Doubled(Event):
    value: int


@dataclass(frozen=True, slots=True)
class Took(Event):
    value: int


@dataclass(frozen=True, slots=True)
class Dropped(Event):
    pass


@dataclass(frozen=True, slots=True)
class Conceded(Event):
    """The seat gave up one game of a match, without being doubled."""


@dataclass(frozen=True, slots=True)
class Opened(Event):
    """The throw just made was one die each, and the seat's was the higher."""

    high: int
    low: int


@dataclass(frozen=True, slots=True)
class Won(Event):
    times: int
    """1 for a plain win, 2 for a gammon, and so on."""
    cube: int = 1
