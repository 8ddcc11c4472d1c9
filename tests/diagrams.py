"""Positions on the draughts board, written as players would: "c3 e3 Kh8"."""

from playing import arranged, played
from truhla.core.referee import Referee
from truhla.rules.squares import named


def placed(white, black, *actions, game=None, quiet=0, **rules):
    """A match from that position with White to move, after `quiet` turns without progress."""
    match = Referee(game) if game else played("draughts", **rules)
    kings = " ".join(name[1:] for name in f"{white} {black}".split() if name[0] == "K")
    state = match.game.set_up(*(named(side.replace("K", "")) for side in (white, black, kings)))
    arranged(match, state._replace(quiet=quiet))
    for action in actions:
        match.play(action)
    return match
