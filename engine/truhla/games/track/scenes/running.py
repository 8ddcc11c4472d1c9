"""What the two children's races share at the table."""

from collections.abc import Sequence
from typing import Any, TypeVar

from truhla.core.game import Game
from truhla.scenes.recent_events import since
from truhla.scenes.table import Table

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])

NEWS_MS = 1100
"""Time to read what a field has done."""


class RaceTable(Table[G, S]):
    """A player throws, and the piece goes by itself."""

    robots_show = "every move"
    has_choices = False

    def automatic(self, state: S, legal: Sequence[str]) -> str | None:
        return legal[0] if legal[0].startswith(("move", "pass")) else None

    def merit(self, state: S, seat: int) -> int | None:
        return None


since_the_throw = since


def sentences(*parts: str | None) -> str:
    said = [it for it in parts if it]
    return " ".join([*(it if it.endswith("!") else f"{it}." for it in said[:-1]), *said[-1:]])
