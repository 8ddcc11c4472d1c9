"""The sums that three dice can make with + − × ÷."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

from truhla.core.events import Faces

SIGNS = "+-*/"

Ratio = tuple[int, int]
"""A numerator and a denominator, which is 0 after a division by zero."""

_JOIN: Mapping[str, Callable[[int, int], int]] = {"+": operator.add, "-": operator.sub}


class Sum(NamedTuple):
    faces: Faces
    signs: str
    bracket_first: bool = True
    """Whether the first two dice are joined first, or the last two."""

    @property
    def action(self) -> str:
        (a, b, c), (p, q) = self.faces, tuple(self.signs)
        return f"build ({a}{p}{b}){q}{c}" if self.bracket_first else f"build {a}{p}({b}{q}{c})"

    @property
    def result(self) -> Fraction | None:
        """The value of the sum, or None for a division by zero."""
        above, below = self._ratio
        return Fraction(above, below) if below else None

    def makes(self, number: int) -> bool:
        above, below = self._ratio
        return below != 0 and above == number * below

    @property
    def _ratio(self) -> Ratio:
        (a, b, c), (p, q) = ((face, 1) for face in self.faces), tuple(self.signs)
        if self.bracket_first:
            return joined(joined(a, p, b), q, c)
        return joined(a, p, joined(b, q, c))


def joined(left: Ratio, sign: str, right: Ratio) -> Ratio:
    if sign in _JOIN:
        return _JOIN[sign](left[0] * right[1], right[0] * left[1]), left[1] * right[1]
    above, below = right if sign == "*" else right[::-1]
    return left[0] * above, left[1] * below


@lru_cache(maxsize=56)
def sums(dice: Faces) -> Mapping[str, Sum]:
    """Every way to join the dice, by its action."""
    orders, signs = sorted(set(permutations(dice))), map("".join, product(SIGNS, repeat=2))
    return {
        it.action: it for it in (Sum(*parts) for parts in product(orders, signs, (True, False)))
    }
