"""The network's inputs besides where the men stand: shots, blockades and the race.

Sets of points are bits. Nothing here branches, so that training can pass whole arrays of positions
through the very code that the bot uses for one.
"""

from itertools import combinations
from typing import NamedTuple

from truhla.games.backgammon.rules.board import BAR, HOME
from truhla.games.backgammon.rules.moves import FACES

_BOARD = (1 << BAR) - 2
_FAR_HALF = _BOARD >> 13 << 13
"""Where a hit costs the other side the most."""
_ENTRY = range(BAR - HOME, BAR)
_UNEQUAL = tuple(combinations(FACES, 2))

SIZES = (*(18, 18, 6, 18, 18, 3, 100, 12) * 2, 1, 16)
"""A large value of each input, by which training divides it."""


class Features(NamedTuple):
    """The position as one side sees it, in its own numbering."""

    men: int
    blots: int
    """The other side's lone men."""
    closed: int
    """The other side's points."""
    waiting: int
    """How many men are on the bar."""
    rear: int
    pips: int


def extra_inputs(mine: Features, theirs: Features) -> list[int]:
    contact = mine.rear + theirs.rear > BAR
    lead = 128 * (theirs.pips - mine.pips) // (mine.pips + theirs.pips + 32)
    return [*_of_side(mine), *_of_side(theirs), contact, lead]


def _of_side(side: Features) -> list[int]:
    free = _BOARD & ~side.closed
    shots, far_shots, dead_dice = _shots(side, free)
    shut = sum(side.closed >> point & 1 for point in _ENTRY)
    hemmed, prime = _hemmed(side), _prime(side)
    return [shots, far_shots, dead_dice, shut * shut, hemmed, prime, side.pips, side.rear]


def _shots(side: Features, free: int) -> tuple[int, int, int]:
    """The throws of 36 that hit, those that hit in the far half, and the dice that move no man."""
    first = side.men & (1 << BAR | _BOARD * (side.waiting == 0))
    landed = {die: first >> die & free for die in FACES}
    next_up = {die: (side.men | it) * (it != 0) for die, it in landed.items()}
    shots = far_shots = 0
    for low, high in _UNEQUAL:
        second = (next_up[low] >> high | next_up[high] >> low) * (side.waiting < 2)
        hit = (landed[low] | landed[high] | second) & side.blots
        shots, far_shots = shots + 2 * (hit != 0), far_shots + 2 * (hit & _FAR_HALF != 0)
    for die in FACES:
        reached, movers = landed[die], next_up[die]
        for number in (2, 3, 4):
            reached = reached | ((movers | reached) >> die & free) * (side.waiting < number)
        hit = reached & side.blots
        shots, far_shots = shots + (hit != 0), far_shots + (hit & _FAR_HALF != 0)
    return shots, far_shots, sum(it == 0 for it in landed.values())


def _hemmed(side: Features) -> int:
    """The unequal throws of 30 that the rearmost man cannot play whole."""
    stopped = [side.closed << distance >> side.rear & 1 for distance in range(12)]
    return 2 * sum(stopped[low] & stopped[high] | stopped[low + high] for low, high in _UNEQUAL)


def _prime(side: Features) -> int:
    """The longest row of closed points that the rearmost man has yet to pass, up to six."""
    row, length = side.closed & (1 << side.rear) - 1, 0
    for _ in FACES:
        row, length = row & row >> 1, length + (row != 0)
    return length
