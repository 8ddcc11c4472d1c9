"""How a game's states are written down: as plain data, as a board in text, and as a position."""

from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any, Generic, TypeVar

from truhla.core.game import Game
from truhla.core.options import Values
from truhla.core.refusal import Refusals, Refused

refuse = Refusals(__name__)

LONGEST_POSITION = 2000

G = TypeVar("G", bound=Game[Any])
S = TypeVar("S")
Data = dict[str, Any]


class Notation(Generic[G, S]):
    """Serves any game whose state has named fields. A game names a subclass in `notation_at`."""

    def __init__(self, game: G) -> None:
        self.game = game

    def table(self, state: S) -> Data:
        """A state, as some seat sees it, in plain JSON data."""
        data = plain(state)
        return data if isinstance(data, dict) else {"state": data}

    def picture(self, state: S) -> str | None:
        """The board in text. Without one, the fields of `table` are listed."""
        return None

    def action(self, before: S, action: str) -> str:
        """An action as a move list shows it."""
        return action

    def position(self, state: S) -> str | None:
        """The text that `read` takes, or None in a game that has none."""
        return self.compose(self.table(state))

    def compose(self, table: Data) -> str | None:
        """The position for data in the shape of `table`. Whether it is possible is for `read`."""
        return None

    def read(self, position: str) -> S:
        """The state that a position describes. Raises Refused if there is none."""
        raise Refused(refuse("This game cannot start from a position"))

    @classmethod
    def options_in(cls, position: str) -> Values:
        """The options that a position sets, such as the length of a match."""
        return {}


def trimmed(position: str) -> str:
    """A position without the spaces, quotes and invisible marks that copying adds."""
    if len(position) > LONGEST_POSITION:
        raise Refused(refuse("A position has at most {n} characters", n=LONGEST_POSITION))
    return "".join(filter(str.isprintable, "".join(position.split()))).strip("\"'`“”„.")


def plain(value: object) -> Any:
    """A value as JSON data: fields by their names, enums in words, and sets as sorted lists."""
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, str):
        return value if value.isprintable() else "?"  # A game's own mark for a hidden text.
    if value is None or isinstance(value, int | float):
        return value
    if is_dataclass(value):
        return {it.name: plain(getattr(value, it.name)) for it in fields(value)}
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return dict(zip(value._fields, map(plain, value), strict=True))
    if isinstance(value, set | frozenset):
        return sorted(
            map(plain, value), key=lambda it: (0, it) if type(it) is int else (1, str(it))
        )
    if isinstance(value, tuple | list | bytes | range):
        return list(map(plain, value))
    if hasattr(value, "items"):
        return {str(plain(name)): plain(it) for name, it in value.items()}
    if hasattr(value, "__dict__"):
        return {name: plain(it) for name, it in vars(value).items() if not name.startswith("_")}
    return str(value)
