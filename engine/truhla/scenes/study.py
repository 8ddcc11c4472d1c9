"""What a game adds for those who study it: setting up a position, and reading a move list."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from truhla.scenes.art import Art
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.scene import Scene
from truhla.scenes.table import Table
from truhla.text import Texts

_ = Texts(__name__)

T = TypeVar("T", bound=Table[Any, Any])
S = TypeVar("S")

TURN = "turn"
ERASER = "-"
MOST_ON_A_SPOT = 15


class Arrangement(NamedTuple):
    """A position while it is being set up, and so perhaps an impossible one."""

    pieces: Mapping[str, str]
    """What stands on each spot: the letter of a `Piece` for each piece."""
    settings: Mapping[str, str]
    """The value of each `Field`."""

    def with_pile(self, spot: str, pile: str) -> "Arrangement":
        return self._replace(
            pieces={at: it for at, it in {**self.pieces, spot: pile}.items() if it}
        )

    def with_setting(self, name: str, value: str) -> "Arrangement":
        return self._replace(settings={**self.settings, name: value})


class Piece(NamedTuple):
    name: str
    art: Art


class Field(NamedTuple):
    """Something that the board does not show, such as who is to move."""

    label: str
    choices: Mapping[str, str]
    """The name of each value. The first is the default."""


def counts(most: int) -> dict[str, str]:
    return {str(it): str(it) for it in range(most + 1)}


def colour_name(colour: int) -> str:
    return _.within("side", "Black") if colour else _.within("side", "White")


class Study(ABC, Generic[T, S]):
    """An entry names its subclass in `study_at`. The app does the tapping, storing and starting."""

    def __init__(self, table: T) -> None:
        self.table = table

    # Setting up

    @property
    @abstractmethod
    def pieces(self) -> Mapping[str, Piece]:
        """What can be put down, by its letter."""

    @property
    @abstractmethod
    def spots(self) -> Collection[str]:
        """Where it can be put."""

    @abstractmethod
    def draw(self, scene: Scene, room: Box, arrangement: Arrangement) -> Mapping[str, Box]:
        """Draw the board and its pieces, and say where each spot is."""

    @abstractmethod
    def arrangement(self, state: S) -> Arrangement: ...

    @abstractmethod
    def position(self, arrangement: Arrangement) -> str:
        """The text that `Match` takes. Whether it is possible is for the rules to say."""

    def side(self, seat: int) -> str:
        return colour_name(seat)

    def fields(self, arrangement: Arrangement) -> dict[str, Field]:
        return {TURN: Field(_("To move"), {str(seat): self.side(seat) for seat in (0, 1)})}

    def tapped(self, arrangement: Arrangement, spot: str, letter: str) -> Arrangement:
        """After a tap with that piece in hand, or with the eraser."""
        clears = letter in (ERASER, arrangement.pieces.get(spot))
        return arrangement.with_pile(spot, "" if clears else letter)

    def cleared(self, arrangement: Arrangement) -> Arrangement:
        return arrangement._replace(pieces={})

    def spot_name(self, spot: str) -> str:
        return spot

    def contents(self, spot: str, pile: str) -> str:
        """What stands there, in words."""
        what = self.pieces[pile[0]].name if pile else _("empty")
        return f"{self.spot_name(spot)}: {what}" + (f" × {len(pile)}" if pile[1:] else "")

    def target_label(self, spot: str, pile: str) -> str:
        """While it stays the same, the spot can be tapped at any speed."""
        return self.contents(spot, pile)

    def tidied(self, arrangement: Arrangement) -> Arrangement:
        """Without what these rules have no place for, and with a value for every field."""
        letters, spots, given = self.pieces, self.spots, arrangement.settings
        pieces = {
            spot: pile[0] * min(len(pile), MOST_ON_A_SPOT)
            for spot, pile in arrangement.pieces.items()
            if spot in spots and pile[:1] in letters
        }
        settings = {
            name: given[name] if given.get(name) in it.choices else next(iter(it.choices))
            for name, it in self.fields(arrangement).items()
        }
        return Arrangement(pieces, settings)

    # The move list

    def label(self, scene: Scene, at: Moment[S], seat: int) -> None:
        """Write on the table's scene what that seat's moves call the spots, if it does not say."""

    def worded(self, move: str) -> str:
        """One of `Match.notated`, with any word in it translated."""
        return move

    def section(self, state: S) -> str:
        """The heading of the part of a match that the state is in, if it has parts."""
        return ""
