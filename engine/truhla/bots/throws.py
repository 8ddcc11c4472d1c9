"""The probability of every outcome of throwing some dice."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from truhla.core.events import Faces

FACE_CODES = tuple(8**place for place in range(6))
"""A set of dice is coded as the sum of these, so joining two sets is adding their codes."""


class Fall(NamedTuple):
    """One way in which some dice can fall, whatever their order."""

    faces: Faces
    chance: float
    code: int
    fewer: tuple[int, ...]
    """The codes of these dice with any one of them taken away."""
    ways: int
    """In how many orders the dice can show these faces."""


@cache
def falls(dice: int) -> tuple[Fall, ...]:
    """Every outcome of throwing so many dice, each with its faces in rising order."""
    found = []
    for faces in combinations_with_replacement(range(1, 7), dice):
        orders = factorial(dice) // prod(factorial(faces.count(face)) for face in set(faces))
        code = code_of(faces)
        fewer = tuple(code - FACE_CODES[face - 1] for face in set(faces))
        found.append(Fall(faces, orders / 6**dice, code, fewer, orders))
    return tuple(found)


def code_of(faces: Faces) -> int:
    return sum(FACE_CODES[face - 1] for face in faces)


@cache
def sum_chances(dice: int) -> Mapping[int, float]:
    """The probability of each sum of so many dice."""
    ways: Counter[int] = Counter()
    for fall in falls(dice):
        ways[sum(fall.faces)] += fall.ways
    return {total: count / 6**dice for total, count in ways.items()}
