"""What the app says about a game away from its board: house rules, the log and the result."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from truhla.core.events import DrawAgreed, Event, Passed, Resigned, Rolled, StandingsTaken
from truhla.core.game import Game
from truhla.core.options import Value
from truhla.scenes.moment import Moment
from truhla.text import Texts

_ = Texts(__name__)

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])


@dataclass(frozen=True, slots=True)
class Label:
    """A preset or a house rule: its name, and in one line what it does."""

    name: str
    line: str = ""
    values: Mapping[Value, str] = field(default_factory=dict)
    """Names for the values of a choice, or for special numbers such as 0 for "none"."""
    presets: tuple[str, ...] = ()
    """The presets in which a house rule matters, if not in all."""
    players: range | None = None
    """The numbers of players for which it matters, if not for all."""


class Words(ABC, Generic[G, S]):
    """A game's texts in the current language. Each table names its own subclass."""

    usual: ClassVar[str] = "book"
    """The preset that most people play, which set-up selects at first."""

    def __init__(self, game: G) -> None:
        self.game = game

    def presets(self) -> Mapping[str, Label]:
        """A label for every preset. Name `book` with `by_the_book`, and `usual` with `as_usual`."""
        return {"book": by_the_book("")}

    def house_rules(self) -> Mapping[str, Label]:
        """A label for every option, in the order that set-up lists them."""
        return {}

    def tell(self, event: Event, at: Moment[S]) -> str | None:
        """A line for the log, or None if it is not worth one. Games add their own events.

        It depends on the event alone, since old events are told too. In Czech it is in the
        present tense, which needs no gender, and no name is declined.
        """
        name = at.name(event.seat)
        match event:
            case Rolled(faces=faces):
                return _("{name} throws {faces}", name=name, faces=", ".join(map(str, faces)))
            case Passed():
                return _("{name} cannot move", name=name)
            case Resigned():
                return _("{name} resigns", name=name)
            case DrawAgreed():
                return _("A draw is agreed")
            case StandingsTaken():
                return _("The game ends early, as it stands")
        return None

    def concessions(self, at: Moment[S], seats: Iterable[int]) -> Mapping[str, str]:
        """The actions by which these seats may give up one game of a match, with their labels."""
        return {}

    @abstractmethod
    def outcome(self, at: Moment[S]) -> str:
        """Why a game that was played to its end was won or drawn, in a line."""

    @abstractmethod
    def standing(self, at: Moment[S], seat: int) -> str:
        """A seat's score with its unit, such as "3 of 4 home"."""

    def remainder(self, at: Moment[S]) -> str:
        """What a finished game has left in the middle of the players' own chips, if anything."""
        return ""

    def best(self, merit: int) -> str:
        """A personal best, from `Table.merit`, with its unit."""
        return points(-merit if self.game.low_wins else merit)


def points(count: int) -> str:
    return _.plural("{n} point", "{n} points", count)


def count_of_chips(count: int) -> str:
    return _.plural("{n} chip", "{n} chips", count)


def left_in_the_pot(count: int) -> str:
    if not count:
        return ""
    return _.plural(
        "{n} chip stays in the pot and counts for nobody.",
        "{n} chips stay in the pot and count for nobody.",
        count,
    )


def by_the_book(line: str) -> Label:
    return Label(_("By the book"), line)


def as_usual(line: str) -> Label:
    return Label(_("As usually played"), line)
