"""Checks of the fast search's own moves and tables against the real rules."""

from truhla.bots.bot import Effort
from truhla.bots.endings import DRAWN, LOST, WON
from truhla.bots.search import Skill


def _search(bot, state):
    return bot.search(state, Effort("master", nodes=1, seed=1), Skill(1))


def search_of(match):
    return _search(match.entry.bot(match.game), match.state)


def kernel_of(search):
    return search.packed.kernel(search.effort, endings=False)


def both_kinds_of_moves(match):
    """The positions after a turn: by the search's own moves, and by the rules."""
    search = search_of(match)
    root, moves = search.packed.root, kernel_of(search).moves
    return {root ^ it for it in moves(root)}, {it.position for it in search.moves}


def check_ending(game, bot, state):
    """A table is right if each of its results is the best of those that the moves lead to."""
    search = _search(bot(game), state)
    packed = search.packed
    after = [LOST if it.verdict == 1 else packed.ending(it.position) for it in search.moves]
    if game.actor(state) is None:
        after = []
    best = WON if any(it >= LOST for it in after) else DRAWN if DRAWN in after else LOST
    assert min(packed.ending(packed.root), LOST) == best
