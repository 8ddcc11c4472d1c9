"""The network's inputs besides where the men stand: shots, blockades and the race.

Sets of points are bits. Training compiles these very functions, so they keep to loops and tuples.
"""

from itertools import combinations
from typing import NamedTuple

from truhla.games.backgammon.rules.board import BAR, HOME
from truhla.games.backgammon.rules.moves import FACES

_BOARD = (1 << BAR) - 2
_ENTRY = _BOARD >> BAR - HOME << BAR - HOME
_DICE = tuple(FACES)
_UNEQUAL = tuple(combinations(FACES, 2))

SIZES = (*(18, 250, 12, 6, 18, 12, 30, 40, 3, 100, 12, 60, 4) * 2, 1, 16)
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
    behind: int
    """The pips that it takes to pass all of the other side's men."""
    off: int


def extra_inputs(mine: Features, theirs: Features) -> tuple[int, ...]:
    contact = int(mine.rear + theirs.rear > BAR)
    lead = 128 * (theirs.pips - mine.pips) // (mine.pips + theirs.pips + 32)
    return of_side(mine) + of_side(theirs) + (contact, lead)


def of_side(side: Features) -> tuple[int, ...]:
    race = (side.pips, side.rear, side.behind, max(0, side.off - 9))
    return shots(side) + blockade(side) + race


def shots(side: Features) -> tuple[int, int, int, int]:
    """The throws of 36 that hit, the pips that they cost, those with a choice, and dead dice."""
    free, blots, waiting = _BOARD & ~side.closed, side.blots, side.waiting
    men = side.men
    first = 1 << BAR if waiting else men
    landed = (
        0,
        first >> 1 & free,
        first >> 2 & free,
        first >> 3 & free,
        first >> 4 & free,
        first >> 5 & free,
        first >> 6 & free,
    )
    hits = cost = several = dead = 0
    for die in _DICE:
        reached = landed[die]
        if not reached:
            dead += 1
        elif blots:
            for number in (2, 3, 4):
                if waiting < number:
                    reached |= (men & _BOARD | reached) >> die & free
            hit = reached & blots
            if hit:
                hits, cost = hits + 1, cost + hit.bit_length()
                several += hit & hit - 1 != 0
    if blots:
        men &= _BOARD
        for low, high in _UNEQUAL:
            by_low, by_high = landed[low], landed[high]
            hit = by_low | by_high
            if waiting < 2:
                if by_low:
                    hit |= (men | by_low) >> high
                if by_high:
                    hit |= (men | by_high) >> low
            hit &= blots
            if hit:
                hits, cost = hits + 2, cost + 2 * hit.bit_length()
                several += 2 * (hit & hit - 1 != 0)
    return hits, cost, several, dead


def blockade(side: Features) -> tuple[int, int, int, int, int]:
    """How the other side's points hinder this one.

    First the entry points that are shut, squared. Then the unequal throws that cannot be played
    whole: by the rearmost man, from each point with men, and from each entry point. Last the
    longest row of closed points that the rearmost man has yet to pass.
    """
    closed, men, rear = side.closed, side.men, side.rear
    rearmost = anywhere = entering = 0
    for low, high in _UNEQUAL:
        stuck = closed << low & closed << high | closed << low + high
        rearmost += stuck >> rear & 1
        anywhere += (stuck & men).bit_count()
        entering += (stuck & _ENTRY & ~closed).bit_count()
    row, length = closed & (1 << rear) - 1, 0
    while row and length < HOME:
        row, length = row & row >> 1, length + 1
    return (closed & _ENTRY).bit_count() ** 2, rearmost, anywhere, entering, length
