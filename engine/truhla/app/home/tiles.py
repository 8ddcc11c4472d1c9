"""A game's tile in the catalogue, with all that the page needs to search for it and filter it."""

from truhla.app.home.facts import book_name_words, players_and_minutes, seats_of
from truhla.app.ui.elements import Node, el
from truhla.app.ui.parts import picture
from truhla.core.languages import LANGUAGES
from truhla.entry import Entry, Heading, Tile
from truhla.text import language, unbroken

AGES = (4, 5, 6, 8, 10)


def shelf_tag(shelf: Heading) -> str:
    return f"shelf-{shelf.id}"


def tile_node(entry: Entry, tile: Tile, shelf: Heading) -> Node:
    """`shelf` is where it stands. The page fills in `{minutes}` for those who are present."""
    name, seats = tile.name(language()), seats_of(entry, tile)
    tags = (
        entry.kind.id,
        *map(shelf_tag, (entry.shelf, shelf)),
        *(f"skill-{it}" for it in entry.skills),
        f"luck-{tile.luck}",
        *(f"for-{n}" for n in seats),
        *(f"age-{n}" for n in AGES if tile.age <= n),
    )
    difference = tile.difference(language())
    link = el(
        "a.tile",
        picture(tile.id),
        el("b", unbroken(name)),
        el("span.difference", unbroken(difference)) if difference else None,
        el("small", players_and_minutes(entry, tile, "{minutes}")),
        href=f"#/game/{tile.id}",
    )
    others = dict.fromkeys((*tile.aliases, *map(tile.name, LANGUAGES)))
    searchable = {
        "number": entry.number,
        "inBook": entry.in_book,
        "age": tile.age,
        "name": name,
        "book": [tile.book_name, book_name_words(tile)] if tile.book_name else None,
        "aliases": [it for it in others if it != name],
        "tags": list(dict.fromkeys(tags)),
        "minutes": [tile.minutes, *map(tile.minutes_for, range(1, seats.stop))],
    }
    return el("li", link, searchable=searchable, key=tile.id)
