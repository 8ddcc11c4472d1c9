"""The switch for real dice, in the games that throw any in the open."""

from functools import cache

from truhla.app.ui.elements import Node, do, switch
from truhla.core.game import CHANCE, Game
from truhla.match import Match
from truhla.registry import TILES
from truhla.text import Texts

_ = Texts(__name__)

OPENING = 30
"""Within so many actions, a game that has open dice throws them."""


@cache
def has_open_dice(tile: str) -> bool:
    entry = TILES[tile][0]
    if entry.rules.chance is Game.chance:
        return False
    match = Match(entry.id, seed=0)
    while match.length < OPENING and match.actor is not None:
        if match.dice_due and not match.secret:
            return True
        if match.actor == CHANCE:
            match.throw()
        else:
            match.play(match.legal()[0])
    return False


def dice_switch(tile: str, *, on: bool) -> Node | None:
    if not has_open_dice(tile):
        return None
    line = _("Throw your own and tap in what came up. The app keeps the score.")
    return switch(_("Real dice"), line, do("real dice"), on=on)
