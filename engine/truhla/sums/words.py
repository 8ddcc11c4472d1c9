"""A sum in words, for the voice and the screen reader, and what to say of its picture."""

from truhla.sums.sum import Sum
from truhla.text import Texts, number

_ = Texts(__name__)


def question(asked: Sum) -> str:
    first, last = asked.terms[0], asked.terms[-1]
    match asked.kind:
        case "add":
            plus = " " + _("plus") + " "
            return _("What is {sum}?", sum=plus.join(map(number, asked.terms)))
        case "subtract":
            return _("What is {a} minus {b}?", a=first, b=last)
        case "multiply":
            return _("What is {a} times {b}?", a=first, b=last)
        case "divide":
            return _("How many times does {b} go into {a}?", a=first, b=last)
        case "remainder":
            return _("What is left over from {a} divided by {b}?", a=first, b=last)
        case "complete":
            return _("{a} and how many make {b}?", a=first, b=last)
        case "place":
            parts = (
                f"{digit} {name}" for digit, name in zip(asked.terms, places(asked), strict=True)
            )
            return _("Which number has {places}?", places=", ".join(parts))


def places(asked: Sum) -> list[str]:
    """The name of each digit's place, in the form that follows that digit."""
    *hundreds, tens, units = asked.terms
    return [
        *(_.plural("hundred", "hundreds", it) for it in hundreds),
        _.plural("ten", "tens", tens),
        _.plural("unit", "units", units),
    ]


def division_sign() -> str:
    return _.within("the sign for dividing", "÷")


def remainder_word() -> str:
    return _.within("before the remainder of a division", "r")
