"""Makes the draughts bot's tables: `python dev.py make draughts [TABLE ...]`.

Weights are learned from seeded self-play, and the endings of up to four pieces are solved.
"""

import sys
from itertools import combinations, product
from math import comb

import numpy as np

from generate._compiled import compiled
from generate._draughts_rules import (
    BOARD,
    FAR_RANK,
    FLYING,
    GIVEAWAY,
    HOME,
    KING_FIRST,
    RUSSIAN,
    expand,
    turned,
)
from generate._retrograde import smoothed, solve
from generate._selfplay import OVER, Rules, learn
from generate._tables import Array, write, write_weights
from truhla.bots.tables import pattern
from truhla.games.board.draughts.bots import layout
from truhla.games.board.draughts.bots.layout import (
    CORNERS,
    ENDINGS,
    ENDINGS_AT,
    FORCES,
    KINGS_AT,
    LAST_SQUARE,
    MATERIAL_AT,
    MOST_KINGS,
    PATTERNS,
    SLOTS,
    SOLVED,
    WEIGHTS,
    WINDOW,
)

STYLES = {
    "american": 0,
    "czech": FLYING | KING_FIRST,
    "russian": FLYING | RUSSIAN,
    "giveaway": FLYING | GIVEAWAY,
}
POSITIONS = {"american": 3_000_000, "czech": 3_000_000, "russian": 2_400_000, "giveaway": 800_000}
WITH_ENDINGS = ("american", "czech")
_GREED = 0.15
"""This share of the plain material is added afterwards, so that a won game is not squandered."""

