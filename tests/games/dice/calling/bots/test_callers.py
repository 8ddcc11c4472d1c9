"""Bots on the buzzers take human time, and slip now and then."""

from statistics import median

import pytest

import truhla
from support.playing import played
from truhla.bots.bot import LEVELS, Effort

POSITIONS = [
    (("dice-tower", "roll 2", "roll 4", "roll 6"), {"call 1 15"}),
    (("killroy", "roll 3 5 2"), {"call 1 11", "call 1 13", "call 1 16", "call 1 17"}),
]


def reactions(match, level):
    bot = match.entry.bot(match.game)
    return [bot.react(match.view(1), Effort(level, nodes=9, seed=seed)) for seed in range(60)]


@pytest.mark.parametrize(("position", "right"), POSITIONS)
def test_a_better_bot_is_quicker_and_slips_less_but_none_is_instant(position, right):
    calls = [reactions(played(*position), level) for level in LEVELS]
    times = [median(it.seconds for it in level) for level in calls]
    slips = [sum(it.action not in right for it in level) for level in calls]
    assert times == sorted(times, reverse=True)
    assert min(it.seconds for it in calls[-1]) > 1.5
    assert slips[-1] < slips[0] < 25


def test_a_bot_shows_the_sum_that_it_called():
    match = played("killroy", "roll 3 5 2", "call 1 16", "timeout")
    match.play(truhla.choose(match, "easy", nodes=1))
    assert match.scores == (0, 8)


def test_for_the_table_the_choice_is_a_call_or_the_timeout():
    assert truhla.choose(played("killroy", "roll 1 1 1"), "master", nodes=1) == "timeout"
    assert truhla.choose(played("killroy", "roll 3 5 1"), "master", nodes=1, seed=1).endswith(" 15")


def test_a_good_caller_knows_that_more_faces_are_lower_than_four():
    match = played("magic-cap", "roll 6")
    assert {truhla.choose(match, "hard", nodes=1, seed=it) for it in range(9)} == {"pick lower"}
