from fractions import Fraction

import pytest

import truhla
from support.advising import odds
from support.playing import played, refusal
from truhla.games.dice.daring.sums import sums
from truhla.sums.step import Step

TO_ONE_DIE = ("roll 1 3 4 4 4 5", "keep 1 4 4 4 5", "again")
"""Makes 55."""


def lone(*actions, **options):
    return played("thousand", *TO_ONE_DIE, *actions, **options)


def test_a_double_throw_that_scores_twice_counts_both_and_brings_six_back():
    match = lone("roll 1", double_throw=True)
    assert (match.dice_due, match.state.points) == (1, 65)
    match = lone("roll 1", "roll 5", "keep 5", "again", double_throw=True)
    assert (match.dice_due, match.state.points) == (6, 70)


def test_a_double_throw_that_scores_only_at_first_banks_the_turn_even_below_the_minimum():
    match = played("thousand", *TO_ONE_DIE[:2], "roll 1", "roll 3", double_throw=True, minimum=100)
    assert (match.scores, match.turn) == ((65, 0), 1)


def test_a_double_throw_that_misses_at_first_is_a_second_try():
    assert lone("roll 3", "roll 1", "keep 1", "again", double_throw=True).dice_due == 6
    assert lone("roll 3", "roll 4", double_throw=True).scores == (0, 0)


def test_the_bonus_follows_the_second_double_throw_if_either_scored():
    once = ("roll 3", "roll 5", "keep 5", "again")
    assert lone(*once, *TO_ONE_DIE, "roll 5", "roll 2", double_throw=True).scores == (220, 0)


def test_the_odds_and_the_sums_know_the_double_throw():
    match = lone("roll 1", double_throw=True)
    assert odds(match) == {"All six come back": Fraction(1, 3)}
    step = Step(match.state_after(3), match.state, match.step(3).events)
    assert [it.answer for it in sums(match.game, step)] == [65]


@pytest.mark.parametrize(("growing", "bonuses"), [(False, 200), (True, 450)])
def test_the_bonuses_of_four_lone_dice(growing, bonuses):
    lap = (*TO_ONE_DIE, "roll 5", "keep 5", "again")
    assert played("thousand", *lap * 4, growing_bonus=growing).state.points == 240 + bonuses


def test_three_pairs_must_be_taken_whole_and_thrown_on():
    match = played("thousand", "roll 1 1 3 3 4 4", whole_groups=True)
    assert match.legal() == ["keep 1 1 3 3 4 4"]
    assert refusal(match, "keep 1") == "Three pairs or a straight must be set aside whole"
    match.play("keep 1 1 3 3 4 4")
    assert match.actor == truhla.CHANCE
    assert "keep 1" in played("thousand", "roll 1 1 3 3 4 4").legal()
