"""Solves Yatzy for one, with free and with locked holds, from the full sheet back to the empty one.

Every array holds a value for each of many positions. Only sums, products and maxima of like
elements are taken, in a fixed order, so any machine finds the same numbers.
"""

import zlib
from functools import reduce
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from truhla.bots.throws import falls
from truhla.games.dice.sheets.bots import yatzy_table
from truhla.games.dice.sheets.bots.yatzy_table import (
    DICE,
    STEPS_A_POINT,
    UPPER_HALVES,
    open_sums,
    table_name,
)
from truhla.games.dice.sheets.rules.yatzy import BONUS_FROM, UPPER, Yatzy

Values = NDArray[np.float64]
Numbers = NDArray[np.int64]
ByDice = dict[int, Values]
"""Keyed by the code of some dice."""

GAME = Yatzy(1)
FULL = (1 << len(GAME.boxes)) - 1
SETTLED = BONUS_FROM
"""Stands for every upper sum at which the bonus is earned or out of reach."""
POSITIONS_AT_ONCE = 4096


def positions() -> tuple[Numbers, Numbers]:
    """The filled boxes and the upper sum of every entry, in the order of the file."""
    rows = [(SETTLED, *open_sums(filled % UPPER_HALVES)) for filled in range(FULL + 1)]
    return np.repeat(np.arange(FULL + 1), [len(row) for row in rows]), np.concatenate(rows)


def final_hands(to_come: Values, filled: Numbers, made: Numbers) -> ByDice:
    """What each hand is worth in its best box."""
    written: dict[tuple[int, int], Values] = {}
    hands = {fall.code: list(enumerate(GAME.worths(fall.faces))) for fall in falls(DICE)}
    for box, points in {offer for offers in hands.values() for offer in offers}:
        after = np.minimum(made + points, SETTLED) if box < len(UPPER) else made
        bonus = GAME.prize * ((made < SETTLED) & (after == SETTLED))
        worth = points + bonus + to_come[filled | 1 << box, after]
        written[box, points] = np.where(filled >> box & 1, -np.inf, worth)
    return {code: reduce(np.maximum, map(written.__getitem__, it)) for code, it in hands.items()}


def mean(worths: ByDice, held: int, thrown: int) -> Values:
    return reduce(np.add, (fall.chance * worths[held + fall.code] for fall in falls(thrown)))


def before_a_throw(hands: ByDice) -> ByDice:
    """What it is worth to hold any dice and to throw the others, a die at a time."""
    holds = dict(hands)
    for count in reversed(range(DICE)):
        holds |= {fall.code: mean(holds, fall.code, 1) for fall in falls(count)}
    return holds


def best_holds(holds: ByDice, locked: int, loose: int) -> ByDice:
    """For any loose dice beside the locked ones, the worth of the best choice among them."""
    best = {locked: holds[locked]}
    for count in range(1, loose + 1):
        for fall in falls(count):
            fewer = (best[locked + code] for code in fall.fewer)
            best[locked + fall.code] = reduce(np.maximum, fewer, holds[locked + fall.code])
    return best


def whole_turn(hands: ByDice, free_holds: bool) -> Values:
    last = before_a_throw(hands)
    if free_holds:
        second = before_a_throw(best_holds(last, 0, DICE))
    else:
        second = {
            fall.code: mean(best_holds(last, fall.code, DICE - count), fall.code, DICE - count)
            for count in range(DICE + 1)
            for fall in falls(count)
        }
    return mean(best_holds(second, 0, DICE), 0, DICE)


def solve(free_holds: bool, most_free: int = len(GAME.boxes)) -> Values:
    """The points to come, by the filled boxes and the upper sum, with up to so many boxes free."""
    filled, made = positions()
    free = np.bitwise_count(FULL ^ filled)
    to_come = np.zeros((FULL + 1, SETTLED + 1))
    for count in range(1, most_free + 1):
        due = np.flatnonzero(free == count)
        worths = np.concatenate(
            [
                whole_turn(final_hands(to_come, filled[some], made[some]), free_holds)
                for some in np.array_split(due, 1 + len(due) // POSITIONS_AT_ONCE)
            ]
        )
        settled = made[due] == SETTLED
        to_come[filled[due][settled]] = worths[settled, np.newaxis]
        to_come[filled[due], made[due]] = worths
    return to_come


def packed(to_come: Values) -> bytes:
    filled, made = positions()
    steps = np.rint(to_come[filled, made] * STEPS_A_POINT).astype(np.int64)
    rises = np.where(made == SETTLED, steps, np.diff(steps, prepend=0))
    if rises.min() < 0:
        raise ValueError("A higher upper sum came out as worth less")
    return zlib.compress(np.concatenate([rises % 256, rises // 256]).astype(np.uint8).tobytes(), 9)


def main() -> None:
    for free_holds in (True, False):
        to_come, file = (
            solve(free_holds),
            Path(yatzy_table.__file__).with_name(table_name(free_holds)),
        )
        size = file.write_bytes(packed(to_come))
        print(f"{file.name}: {size:,} bytes; an empty sheet makes {to_come[0, 0]:.4f}")


if __name__ == "__main__":
    main()
