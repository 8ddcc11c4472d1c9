"""The answers to “What shall we play?”, and the games that it last offered."""

from dataclasses import dataclass
from typing import Any, Self

from truhla.app.storage.fields import field, listed
from truhla.app.storage.records import Record

SUGGESTED = "suggested"


@dataclass(frozen=True, slots=True)
class Suggested(Record):
    minutes: int = 20
    small_child: bool = False
    known_child: bool = False
    """Whether a player in the party could not read. When that changes, `small_child` follows."""
    players: int = 0
    finished: int = 0
    """How many games the family had finished. After one more, new games are offered."""
    offered: tuple[str, ...] = ()

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Self:
        return cls(
            field(fields, "minutes", int),
            field(fields, "small_child", bool),
            field(fields, "known_child", bool),
            field(fields, "players", int),
            field(fields, "finished", int),
            listed(fields, "offered", str),
        )
