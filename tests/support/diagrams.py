"""Positions on the draughts board, written as players would: "c3 e3 Kh8"."""

from support.playing import arranged, played
from truhla.games.board.common.rules.squares import named


def placed(white, black, *actions, game="draughts", quiet=0, **rules):
    """A match from that position with White to move, after `quiet` turns without progress."""
    match = played(game, **rules)
    kings = " ".join(name[1:] for name in f"{white} {black}".split() if name[0] == "K")
    state = match.game.set_up(*(named(side.replace("K", "")) for side in (white, black, kings)))
    arranged(match, state._replace(quiet=quiet))
    for action in actions:
        match.play(action)
    return match


def standing(game, first, second, *actions, turn=0, counts=None, **rules):
    """A race or a duel from that position. `counts` may set `turns` and `quiet`."""
    match = played(game, **rules)
    state = match.game.set_up((named(first), named(second)), turn)
    arranged(match, state._replace(**counts or {}))
    for action in actions:
        match.play(action)
    return match


def milling(white, black, *actions, hands=(0, 0), quiet=0, **rules):
    """Mill from that position, with White to move."""
    match, sides = played("mill", **rules), (named(white), named(black))
    arranged(match, match.state._replace(sides=sides, hands=hands, quiet=quiet, seen=((sides, 0),)))
    for action in actions:
        match.play(action)
    return match


def moves_from(match, square):
    return [action for action in match.legal() if action.startswith(square)]
