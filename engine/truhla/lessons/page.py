"""A game's rules page, as it reads under the rules in force and in the language being spoken."""

from typing import Any

from truhla.core.game import Game
from truhla.core.languages import SOURCE_LANGUAGE
from truhla.core.resources import is_built_in, read_resource
from truhla.entry import Tile
from truhla.text import language, unbroken
from truhla.text.template import filled


def source(tile: Tile) -> str:
    """The page as it is written, with its marks. An added game may have only an English one."""
    try:
        page = read_resource(tile.package, f"pages/{language()}/{tile.id}.md")
    except FileNotFoundError:
        if is_built_in(tile.package):
            raise
        page = read_resource(tile.package, f"pages/{SOURCE_LANGUAGE}/{tile.id}.md")
    return page.decode("utf-8-sig").replace("\r\n", "\n")


def gist(tile: Tile, game: Game[Any]) -> list[str]:
    """The three lines that open the page, as plain text: how to play, the twist and the aim."""
    opening = filled(source(tile).partition("\n\n")[0], game)
    return [unbroken(" ".join(it.split())) for it in f"\n{opening}".split("\n- ")[1:]]


def sections(tile: Tile, game: Game[Any]) -> str:
    """The rest of the page, in Markdown."""
    return filled(source(tile).partition("\n\n")[2], game)
