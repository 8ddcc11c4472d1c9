"""The expectations of holds, against odds that are known from elsewhere."""

import pytest

from truhla.bots.bot import finish
from truhla.games.dice.common.bots.holds import HoldValues
from truhla.games.dice.common.rules.holds import Hand, Holds


def all_alike(faces):
    return float(len(set(faces)) == 1)


def test_five_alike_come_in_three_free_throws_as_often_as_is_well_known():
    chance = finish(HoldValues(Holds(5, free=True), all_alike).throwing((), 3))
    assert chance == pytest.approx(347_897 / 7_558_272)


@pytest.mark.parametrize("free", [False, True])
def test_three_throws_for_the_highest_sum_make_four_and_two_thirds_a_die(free):
    assert finish(HoldValues(Holds(3, free), sum).throwing((), 3)) == pytest.approx(14)


def test_a_locked_die_cannot_be_given_up():
    hand = Hand(held=(1,), loose=(6, 6), throws=2)
    locked = finish(HoldValues(Holds(3), all_alike).keeps(hand, 1))
    free = finish(HoldValues(Holds(3, free=True), all_alike).keeps(hand, 1))
    assert locked == pytest.approx({"keep": 1 / 36, "keep 6": 0})
    assert free["keep 6 6"] == pytest.approx(1 / 6)


def test_throws_to_spare_can_be_worth_something():
    prospects = HoldValues(Holds(1), sum, early=lambda faces, spare: faces[0] + 10 * spare)
    assert finish(prospects.throwing((), 3)) == pytest.approx(23.5)
