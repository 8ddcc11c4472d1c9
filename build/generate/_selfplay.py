"""Learns a board game's weights from its own games, by temporal differences.

A position is worth the sum of a few weights. It is a row of four numbers, as the mover sees it: its
pieces, the other's, whatever else the game needs, and the turns since anything changed for good.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from generate._compiled import compiled
from generate._tables import Array

SPREAD = 80
"""The lead that is worth 73% of the points."""
OVER = -1
_WON = 2000.0
_ROWS, _MOST_FEATURES, _LONGEST_GAME = 8192, 24, 300
_STALLED = 24
_WIDE = 12
"""With more moves than this, a search is one turn less deep."""
_SLIPS, _NOISE = 0.03, 6.0
_TRACE, _DISCOUNT, _RATE = 0.75, 0.995, 0.07
_ROUNDS, _REPLAYED = 40, 3


class Rules(NamedTuple):
    """A game's compiled functions. Each is also given `style`, a number for the rules in force."""

    begin: Callable[[Array, int], int]
    """Sets up row 0, and returns the style of this game."""
    expand: Callable[[Array, int, int, bool, int], int]
    """Writes what follows a row from another row on, and returns how many, or `OVER`. At the
    horizon it writes only the captures that must be made."""
    features: Callable[[Array, int, Array, int], int]
    """Writes the numbers of a row's weights, and returns how many."""
    judge: Callable[[Array, bool, int], float]
    """The mover's points in row 0, where the game is over or else has stalled."""


def learn(rules: Rules, style: int, weights: Array, positions: int, seed: int) -> Array:
    """Improve the weights by playing through about so many positions."""
    random = np.random.default_rng(seed)
    weights, squares = np.append(weights, 0).astype(np.float32), np.ones(len(weights) + 1)
    recent: deque[tuple[Array, Array]] = deque(maxlen=_REPLAYED)
    for _ in range(_ROUNDS):
        found = np.full((positions // _ROUNDS, _MOST_FEATURES), -1, np.int32)
        targets = np.zeros(len(found))
        count = _play(*rules, style, weights, found, targets, int(random.integers(1 << 30)))
        recent.append((found[:count], targets[:count]))
        found, targets = (np.concatenate(it) for it in zip(*recent, strict=True))
        _fit(weights, squares, found, targets, random.permutation(len(targets)))
    return weights[:-1]


@compiled
def _search(
    expand: Callable[[Array, int, int, bool, int], int],
    features: Callable[[Array, int, Array, int], int],
    style: int,
    over: float,
    weights: Array,
    rows: Array,
    found: Array,
    at: int,
    top: int,
    depth: int,
    alpha: float,
    beta: float,
) -> float:
    count = expand(rows, at, top, depth <= 0, style)
    if count == OVER:
        return over * (_WON + depth)
    if count == 0:
        worth = 0.0
        for nth in range(features(rows, at, found, style)):
            worth += weights[found[nth]]
        return worth
    best, free, left = -2 * _WON, top + count, depth - (count > 1)
    for row in range(top, free):
        most = -max(alpha, best)
        reply = _search(
            expand, features, style, over, weights, rows, found, row, free, left, -beta, most
        )
        best = max(best, -reply)
        if best >= beta:
            break
    return best


@compiled
def _play(
    begin: Callable[[Array, int], int],
    expand: Callable[[Array, int, int, bool, int], int],
    features: Callable[[Array, int, Array, int], int],
    judge: Callable[[Array, bool, int], float],
    styles: int,
    weights: Array,
    samples: Array,
    targets: Array,
    seed: int,
) -> int:
    """Fill in quiet positions' features, and what each turned out to be worth."""
    np.random.seed(seed)
    rows, found = np.zeros((_ROWS, 4), np.int64), np.zeros(_MOST_FEATURES, np.int32)
    worths, sampled = np.zeros(_LONGEST_GAME), np.zeros(_LONGEST_GAME, np.int64)
    slipped, filled = np.zeros(_LONGEST_GAME, np.bool_), 0
    root, first = int(rows[0, 0]), int(rows[0, 0]) + 1  # as constants they would compile anew
    while filled + _LONGEST_GAME < len(targets):
        style, opening, turns = begin(rows, styles), np.random.randint(1, 9), 0
        over = 2 * judge(rows, root == 0, style) - 1
        while True:
            sampled[turns] = -1
            quiet = expand(rows, root, first, root == 0, style) == 0
            count = expand(rows, root, first, root != 0, style)
            if count == OVER or rows[0, 3] >= _STALLED or turns == _LONGEST_GAME - 1:
                break
            if quiet:
                features(rows, root, samples[filled], style)
                sampled[turns], filled = filled, filled + 1
            best, choice, free, left = -2 * _WON, first, first + count, 1 + (count <= _WIDE)
            for row in range(first, free):
                noise = _NOISE * (np.random.random() - 0.5)
                least, most = -2 * _WON, noise - best
                reply = _search(
                    expand,
                    features,
                    style,
                    over,
                    weights,
                    rows,
                    found,
                    row,
                    free,
                    left,
                    least,
                    most,
                )
                if reply < most:
                    best, choice = noise - reply, row
            worths[turns] = 1 / (1 + np.exp(-best / SPREAD))
            slipped[turns] = turns < opening or np.random.random() < _SLIPS
            if slipped[turns]:
                choice = first + np.random.randint(0, count)
            for column in range(4):
                rows[0, column] = rows[choice, column]
            turns += 1
        target = judge(rows, count == OVER, style)
        for turn in range(turns - 1, -1, -1):
            later = 0.5 + _DISCOUNT * (0.5 - target)
            target = worths[turn] + (0 if slipped[turn] else _TRACE * (later - worths[turn]))
            if sampled[turn] >= 0:
                targets[sampled[turn]] = target
    return filled


@compiled
def _fit(weights: Array, squares: Array, samples: Array, targets: Array, order: Array) -> None:
    """One pass of logistic regression, by AdaGrad. Unused features point at a last weight of 0."""
    for sample in order:
        worth = 0.0
        for nth in range(_MOST_FEATURES):
            worth += weights[samples[sample, nth]]
        error = targets[sample] - 1 / (1 + np.exp(-worth / SPREAD))
        for nth in range(_MOST_FEATURES):
            feature = samples[sample, nth]
            if feature < 0:
                break
            squares[feature] += error * error
            weights[feature] += SPREAD * _RATE * error / np.sqrt(squares[feature])
