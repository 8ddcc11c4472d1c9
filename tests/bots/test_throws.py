from collections import Counter
from itertools import product
from statistics import NormalDist

import pytest

from truhla.bots.normal import chance_of_lead, normal_cdf
from truhla.bots.throws import falls, sum_chances


@pytest.mark.parametrize("dice", range(5))
def test_the_chances_agree_with_counting_every_ordered_throw(dice):
    throws = list(product(range(1, 7), repeat=dice))
    assert {it.faces: it.ways for it in falls(dice)} == Counter(tuple(sorted(it)) for it in throws)
    sums = Counter(map(sum, throws))
    assert sum_chances(dice) == {total: ways / len(throws) for total, ways in sums.items()}


def test_the_logistic_curve_stays_within_a_point_of_the_normal_one():
    for tenths in range(-60, 61):
        exact = NormalDist().cdf(tenths / 10)
        assert normal_cdf(tenths / 10) == pytest.approx(exact)
        assert chance_of_lead(tenths, 100) == pytest.approx(exact, abs=0.01)
    assert chance_of_lead(-1e9, 1) == pytest.approx(0)
