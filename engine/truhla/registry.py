"""Finds every game, from the `entries` module of each family and of each installed package.

Such a module has `ENTRIES`, and may have a `FAMILY` that says where the app lists them.
"""

import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib import import_module

from truhla.core.refusal import quoted
from truhla.entry import Entry, Family, Heading, Tile
from truhla.games import FAMILIES

ENTRY_POINT_GROUP = "truhla.games"


def _entries_in(module_name: str, family_name: str) -> list[Entry]:
    module = import_module(module_name)
    package = module.__package__ or module_name
    heading = Heading(family_name, family_name.capitalize(), module_name)
    family = getattr(module, "FAMILY", Family(family_name, heading, heading))
    return [
        replace(
            entry,
            listed_in=family,
            tile=replace(entry.tile, package=package),
            more_tiles=tuple(replace(it, package=package) for it in entry.more_tiles),
        )
        for entry in module.ENTRIES
    ]


def _by_tile(entries: Iterable[Entry]) -> dict[str, tuple[Entry, Tile]]:
    tiles: dict[str, tuple[Entry, Tile]] = {}
    for entry in sorted(entries, key=lambda it: it.number):
        for tile in (entry.tile, *entry.more_tiles):
            if tile.id in tiles:
                raise ValueError(
                    f"Two games have the id {tile.id!r}: one in {tiles[tile.id][0].package} "
                    f"and one in {entry.package}"
                )
            tiles[tile.id] = entry, tile
    return tiles


_BUILT_IN = [it for name in FAMILIES for it in _entries_in(f"truhla.games.{name}.entries", name)]

TILES = _by_tile(_BUILT_IN)
"""Everything that the app lists, by the id in its address. Installed games are not among them."""


def _installed() -> list[Entry]:
    if sys.platform == "emscripten":  # The page has no installed packages, nor importlib.metadata.
        return []
    from importlib.metadata import entry_points

    points = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda it: it.name)
    return [entry for point in points for entry in _entries_in(point.module, point.name)]


@cache
def _games() -> dict[str, Entry]:
    """Not read when `truhla` is imported, since an installed package may be what imports it."""
    return {entry.id: entry for entry, _tile in _by_tile([*_BUILT_IN, *_installed()]).values()}


def catalog() -> list[Entry]:
    """Every game, in the order of their numbers."""
    return list(_games().values())


def find(game: str) -> Entry:
    if not isinstance(game, str) or game not in _games():
        raise ValueError(f"Unknown game {quoted(game)}; truhla.catalog() lists them all")
    return _games()[game]
