"""A Good Ten: a sum goes beside as many free multipliers as there are lower sums to come."""

from bisect import bisect_left
from functools import cache
from itertools import pairwise

from truhla.bots.bot import Bot, Effort, Thinking, at_once
from truhla.bots.dice.holds import falls
from truhla.core.game import View
from truhla.rules.dice.sheets.sheet import GoodTen, State

_LEAST, _MOST = 3, 18


@cache
def sums_to_come(free: int) -> tuple[float, ...]:
    """The sum that best play can expect beside each of so many multipliers, from the lowest up.

    They do not depend on the multipliers (Derman, Lieberman and Ross, 1972).
    """
    if not free:
        return ()
    bounds = pairwise((_LEAST, *sums_to_come(free - 1), _MOST))
    return tuple(
        sum(fall.chance * min(max(sum(fall.faces), low), high) for fall in falls(3))
        for low, high in bounds
    )


class GoodTenBot(Bot[GoodTen, State]):
    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        state = view.state
        total = sum(state.turn.faces)
        free = [box for box, points in enumerate(state.shared[state.seat]) if points is None]
        if effort.level in ("hard", "master"):
            box = free[bisect_left(sums_to_come(len(free) - 1), total)]
        else:
            # As if every sum were as likely as any other.
            slip = effort.random.uniform(-3, 3) if effort.level == "easy" else 0
            fitting = (total - _LEAST) / (_MOST - _LEAST) * (len(self.game.boxes) - 1) + slip
            box = min(free, key=lambda it: abs(it - fitting))
        return at_once(f"box {self.game.boxes[box]}")
