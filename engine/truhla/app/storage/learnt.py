"""What a game has explained on this device, and to whom."""

from dataclasses import dataclass, replace
from typing import Any, Self

from truhla.app.storage.fields import field, listed
from truhla.app.storage.records import Record

LEARNT = "learnt"


@dataclass(frozen=True, slots=True)
class Learnt(Record):
    people: tuple[str, ...] = ()
    """The ids of all who have sat down to it. For anyone else, it begins its lessons again."""
    told: tuple[str, ...] = ()
    """The keys of the lessons given since then."""
    stopped: bool = False

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Self:
        people, told = listed(fields, "people", str), listed(fields, "told", str)
        return cls(people, told, field(fields, "stopped", bool))

    def merged(self, other: Self) -> Self:
        """How far the lessons have got stays as it is here, where they may have begun again."""
        return replace(self, people=tuple(dict.fromkeys(self.people + other.people)))
