"""Which unfinished game was played last. A device's clock can be wrong, so it has no say."""

from dataclasses import dataclass
from typing import Any, Self

from truhla.app.storage.fields import listed
from truhla.app.storage.records import Record

ORDER = "order"


@dataclass(frozen=True, slots=True)
class GameOrder(Record):
    ids: tuple[str, ...] = ()
    """The latest first. Any game that is not listed comes after these."""

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Self:
        return cls(listed(fields, "ids", str))
