"""A sum, and the functions with which a game writes its own."""

from collections.abc import Iterable
from math import prod
from typing import Literal, NamedTuple

from truhla.entry import Skill

Kind = Literal["add", "subtract", "multiply", "divide", "place", "remainder", "complete"]


class Die(int):
    """A number that is shown as the face of a die."""


class Sum(NamedTuple):
    kind: Kind
    terms: tuple[int, ...]

    @property
    def answer(self) -> int:
        first, last = self.terms[0], self.terms[-1]
        match self.kind:
            case "add":
                return sum(self.terms)
            case "subtract":
                return first - last
            case "complete":
                return last - first
            case "multiply":
                return prod(self.terms)
            case "divide":
                return first // last
            case "remainder":
                return first % last
            case "place":
                return int("".join(map(str, self.terms)))

    @property
    def skill(self) -> Skill:
        match self.kind:
            case "complete":
                return "add"
            case "remainder":
                return "divide"
            case kind:
                return kind

    @property
    def size(self) -> int:
        """The largest number in it."""
        return max(self.answer, *self.terms)

    @property
    def worth_asking(self) -> bool:
        """One number alone is no sum, and a learner knows nothing below zero."""
        return len(self.terms) > 1 and min(self.answer, *self.terms) >= 0


def dice(faces: Iterable[int]) -> tuple[Die, ...]:
    return tuple(map(Die, faces))


def plus(*terms: int) -> Sum:
    """Zeros are left out, so that the first throw of a turn is not added to nothing."""
    return Sum("add", tuple(filter(None, terms)) or (0,))


def minus(whole: int, part: int) -> Sum:
    return Sum("subtract", (whole, part) if part else (whole,))


def times(rows: int, each: int) -> Sum:
    return Sum("multiply", (rows, each))


def divided(whole: int, among: int) -> Sum:
    """How many each gets."""
    return Sum("divide", (whole, among))


def left_over(whole: int, among: int) -> Sum:
    """It follows `divided`, whose answer stands between the two numbers."""
    return Sum("remainder", (whole, whole // among, among))


def completed(part: int, whole: int) -> Sum:
    """What must be added to the part."""
    return Sum("complete", (part, whole))


def number_of(*digits: int) -> Sum:
    """The number with these two or three digits, the highest place first."""
    return Sum("place", digits)


def moved(was: int, now: int) -> Sum:
    """The sum by which a count went up or down."""
    return plus(was, now - was) if now >= was else minus(was, was - now)
