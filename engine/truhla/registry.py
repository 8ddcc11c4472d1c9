"""Finds every game, from the `entries` module of each family."""

from dataclasses import replace
from importlib import import_module

from truhla.core.refusal import quoted
from truhla.entry import Entry, Tile
from truhla.games import FAMILIES


def _entries_of(package: str) -> list[Entry]:
    module = import_module(f"{package}.entries")
    return [
        replace(
            entry,
            listed_in=module.FAMILY,
            tile=replace(entry.tile, package=package),
            more_tiles=tuple(replace(it, package=package) for it in entry.more_tiles),
        )
        for entry in module.ENTRIES
    ]


_FOUND = [entry for family in FAMILIES for entry in _entries_of(f"truhla.games.{family}")]
_ENTRIES = {entry.id: entry for entry in sorted(_FOUND, key=lambda entry: entry.number)}

TILES: dict[str, tuple[Entry, Tile]] = {
    tile.id: (entry, tile)
    for entry in _ENTRIES.values()
    for tile in (entry.tile, *entry.more_tiles)
}
"""Everything that the app lists, by the id in its address."""


def catalog() -> list[Entry]:
    """Every game, in the order of their numbers."""
    return list(_ENTRIES.values())


def find(game: str) -> Entry:
    if not isinstance(game, str) or game not in _ENTRIES:
        raise ValueError(f"Unknown game {quoted(game)}; truhla.catalog() lists them all")
    return _ENTRIES[game]
