"""The bot for A Good Ten.

It gives a sum the free multiplier that fits its rank among the sums to come.
"""

from functools import cache
from itertools import pairwise
from operator import mul
from random import Random

from truhla.bots.throws import falls
from truhla.games.dice.sheets.bots.sheet import SheetBot, free_boxes
from truhla.games.dice.sheets.rules.sheet import GoodTen, Sheet, State

_LEAST, _MOST = 3, 18
_VARIANCE = 8.75
"""The variance of the sum of three dice."""


@cache
def sums_to_come(free: int) -> tuple[float, ...]:
    """The sum that best play can expect beside each of so many multipliers, from the lowest up.

    They do not depend on the multipliers (Derman, Lieberman and Ross, 1972).
    """
    if not free:
        return ()
    bounds = pairwise((_LEAST, *sums_to_come(free - 1), _MOST))
    sums = [(fall.chance, sum(fall.faces)) for fall in falls(3)]
    return tuple(sum(p * min(max(it, low), high) for p, it in sums) for low, high in bounds)


class GoodTenBot(SheetBot[GoodTen]):
    def rest_of(self, sheet: Sheet) -> tuple[float, float]:
        free = [box + 1 for box in free_boxes(sheet)]
        mean = sum(map(mul, free, sums_to_come(len(free))))
        return mean, _VARIANCE * sum(map(mul, free, free))

    def beginner_move(self, state: State, random: Random) -> str:
        return self._fitting(state, random.uniform(-3, 3))

    def rule_of_thumb(self, state: State) -> str:
        return self._fitting(state, 0)

    def _fitting(self, state: State, slip: float) -> str:
        """The box that matches the sum's size, as if all sums were equally likely."""
        boxes, free = self.game.boxes, free_boxes(state.shared[state.seat])
        fitting = (sum(state.turn.faces) - _LEAST) / (_MOST - _LEAST) * (len(boxes) - 1) + slip
        return f"box {boxes[min(free, key=lambda it: abs(it - fitting))]}"
