"""The games of this package, as Truhla lists them."""

from truhla.entry import Heading, Tile
from truhla.games.dice.common.entries import dice_family, dice_game

FAMILY = dice_family(Heading("our-own", "Our own games", __name__))

ENTRIES = (dice_game(1001, Tile("magpie", "Magpie", age=6), "truhla_magpie.rules:Magpie"),)
