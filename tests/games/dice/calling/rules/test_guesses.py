"""Magic Number, the Cap of Invisibility, Odd or Even and Slow Henry."""

import pytest

import truhla
from support.playing import played, refusal


def test_a_right_guess_puts_a_chip_in_the_middle():
    match = played("magic-number", "pick 4", "roll 4", "pick 6", "roll 2")
    assert (match.scores, match.actor) == ((9, 10), 0)
    assert "name a face" in refusal(match, "roll 3")


def test_the_first_with_no_chips_wins_at_once():
    assert played("magic-number", "pick 4", "roll 4", chips=1).winners == (0,)


@pytest.mark.parametrize(
    ("face", "call", "points"),
    [(3, "lower", 1), (5, "higher", 1), (1, "higher", -1), (6, "lower", -1)],
)
def test_the_left_neighbour_calls_under_the_cap_and_throws_next(face, call, points):
    match = played("magic-cap", f"roll {face}", f"pick {call}")
    assert (match.scores, match.turn, match.secret) == ((0, points, 0), 1, True)


def test_a_four_is_thrown_and_called_again():
    match = played("magic-cap", "roll 4", "pick higher")
    assert (match.scores, match.turn) == ((0, 0, 0), 0)
    match.play("roll 2")
    match.play("pick lower")
    assert match.scores == (0, 1, 0)


def test_not_even_the_thrower_sees_under_the_cap():
    assert played("magic-cap", "roll 1").view(0) == played("magic-cap", "roll 6").view(0)


def test_the_cap_ends_at_the_target_or_after_fifty_calls_each():
    right, wrong = ("roll 1", "pick lower"), ("roll 1", "pick higher")
    assert played("magic-cap", *right * 28).winners == (1,)
    match = played("magic-cap", *wrong * 149, "roll 4", "pick lower")
    assert match.actor == truhla.CHANCE
    for action in right:
        match.play(action)
    assert (match.scores, match.winners) == ((-48, -50, -50), (0,))


def test_the_highest_qualifying_sum_wins_and_opens_next():
    match = played("odd-or-even", "pick even", "roll 2 4", "roll 5 6", "roll 4 6", players=3)
    assert (match.scores, match.actor) == ((0, 0, 1), 2)


def test_a_tie_is_thrown_off_by_the_plain_sum():
    match = played("odd-or-even", "pick odd", "roll 3 3", "roll 1 5", "roll 1 3", "roll 2 4")
    assert (match.scores, match.actor) == ((0, 1), 1)


def test_if_nobody_qualifies_the_same_seat_opens_and_the_round_counts():
    nobody = ("pick odd", "roll 1 2", "roll 2 2")
    match = played("odd-or-even", "pick odd", "roll 1 2", "roll 1 1", *nobody)
    assert (match.scores, match.actor) == ((0, 1), 1)
    assert played("odd-or-even", *nobody * 5).winners == (0, 1)


QUICK, SLOW = ("pick 4", "roll 4"), ("pick 6", "roll 4", "roll 1", "roll 6")


def test_all_who_need_the_most_throws_are_slow_henry():
    match = played("slow-henry", *SLOW, *QUICK, *SLOW, players=3)
    assert (match.scores, match.actor) == ((1, 0, 1), 0)


def test_whoever_was_slow_henry_most_often_loses():
    rounds = (*SLOW, *QUICK, *QUICK) * 3 + (*QUICK, *SLOW, *QUICK) * 2
    assert played("slow-henry", *rounds, players=3).winners == (1, 2)


def test_if_everyone_was_slow_henry_as_often_it_is_a_draw():
    match = played("slow-henry", *QUICK * 10)
    assert (match.actor, match.scores, match.winners) == (None, (5, 5), ())
