"""The pictures that explain sums: whoever counts what is in one gets the answer."""

from itertools import product

import pytest

from truhla.sums.pictures import picture
from truhla.sums.sum import completed, divided, left_over, minus, number_of, plus, times

NUMBERS = (1, 2, 6, 9, 10, 11, 18, 24, 25, 47, 100, 352, 1050)
PAIRS = list(product(NUMBERS, repeat=2))


def counted(heaps):
    return sum(it.worth for heap in heaps for it in heap.things if not it.crossed)


@pytest.mark.parametrize(
    "sums",
    [
        [plus(a, b) for a, b in PAIRS] + [plus(14, 1, 2, 3, 4, 5, 6), plus(100, 60, 60, 5, 2)],
        [minus(a, b) for a, b in PAIRS if a >= b],
        [times(a, b) for a, b in product(range(1, 11), NUMBERS)],
        [number_of(4, 3), number_of(6, 1, 5)],
    ],
    ids=lambda it: it[0].kind,
)
def test_the_things_that_are_not_crossed_out_make_the_answer(sums):
    for asked in sums:
        heaps = picture(asked).heaps
        assert counted(heaps) == asked.answer, asked
        assert str(asked.answer) not in [it.caption for it in heaps], asked


def test_what_is_crossed_out_is_what_is_taken_away():
    heaps = picture(minus(52, 7)).heaps
    assert [(it.things[0].worth, len(it.things)) for it in heaps] == [(10, 4), (1, 12)]
    assert sum(it.worth for heap in heaps for it in heap.things if it.crossed) == 7


def test_sharing_out_fills_the_plates_alike_and_leaves_the_rest_beside_them():
    for whole, among in product(NUMBERS, range(1, 7)):
        heaps = picture(divided(whole, among)).heaps
        plates = [counted([it]) for it in heaps if it.plate]
        assert plates == [divided(whole, among).answer] * among
        assert counted(it for it in heaps if not it.plate) == left_over(whole, among).answer
        assert counted(heaps) == whole


def test_the_dots_that_are_missing_are_hollow():
    (heap,) = picture(completed(2, 7)).heaps
    assert [it.hollow for it in heap.things] == [False] * 2 + [True] * 5
