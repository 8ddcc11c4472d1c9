"""What a family provides, as `FORMAT` in its `records` module, to read and write files of games."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from truhla.core.options import Values
from truhla.core.referee import Referee
from truhla.core.refusal import Refusal, Refusals, Refused

refuse = Refusals(__name__)

LONGEST_FILE = 30_000_000
"""In characters or bytes."""
MOST_GAMES = 50_000
LONGEST_GAME = 500_000
"""One game's or match's part of a file, in characters."""

Start = Callable[..., Referee[Any]]
"""Takes the arguments of `truhla.Match`."""


class RecordError(Refused):
    """Why a file cannot be read or written, and where."""

    def __init__(self, reason: Refusal, place: Refusal | None = None, number: int = 0) -> None:
        super().__init__(reason)
        self.place = place
        """Where in the game, such as its move, if the cause has a place."""
        self.number = number
        """Which game of the file, from 1. It is 0 if the cause is the whole file."""

    def __str__(self) -> str:
        where = [f"Game {self.number}"] * bool(self.number) + [str(self.place)] * bool(self.place)
        return ": ".join(filter(None, (", ".join(where), str(self.reason))))


class Variant(NamedTuple):
    """The rules under which a record is read."""

    game: str
    preset: str
    options: Values = MappingProxyType({})


class Wanted(NamedTuple):
    """What the caller has said of a file's rules."""

    game: str | None = None
    preset: str | None = None

    def allows(self, variant: Variant) -> bool:
        return self.game in (None, variant.game) and self.preset in (None, variant.preset)


class Listed(NamedTuple):
    """What a file says of a game, before any move is read."""

    names: tuple[str, ...]
    """In the order in which the file gives them. `Match.names` has them by seat."""
    tags: Mapping[str, str]


class Reader(ABC):
    """A file that has been divided into its games."""

    kind: str
    games: Sequence[Listed]
    variants: Sequence[Variant] = ()
    """The rules among which `guess` chooses."""

    def guess(self, sample: int) -> Variant | None:
        """Settle the rules of the games that name none, by replaying at most so many of them."""
        return None

    @abstractmethod
    def open(self, index: int, start: Start) -> Referee[Any]:
        """Replay one game, or raise Refused."""


class Format:
    """A family's files and positions. It overrides what it has."""

    suffix = ""
    """Of the files that `write` makes, such as `.pdn`."""
    is_loose = False
    """Whether other formats' files can look like its own, so that it is tried after them."""

    def reader(self, text: str, wanted: Wanted) -> Reader | None:
        """None if the text is not in this format. Its lines end in a line feed."""
        return None

    def position_in(self, text: str) -> Variant | None:
        """The likeliest rules, if the text looks like one of this family's positions."""
        return None

    def objection(self, match: Referee[Any]) -> Refusal | None:
        """Why `write` cannot hold the match."""
        return refuse("This game has no format for records: save it instead")

    def write(self, matches: Sequence[Referee[Any]]) -> str:
        raise NotImplementedError


def check_count(games: int) -> None:
    if games > MOST_GAMES:
        raise RecordError(refuse("A file may hold at most {n} games", n=MOST_GAMES))


def check_length(game: str) -> None:
    if len(game) > LONGEST_GAME:
        raise RecordError(refuse("A game may have at most {n} characters", n=LONGEST_GAME))


def lacking(variant: str | Refusal) -> RecordError:
    return RecordError(refuse("Truhla does not have this variant: {variant}", variant=variant))
