"""The picture that explains a sum, as heaps of things to count. None gives the answer away."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from truhla.sums.sum import Sum
from truhla.text import Texts, number

_ = Texts(__name__)

MOST_DOTS = 24
"""More than these are not counted one by one, but as tens and units."""
MOST_ROWS, LONGEST_ROW = 10, 18
UNKNOWN = "?"


class Thing(NamedTuple):
    """A dot, a rod of ten, or a card for any other number."""

    worth: int = 1
    term: int = 0
    """Which number of the sum it comes from, which gives it its colour."""
    crossed: bool = False
    hollow: bool = False


class Heap(NamedTuple):
    things: Sequence[Thing]
    caption: str = ""
    across: int = 5
    """How many things lie in a row."""
    plate: bool = False


class Picture(NamedTuple):
    heaps: list[Heap]
    advice: str
    """How to use it. It is also all that a screen reader gets, so it stands alone."""
    stacked: bool = False
    """Whether the heaps are rows, one under another."""


def picture(asked: Sum) -> Picture:
    first, last = asked.terms[0], asked.terms[-1]
    match asked.kind:
        case "add":
            return _added(asked.terms)
        case "subtract":
            return _taken(first, last)
        case "multiply":
            return _multiplied(*sorted(asked.terms))
        case "divide" | "remainder":
            return _shared(first, last, asks_rest=asked.kind == "remainder")
        case "complete":
            things = [Thing(term=it >= first, hollow=it >= first) for it in range(last)]
            advice = _("Count on from {a} to {b}.", a=first, b=last)
            return Picture([Heap(things, across=last)], advice)
        case "place":
            parts = [it * 10**place for place, it in enumerate(reversed(asked.terms))][::-1]
            heaps = [
                heap._replace(caption=number(sum(it.worth for it in heap.things)))
                for heap in _by_place(parts)
            ]
            return Picture(heaps, _("Put together {sum}.", sum=" + ".join(map(number, parts))))


def _added(terms: Sequence[int]) -> Picture:
    first, *rest = terms
    if sum(rest) > MOST_DOTS or max(rest) > 10:
        return Picture(_by_place(terms), _("Add like to like: units to units, tens to tens."))
    heaps = [
        Heap([Thing(term=nth)] * term, caption, across=3 if term <= 6 else 5)
        for nth, (term, caption) in enumerate(zip(terms, _running(terms), strict=True))
    ]
    if first > 10:
        heaps[0] = Heap([Thing(first)])
    return Picture(heaps, _("Start at {n} and count on.", n=first))


def _taken(whole: int, part: int) -> Picture:
    advice = _("Take {b} away from {a}, and count what is left.", a=whole, b=part)
    if whole <= MOST_DOTS:
        things = [Thing(crossed=it >= whole - part) for it in range(whole)]
        return Picture([Heap(things, across=10)], advice)
    heaps = []
    for place in range(len(str(whole))):
        # What stays and what goes are more than nine where a ten has had to be broken up.
        stay, go = _digit(whole - part, place), _digit(part, place)
        if stay + go:
            things = [Thing(10**place, crossed=it >= stay) for it in range(stay + go)]
            heaps.append(_heap(things))
    return Picture(heaps[::-1], advice)


def _multiplied(rows: int, each: int) -> Picture:
    advice = _("Take {b} again and again, {a} times in all.", a=rows, b=each)
    if not rows or rows > MOST_ROWS or each > LONGEST_ROW:
        return Picture(_by_place([each] * rows), advice)
    captions = _running([each] * rows)
    heaps = [Heap([Thing(term=nth % 2)] * each, it, each) for nth, it in enumerate(captions)]
    return Picture(heaps, advice, stacked=True)


def _shared(whole: int, among: int, *, asks_rest: bool) -> Picture:
    each, rest = divmod(whole, among)
    share = [Thing()] * each if each <= 12 else [it for h in _by_place([each]) for it in h.things]
    across = 2 if each <= 4 else 4
    heaps = [Heap(share, "" if asks_rest else UNKNOWN, across, plate=True)] * among
    if rest:
        heaps.append(Heap([Thing(term=1)] * rest, UNKNOWN if asks_rest else "", across=2))
    if asks_rest:
        return Picture(heaps, _("Share {a} out fairly. What is left beside the plates?", a=whole))
    return Picture(heaps, _("Share {a} out fairly. How many are on each plate?", a=whole))


def _running(terms: Sequence[int]) -> list[str]:
    """The total after each term but the last."""
    return [*map(number, accumulate(terms[:-1])), UNKNOWN]


def _by_place(terms: Sequence[int]) -> list[Heap]:
    """All the terms' hundreds in one heap, their tens in the next, and so on."""
    heaps = (
        [Thing(10**place, nth) for nth, it in enumerate(terms) for _one in range(_digit(it, place))]
        for place in reversed(range(len(str(max(terms, default=0)))))
    )
    return [_heap(things) for things in heaps if things]


def _heap(things: list[Thing]) -> Heap:
    worth, many = things[0].worth, len(things) > 15
    return Heap(things, across=10 if worth == 10 or many else 5 if worth == 1 else 3)


def _digit(value: int, place: int) -> int:
    return int(value // 10**place % 10)
