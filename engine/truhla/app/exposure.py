"""What the people at a game have been shown, which its save does not tell."""

from dataclasses import dataclass
from typing import Any, Self

from truhla.app.fields import field


@dataclass(frozen=True, slots=True)
class Exposure:
    """Stored with the game. Every field is optional, as older games have none."""

    chances: int = 0
    """How many of the seed's outcomes are known."""

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Self:
        return cls(field({"chances": 0, **fields}, "chances", int, range(2**53)))


NOTHING_SHOWN = Exposure()
