"""Exact chances and averages over all the ways in which some dice can fall."""

from collections.abc import Callable
from fractions import Fraction

from truhla.bots.throws import falls
from truhla.core.events import Faces


def mean_of(dice: int, worth: Callable[[Faces], int | Fraction]) -> Fraction:
    """The exact mean of `worth` over a throw. It is given the faces in rising order."""
    return Fraction(sum(fall.ways * worth(fall.faces) for fall in falls(dice)), 6**dice)


def chance_of(dice: int, happens: Callable[[Faces], object]) -> Fraction:
    return mean_of(dice, lambda faces: bool(happens(faces)))
