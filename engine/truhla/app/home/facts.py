"""What the catalogue, set-up and the rules page say of a game in a line."""

from truhla.entry import Entry, Tile
from truhla.text import Texts

_ = Texts(__name__)


def seats_of(entry: Entry, tile: Tile) -> range:
    """The numbers that can play under any of the tile's presets."""
    ranges = [entry.players_for(it) for it in ([tile.preset] if tile.preset else entry.presets)]
    return range(min(it[0] for it in ranges), max(it[-1] for it in ranges) + 1)


def players_words(seats: range) -> str:
    if len(seats) == 1:
        return _.plural("{n} player", "{n} players", seats[0])
    return _.plural("{fewest}–{n} players", "{fewest}–{n} players", seats[-1], fewest=seats[0])


def players_and_minutes(entry: Entry, tile: Tile, minutes: str = "") -> str:
    """Without `minutes`, it gives the span from the quickest party to the slowest."""
    players = players_words(seats_of(entry, tile))
    if not (times := sorted(set(tile.times.values()))):
        return players
    span = f"{times[0]}–{times[-1]}" if len(times) > 1 else times[0]
    return _("{players} · {n} min", players=players, n=minutes or span)


def book_name_words(tile: Tile) -> str:
    return tile.book_name and _("In the book: {name}", name=tile.book_name)


def book_line(entry: Entry, tile: Tile) -> str:
    """Its number and its name in the book. Empty for a game that is in none."""
    parts = (_("Game no. {n}", n=entry.number), book_name_words(tile))
    return " · ".join(filter(None, parts)) if entry.in_book else ""
