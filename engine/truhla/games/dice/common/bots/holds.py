"""What each hold is worth on average, given what the final hands are worth."""

from collections.abc import Callable
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from truhla.bots.bot import Thinking
from truhla.core.events import Faces
from truhla.games.dice.common.rules.holds import Hand, Holds

HANDS_PER_SLICE = 16
_WORTHS_PER_SLICE = 4
"""At a full table, one worth may weigh every seat's chances for each box."""
_WEIGHTS = tuple(8**place for place in range(6))
"""Dice are coded as a count for each face, so that putting dice together is adding."""


class Fall(NamedTuple):
    """One way in which some dice can fall."""

    faces: Faces
    chance: float
    code: int
    fewer: tuple[int, ...]
    """The codes of these dice with any one of them taken away."""
    ways: int


@cache
def falls(dice: int) -> tuple[Fall, ...]:
    found = []
    for faces in combinations_with_replacement(range(1, 7), dice):
        orders = factorial(dice) // prod(factorial(faces.count(face)) for face in set(faces))
        code = _code(faces)
        fewer = tuple(code - _WEIGHTS[face - 1] for face in set(faces))
        found.append(Fall(faces, orders / 6**dice, code, fewer, orders))
    return tuple(found)


def _code(faces: Faces) -> int:
    return sum(_WEIGHTS[face - 1] for face in faces)


class HoldValues:
    """Exact expectations for the rest of a turn, played as well as it can be.

    `worth` is asked once for each final hand, in rising order. Where stopping with throws to spare
    changes a hand's worth, `early` is asked instead, with that number of throws. What is worked out
    is kept, also if the thinking is dropped.
    """

    def __init__(
        self,
        holds: Holds,
        worth: Callable[[Faces], float],
        early: Callable[[Faces, int], float] | None = None,
    ) -> None:
        self.holds, self._worth, self._early = holds, worth, early
        self._means: dict[int, dict[int, float]] = {}
        """By the throws that are left: the worth of holding these dice, or of stopping on all."""

    def keeps(self, hand: Hand, left: int) -> Thinking[dict[str, float]]:
        """The worth of each `keep` action, with one or more throws left."""
        worths = {}
        for action, held in self.holds.keeps(hand).items():
            worths[action] = yield from self.throwing(held, left)
        return worths

    def throwing(self, held: Faces, left: int) -> Thinking[float]:
        """The worth of throwing all but these dice. Holding none gives that of a whole turn."""
        whole = left if self.holds.free or left == 1 else left - 1
        for spare in range(len(self._means), whole + 1):
            self._means[spare] = (yield from self._holding(spare)) | (yield from self._ask(spare))
        if left in self._means:
            return self._means[left][_code(held)]
        yield
        return self._locked(_code(held), self.holds.dice - len(held), left)

    def _ask(self, spare: int) -> Thinking[dict[int, float]]:
        if spare and not self._early:
            return self._means[0]
        worths = {}
        for index, (faces, _chance, code, _fewer, _ways) in enumerate(falls(self.holds.dice)):
            worths[code] = (
                self._early(faces, spare) if spare and self._early else self._worth(faces)
            )
            if index % _WORTHS_PER_SLICE == 0:
                yield
        return worths

    def _holding(self, left: int) -> Thinking[dict[int, float]]:
        """Work out every hold for one more throw."""
        dice = self.holds.dice
        if left <= 1:
            means = dict(self._means.get(0, {}))
        else:
            means = self._best(0, dice, left - 1) if self.holds.free else {}
        for count in reversed(range(dice if left else 0)):
            for _faces, _chance, code, _fewer, _ways in falls(count):
                if self.holds.free or left == 1:
                    means[code] = sum([means[code + weight] for weight in _WEIGHTS]) / 6
                else:
                    means[code] = self._locked(code, dice - count, left)
                    yield
            yield
        return means

    def _locked(self, held: int, thrown: int, left: int) -> float:
        best = self._best(held, thrown, left - 1)
        return sum([fall.chance * best[fall.code] for fall in falls(thrown)])

    def _best(self, held: int, thrown: int, left: int) -> dict[int, float]:
        """For any dice beside the held ones, the worth of the best choice among them."""
        means, best = self._means[left], {0: self._means[left][held]}
        for count in range(1, thrown + 1):
            for _faces, _chance, code, fewer, _ways in falls(count):
                best[code] = max(means[held + code], *[best[it] for it in fewer])
        return best
