"""Texts that rules hold in English, for a table to translate later. Rules know no language."""

from typing import NamedTuple


class LazyText(NamedTuple):
    module: str
    """The module whose catalogue translates it."""
    english: str


class LazyTexts(NamedTuple):
    """Makes a module's lazy texts. Name the instance `_`, so that they are extracted."""

    module: str

    def __call__(self, english: str, /) -> LazyText:
        return LazyText(self.module, english)
