"""Makes the Mill bot's tables: `python dev.py make mill [weights] [endings]`.

Weights are learned from seeded self-play, and the endings of three men each are solved.
"""

import sys
from itertools import combinations, product

import numpy as np

from generate._compiled import compiled
from generate._retrograde import smoothed, solve
from generate._selfplay import OVER, Rules, learn
from generate._tables import Array, write, write_weights
from truhla.bots.tables import pattern
from truhla.games.board.mill.bots import layout, rings
from truhla.games.board.mill.bots.layout import (
    COUNTS,
    EDGE_RING_AT,
    HELD_AT,
    MAN,
    MATERIAL_AT,
    MIDDLE_RING_AT,
    MOST_ROOM,
    PHASE,
    PHASES,
    ROOM_AT,
    THREATS,
    THREATS_AT,
    TRIPLES,
    endings_name,
    triple,
    upright,
)
from truhla.games.board.mill.bots.rings import BOARD, SIZE, SYMMETRIES
from truhla.games.board.mill.rules.mill import FEWEST, MEN

POSITIONS = 4_000_000
_FLYING, _TAKE_FROM_MILLS = 1, 2
_GREED = 0.15
"""This share of the plain material is added afterwards, so that a won game is not squandered."""

_DIGITS = np.array([pattern(it, [1 << bit for bit in range(9)]) for it in range(1 << 9)])
_NEIGHBOURS = np.array([rings.lines(1 << bit)[0] for bit in range(SIZE)])
_lines, _phase = compiled(rings.lines), compiled(layout.phase)


def _shared() -> Array:
    """For each weight of a phase, the first that it equals by a symmetry of the board."""
    shared = np.arange(PHASE)
    windows = ((0, layout.SIDES[0]), (EDGE_RING_AT, layout.RINGS[0]))
    for start, places in (*windows, (MIDDLE_RING_AT, layout.RINGS[1])):
        bits, powers = [it.bit_length() - 1 for it in places], 3 ** np.arange(len(places))
        digits = np.arange(3 ** len(bits))[:, None] // powers % 3
        orders = [[turn[bit] for bit in bits] for turn in SYMMETRIES]
        alike = [[bits.index(bit) for bit in it] for it in orders if set(it) == set(bits)]
        least = np.min([digits[:, order] @ powers for order in alike], axis=0)
        shared[start : start + len(digits)] = start + least
    return shared


_SHARED = _shared().astype(np.int32)


@compiled
def _begin(rows: Array, _style: int) -> int:
    """A row's third number is the men in both hands. One game in three begins with none."""
    rows[0, 0], rows[0, 1], rows[0, 2], rows[0, 3] = 0, 0, 2 * MEN, 0
    if np.random.random() < 1 / 3:
        rows[0, 2] = 0
        for side in range(2):
            men = np.random.randint(FEWEST + 1, MEN + 1)
            while rows[0, side].bit_count() < men:
                rows[0, side] |= 1 << np.random.randint(0, SIZE) & ~rows[0, 1 - side]
    return _FLYING * (np.random.random() < 0.9) + _TAKE_FROM_MILLS * (np.random.random() < 0.5)


@compiled
def _expand(rows: Array, at: int, top: int, horizon: bool, style: int) -> int:
    mine, theirs, held = rows[at, 0], rows[at, 1], rows[at, 2]
    empty, men, free = BOARD ^ mine ^ theirs, mine.bit_count() + (held + 1) // 2, top
    flies = style & _FLYING != 0 and men == FEWEST
    reach, _, gaps, _, _ = _lines(mine)
    if men < FEWEST or not (held or flies or reach & empty):
        return OVER
    if horizon:
        return 0
    _, safe, its_gaps, _, _ = _lines(theirs)
    prey = theirs ^ safe or (theirs if style & _TAKE_FROM_MILLS else 0)
    for ends in (empty & gaps, empty & its_gaps & ~gaps, empty & ~(gaps | its_gaps)):
        starts = 1 << SIZE if held else mine
        while starts and ends:
            bit = starts.bit_length() - 1
            starts ^= 1 << bit
            rest = ends if held or flies else ends & _NEIGHBOURS[bit]
            while rest:
                end, rest = rest & -rest, rest & rest - 1
                moved = mine & ~(1 << bit) | end
                victims = prey if end & gaps and end & _lines(moved)[1] else 0
                while True:
                    rows[free, 0], rows[free, 1] = theirs ^ victims & -victims, moved
                    rows[free, 2] = max(0, held - 1)
                    rows[free, 3] = 0 if held or victims else rows[at, 3] + 1
                    free, victims = free + 1, victims & victims - 1
                    if not victims:
                        break
    return free - top


@compiled
def _side(men: int, corner: int) -> int:
    turned = men >> corner & 0x070707
    if corner == 6:
        turned = turned & 0x030303 | men << 2 & 0x040404
    return int(_DIGITS[turned & 7 | turned >> 5 & 56 | turned >> 10 & 448])


