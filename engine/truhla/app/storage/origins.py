"""Which package each added game came from, so that it can be named once it has gone."""

from dataclasses import dataclass
from typing import Any, Self

from truhla.app.storage.fields import field, listed
from truhla.app.storage.records import Record
from truhla.core.languages import LANGUAGES
from truhla.registry import ADDED, TILES

ORIGIN = "origin"


@dataclass(frozen=True, slots=True)
class Origin(Record):
    tile: str
    package: str
    languages: tuple[str, ...]
    names: tuple[str, ...]
    """The game's name in each of those."""

    @classmethod
    def of(cls, tile: str) -> Self:
        return cls(tile, ADDED[tile], LANGUAGES, tuple(map(TILES[tile][1].name, LANGUAGES)))

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Self:
        languages = listed(fields, "languages", str)
        names = listed(fields, "names", str)
        return cls(field(fields, "tile", str), field(fields, "package", str), languages, names)

    def name(self, language: str) -> str:
        return dict(zip(self.languages, self.names, strict=False)).get(language, self.tile)
