"""How likely a turn of holding dice is to reach each result, if it is played for nothing else."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from truhla.bots.bot import Thinking
from truhla.bots.throws import falls
from truhla.core.events import Faces
from truhla.games.dice.common.bots.holds import HANDS_PER_SLICE, HoldValues
from truhla.games.dice.common.bots.turn_solver import SharedWork
from truhla.games.dice.common.rules.holds import THROWS, Holds


class Reach(NamedTuple):
    results: list[Any]
    """Every possible result, from the worst up."""
    chances: list[list[float]]
    """The chance of each result or a better one, in one, two and three throws. Zeros come last."""

    def at_least(self, result: Any, throws: int) -> float:
        return self.chances[bisect_left(self.results, result)][throws - 1]

    def beats(self, result: Any, throws: int) -> float:
        """The chance of beating the result in so many throws. A tie counts as half."""
        ends = bisect_left(self.results, result), bisect_right(self.results, result)
        return sum(self.chances[it][throws - 1] for it in ends) / 2


_known: dict[Hashable, SharedWork[Reach]] = {}


def reach_of(name: Hashable, holds: Holds, result: Callable[[Faces], Any]) -> SharedWork[Reach]:
    """The shared work of finding a game's `Reach`. `name` identifies `result` in the cache."""
    if (name, holds) not in _known:
        _known[name, holds] = SharedWork(_work_out(holds, result))
    return _known[name, holds]


def _work_out(holds: Holds, result: Callable[[Faces], Any]) -> Thinking[Reach]:
    hands = {}
    for index, fall in enumerate(falls(holds.dice)):
        hands[fall.faces] = result(fall.faces)
        if index % HANDS_PER_SLICE == 0:
            yield
    reach = Reach(sorted(set(hands.values())), [])
    for least in reach.results:
        prospects = HoldValues(
            holds, {faces: it >= least for faces, it in hands.items()}.__getitem__
        )
        chances = []
        for throws in range(1, THROWS + 1):
            chances.append((yield from prospects.throwing((), throws)))  # noqa: PERF401 - it yields
        reach.chances.append(chances)
    reach.chances.append([0] * THROWS)
    return reach
