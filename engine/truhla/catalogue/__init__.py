"""Names every game. Each family lists its own in a module here."""

from truhla.catalogue import cards, charades, dice, draughts, duels, mill, races, tables, track
from truhla.catalogue.entry import Entry, Tile
from truhla.core.refusal import quoted

_FAMILIES = (track, mill, draughts, races, duels, tables, dice, cards, charades)
_ENTRIES: dict[str, Entry] = {
    entry.id: entry
    for entry in sorted(
        (entry for family in _FAMILIES for entry in family.ENTRIES), key=lambda entry: entry.number
    )
}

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
