"""How much of a game is luck, in words."""

from truhla.entry import Tile
from truhla.text import Texts

_ = Texts(__name__)


def luck_words(tile: Tile) -> str:
    mixed = _("{n}% luck", n=tile.luck_share)
    return (_("no luck involved"), mixed, _("pure luck"))[tile.luck]
