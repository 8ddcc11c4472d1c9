"""Truhla: the rules, bots and drawn tables of a collection of family games."""

from typing import TYPE_CHECKING

from truhla.core.game import CHANCE, TABLE
from truhla.core.refusal import IllegalAction
from truhla.match import Match, choose
from truhla.registry import catalog

__all__ = [
    "CHANCE",
    "TABLE",
    "IllegalAction",
    "Match",
    "catalog",
    "choose",
    "list_games",
    "read_games",
    "write_games",
]

if TYPE_CHECKING:
    from truhla.records import list_games, read_games, write_games
else:

    def __getattr__(name: str) -> object:
        """Imports the readers and writers of records on first use."""
        if name not in __all__:
            raise AttributeError(f"module 'truhla' has no attribute {name!r}")
        from truhla import records

        return getattr(records, name)
