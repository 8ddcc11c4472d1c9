"""The words of a rules page under the rules in force.

The build renders them for the usual rules, so that they show before Python has started.
"""

from typing import Any

from truhla.app.ui.elements import Child, Node, el, lines, page
from truhla.app.ui.markdown import blocks
from truhla.core.game import Game
from truhla.lessons.page import gist, sections
from truhla.registry import TILES


def for_players(game: Game[Any], players: int) -> Game[Any]:
    """The same rules for so many, or for the nearest number that can play."""
    seats = game.seats_for(game.preset, game.options)
    return type(game)(min(max(players, seats[0]), seats[-1]), game.preset, game.options)


def gist_part(tile: str, game: Game[Any]) -> Node:
    return el("div.gist", lines("ul", gist(TILES[tile][1], game)))


def sections_part(tile: str, game: Game[Any]) -> Node:
    return el("fragment", *blocks(sections(TILES[tile][1], game)))


def fitted_page(tile: str, part: str, game: Game[Any], *slot: Child) -> Node:
    """A part of the game's static page, in which the words are those for this game."""
    instead = {"gist": gist_part(tile, game)}
    if part in ("article", "rules"):
        instead["sections"] = sections_part(tile, game)
    included = page(tile, part, *slot)
    included[1]["instead"] = instead
    return included
