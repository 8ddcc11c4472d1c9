"""The file of games that is open. It is not stored, and lasts until another is opened."""

import re
from functools import cached_property
from unicodedata import normalize

from truhla.core.record_format import Listed, RecordError, Variant
from truhla.records import list_games

AT_A_TIME = 30
"""How many more games the list shows on request."""
SHOWN_TAGS = ("Event", "Site", "Date", "EventDate", "Opening")
_ACCENTS = re.compile("[\u0300-\u036f]")


class OpenedFile:
    def __init__(self, name: str, data: str | bytes) -> None:
        """Raises a RecordError if it holds no game."""
        self.name, self._data = name, data
        self.file = list_games(data)
        self.variants = self.file.variants if self.file.guessed else ()
        """The rules to choose from, if some of its games name none."""
        self.variant = self.file.guessed
        self.query, self.shown = "", AT_A_TIME
        self.last: int | None = None
        """The index of the game that was opened last."""
        self.faults: dict[int, RecordError] = {}
        """By index, for the games that have been tried."""

    def read_as(self, variant: Variant) -> None:
        self.file = list_games(self._data, variant.game, variant.preset)
        self.variant, self.faults = variant, {}

    def found(self) -> list[int]:
        """The games that have every word of the query. A number also finds the game that has it."""
        count, words = len(self.file.games), _plain(self.query).split()
        found = list(range(count))
        for word in words:
            lines = self._lines
            found = [index for index in found if word in lines[index]]
        number = re.fullmatch(r"\s*([0-9]{1,6})\.?\s*", self.query)
        if number and (index := int(number[1]) - 1) in range(count):
            return [index, *(it for it in found if it != index)]
        return found

    @cached_property
    def _lines(self) -> list[str]:
        return [_plain(_searched(it)) for it in self.file.games]


def _searched(game: Listed) -> str:
    return " ".join([*game.names, *(game.tags.get(it, "") for it in (*SHOWN_TAGS, "Result"))])


def _plain(text: str) -> str:
    return text.lower() if text.isascii() else _ACCENTS.sub("", normalize("NFD", text.casefold()))