_PLACES = [1 << square // 2 for square in WINDOW]
_WINDOW = sum(_PLACES)
_DIGITS = np.array([pattern(it, _PLACES) for it in range(_WINDOW + 1)], np.int16)
_BITS = np.array([1 << bit for bit in range(BOARD.bit_length()) if BOARD >> bit & 1])
_COMBINATIONS = np.array([[comb(n, k) for k in range(SOLVED)] for n in range(SLOTS + 1)])
_STARTS = np.array([[ENDINGS_AT.get((a, b), 0) for b in range(SOLVED)] for a in range(SOLVED)])
_phase, _force = compiled(layout.phase), compiled(layout.force)


@compiled
def _begin(rows: Array, style: int) -> int:
    """One game in three begins with some men missing, for the sake of variety."""
    rows[0, 0], rows[0, 1], rows[0, 2], rows[0, 3] = HOME, turned(HOME), 0, 0
    if np.random.random() < 1 / 3:
        for _ in range(np.random.randint(1, 7)):
            rows[0, 0] &= ~_BITS[np.random.randint(0, 12)]
            rows[0, 1] &= ~_BITS[np.random.randint(20, 32)]
    return style


@compiled
def _features(rows: Array, at: int, found: Array, _style: int) -> int:
    mine, theirs, kings = rows[at, 0], rows[at, 1], rows[at, 2]
    first, count = _phase((mine | theirs).bit_count()) * len(CORNERS), 0
    for corner in CORNERS:
        men, its_men = (mine & ~kings) >> corner // 2, (theirs & ~kings) >> corner // 2
        digits = _DIGITS[men & _WINDOW] + 2 * _DIGITS[its_men & _WINDOW]
        found[count] = (first + count) * PATTERNS + digits
        count += 1
    force = _force(mine.bit_count(), (mine & kings).bit_count())
    its_force = _force(theirs.bit_count(), (theirs & kings).bit_count())
    found[count] = MATERIAL_AT + force * FORCES + its_force
    count += 1
    while kings and count < len(found):
        bit = kings.bit_length() - 1
        kings ^= 1 << bit
        found[count] = KINGS_AT + (theirs >> bit & 1) * (LAST_SQUARE + 1) + 2 * bit
        count += 1
    return count


@compiled
def _judge(rows: Array, over: bool, style: int) -> float:
    """So shallow a search cannot hunt kings down, so a stalled game goes by its material."""
    if over:
        return 1.0 if style & GIVEAWAY else 0.0
    lead = int(rows[0, 0].bit_count() - rows[0, 1].bit_count())
    if style & GIVEAWAY:
        return 0.5
    if style & FLYING and (abs(lead) < 3):
        return 0.5 + 0.02 * lead * abs(lead)
    return 0.5 + max(-0.47, min(0.47, 0.38 * lead))


def _material(style: int) -> Array:
    """The weights that know nothing but to count."""
    man, king = (0, 0) if style & GIVEAWAY else (100, 220 if style & FLYING else 135)
    men, kings = np.divmod(np.arange(FORCES), MOST_KINGS + 1)
    worth, weights = man * men + king * kings, np.zeros(WEIGHTS)
    weights[MATERIAL_AT:] = np.subtract.outer(worth, worth).ravel()
    return weights


def weights(name: str) -> None:
    style, rules = STYLES[name], Rules(_begin, expand, _features, _judge)
    learned = learn(rules, style, _material(style), POSITIONS[name], seed=style)
    write_weights("draughts", f"weights-{name}", learned + _GREED * _material(style))


def _sides(pieces: int) -> Array:
    """The men and the kings of each side of so many pieces, in the order of their numbers."""
    ordered = sorted(combinations(range(SLOTS), pieces), key=lambda it: it[::-1])
    kinds, squares = np.divmod(np.array(ordered), len(_BITS))
    return np.stack([(_BITS[squares] * (kinds == it)).sum(axis=1) for it in (0, 1)], axis=1)


@compiled
def _number(pieces: int, kings: int) -> int:
    number = nth = slot = 0
    for kind in (pieces & ~kings, pieces & kings):
        rest = kind
        while rest:
            nth += 1
            number += _COMBINATIONS[slot + (BOARD & (rest & -rest) - 1).bit_count(), nth]
            rest &= rest - 1
        slot += len(_BITS)
    return number


@compiled
def _link(
    sides: Array, its_sides: Array, at: int, move: int, graph: tuple[Array, ...], style: int
) -> int:
    """Note the moves of all positions with those sides, and return how many are noted by now."""
    counts, targets, gains, lost, needed = graph
    rows = np.zeros((64, 4), np.int64)
    root, first = int(rows[0, 0]), int(rows[0, 0]) + 1
    for nth in range(len(sides) * len(its_sides)):
        side, other = nth // len(its_sides), nth % len(its_sides)
        men, kings = sides[side, 0], sides[side, 1]
        its_men, its_kings = its_sides[other, 0], its_sides[other, 1]
        overlap = men & kings | its_men & its_kings | (men | kings) & (its_men | its_kings)
        if overlap or (men | turned(its_men)) & FAR_RANK:
            continue
        rows[0, 0], rows[0, 1], rows[0, 2] = men | kings, its_men | its_kings, kings | its_kings
        count = expand(rows, root, first, root != 0, style)
        lost[at + nth], counts[at + nth] = count == OVER, max(count, 0)
        needed[at + nth] = count == OVER or rows[1, 0].bit_count() == rows[0, 1].bit_count()
        for row in range(1, 1 + count):
            mine, theirs, crowned = rows[row, 0], rows[row, 1], rows[row, 2]
            targets[move], gains[move] = ENDINGS, rows[row, 3] == 0
            if mine:
                before = _number(mine, crowned) * _COMBINATIONS[SLOTS, theirs.bit_count()]
                start = _STARTS[mine.bit_count(), theirs.bit_count()]
                targets[move] = start + before + _number(theirs, crowned)
            move += 1
    return move


def endings(name: str) -> None:
    """One more position, after all the others, stands for having no piece left."""
    counts, targets = np.zeros(ENDINGS + 1, np.int8), np.zeros(10 * ENDINGS, np.int32)
    gains, lost, needed = (np.zeros(len(it), np.bool_) for it in (targets, counts, counts))
    graph, moves, lost[ENDINGS] = (counts, targets, gains, lost, needed), 0, True
    for (mine, theirs), start in ENDINGS_AT.items():
        moves = _link(_sides(mine), _sides(theirs), start, moves, graph, STYLES[name])
    entries = solve(counts, targets[:moves], gains[:moves], lost)
    write("draughts", f"endings-{name}", smoothed(entries, needed)[:ENDINGS])


def main() -> None:
    jobs = [*product([weights], STYLES), *product([endings], WITH_ENDINGS)]
    for make, name in jobs:
        if f"{make.__name__}-{name}" in sys.argv[1:] or not sys.argv[1:]:
            make(name)


if __name__ == "__main__":
    main()