@compiled
def _standing(men: int, empty: int, anywhere: bool) -> tuple[int, int]:
    """A side's room to move, and its kind of threat."""
    reach, _, gaps, ready, swings = _lines(men)
    threats = min(2, ((gaps if anywhere else ready) & empty).bit_count())
    return min(MOST_ROOM, (reach & empty).bit_count()), threats + 3 * (swings & empty != 0)


@compiled
def _features(rows: Array, at: int, found: Array, style: int) -> int:
    mine, theirs, held = rows[at, 0], rows[at, 1], rows[at, 2]
    men, its_men = mine.bit_count() + (held + 1) // 2, theirs.bit_count() + held // 2
    empty, flying = BOARD ^ mine ^ theirs, style & _FLYING != 0
    first = PHASE * _phase(men, its_men, held, flying)
    for side in range(4):
        found[side] = first + _SHARED[_side(mine, 2 * side) + 2 * _side(theirs, 2 * side)]
    for ring in range(3):
        digits = _DIGITS[mine >> 8 * ring & 255] + 2 * _DIGITS[theirs >> 8 * ring & 255]
        found[4 + ring] = first + _SHARED[(MIDDLE_RING_AT if ring == 1 else EDGE_RING_AT) + digits]
    room, threats = _standing(mine, empty, held > 0 or (flying and men == FEWEST))
    its_room, its_threats = _standing(theirs, empty, held > 1 or (flying and its_men == FEWEST))
    found[7] = first + ROOM_AT + room * (MOST_ROOM + 1) + its_room
    found[8] = first + THREATS_AT + threats * THREATS + its_threats
    found[9] = first + MATERIAL_AT + men * COUNTS + its_men
    found[10] = first + HELD_AT + held
    return 11


@compiled
def _judge(rows: Array, over: bool, _style: int) -> float:
    return 0.0 if over else 0.5 + 0.04 * int(rows[0, 0].bit_count() - rows[0, 1].bit_count())


def weights() -> None:
    material, worth = np.zeros((PHASES, PHASE)), MAN * np.arange(COUNTS)
    material[:, MATERIAL_AT:HELD_AT] = np.subtract.outer(worth, worth).ravel()
    learned = learn(Rules(_begin, _expand, _features, _judge), 0, material.ravel(), POSITIONS, 0)
    write_weights("mill", "weights", learned.reshape(PHASES, PHASE)[:, _SHARED] + _GREED * material)


@compiled
def _link(
    triples: Array, numbers: Array, turns: Array, graph: tuple[Array, ...], style: int
) -> int:
    """Note the moves of every upright position, and return how many there are."""
    counts, targets, lost, needed = graph
    rows, move = np.zeros((256, 4), np.int64), 0
    root, first = int(rows[0, 0]), int(rows[0, 0]) + 1
    for at in range(len(counts) - 1):
        number = at // TRIPLES
        rows[0, 0], rows[0, 1] = triples[number], triples[at % TRIPLES]
        if numbers[turns[number], number] != number or rows[0, 0] & rows[0, 1]:
            continue
        count = _expand(rows, root, first, root != 0, style)
        needed[at], lost[at], counts[at] = True, count == OVER, max(count, 0)
        turn = turns[at % TRIPLES]
        for row in range(1, 1 + count):
            targets[move] = len(counts) - 1
            if rows[row, 0] == rows[0, 1]:
                moved = numbers[turn, np.searchsorted(triples, rows[row, 1])]
                targets[move] = numbers[turn, at % TRIPLES] * TRIPLES + moved
            move += 1
    return move


def endings() -> None:
    """One more position, after all the others, stands for having two men left."""
    triples = sorted(sum(1 << bit for bit in it) for it in combinations(range(SIZE), FEWEST))
    numbers = np.array([[triple(it, turn) for it in triples] for turn in range(len(SYMMETRIES))])
    least, turns = np.array([upright(it) for it in triples]).T.copy()
    size = (least.max() + 1) * TRIPLES
    for flying, taking in product((True, False), repeat=2):
        counts, targets = np.zeros(size + 1, np.int8), np.zeros(20_000_000, np.int32)
        lost, needed = np.arange(size + 1) == size, np.zeros(size + 1, np.bool_)
        style = _FLYING * flying + _TAKE_FROM_MILLS * taking
        moves = _link(np.array(triples), numbers, turns, (counts, targets, lost, needed), style)
        entries = solve(counts, targets[:moves], np.zeros(moves, np.bool_), lost)
        write("mill", endings_name(flying, taking), smoothed(entries, needed)[:size])


if __name__ == "__main__":
    for make in (weights, endings):
        if make.__name__ in sys.argv[1:] or not sys.argv[1:]:
            make()
