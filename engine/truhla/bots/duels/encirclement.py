"""The Encirclement bot: it keeps its own groups roomy, and closes in on the enemy's weakest."""

from collections.abc import Hashable
from functools import lru_cache

from truhla.bots.alphabeta import DEEPEST, AlphaBetaBot, Skill
from truhla.bots.bot import Effort
from truhla.rules.duels.encirclement import Encirclement, around, groups
from truhla.rules.pieces import State

PIECE = 200
_PERIL = (0, 60, 34, 18, 9, 4)
"""What it costs a group to have so few empty neighbours."""


@lru_cache(maxsize=16384)
def _borders(pieces: int) -> tuple[tuple[int, int], ...]:
    """Each group's neighbouring squares, and its size."""
    return tuple((around(group) & ~group, group.bit_count()) for group in groups(pieces))


def _peril(pieces: int, hunters: int, empty: int) -> int:
    """Ways out count for less if an enemy stands next to them, or is two steps off."""
    near = around(hunters)
    nearing = near | around(near & empty)
    peril = 0
    for border, size in _borders(pieces):
        exits = border & empty
        count = exits.bit_count()
        if count < len(_PERIL):
            watched = (exits & near).bit_count() + (exits & nearing).bit_count()
            peril += _PERIL[count] * (2 + size) * (count + watched) // (6 * count)
    return peril


class EncirclementBot(AlphaBetaBot[Encirclement, State]):
    def skill(self, effort: Effort) -> Skill:
        return effort.by_level(
            easy=Skill(1, 220), medium=Skill(2, 70), hard=Skill(4, 3), master=Skill(DEEPEST, 0)
        )

    def evaluate(self, state: State, seat: int) -> int:
        mine, theirs, empty = state.sides[seat], state.sides[1 - seat], state.empty
        room = (around(mine) & empty).bit_count() - (around(theirs) & empty).bit_count()
        lead = mine.bit_count() - theirs.bit_count()
        return PIECE * lead + 3 * room + _peril(theirs, mine, empty) - _peril(mine, theirs, empty)

    def key(self, state: State) -> Hashable:
        return state[:2]
