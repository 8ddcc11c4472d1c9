"""Chicago No. 2, Max, Max and Moritz and Three Pairs."""

from itertools import pairwise

import pytest

import truhla
from support.playing import played


def limited(opener, *others):
    """A round or a throw-off in which the opener stops at once, so everyone has one throw."""
    return (f"roll {opener}", "stop", *(f"roll {it}" for it in others))


def stopped(*hands):
    return tuple(action for hand in hands for action in (f"roll {hand}", "stop"))


def test_the_lowest_takes_a_mat_and_opens():
    match = played("chicago-2", *limited("1 6 3", "5 5 4", "6 2 2"), players=3)
    assert (match.scores, match.turn) == ((0, 1, 0), 1)


def test_four_five_six_beats_three_ones():
    assert played("chicago-2", *limited("1 1 1", "4 5 6")).scores == (1, 0)


def test_no_six_turns_in_the_second_chicago():
    assert played("chicago-2", *limited("6 6 2", "1 6 2")).scores == (1, 0)


def test_fewer_throws_break_no_tie_and_a_throw_off_sets_a_new_limit():
    match = played("chicago-2", "roll 1 1 1", "keep 1 1", "roll 1", "stop", players=3)
    for action in ("roll 2 3 4", "stop", "roll 2 2 2", "keep 2 2", "roll 5"):
        match.play(action)
    assert (match.scores, match.turn) == ((0, 0, 0), 1)
    for action in ("roll 2 2 2", "keep", "roll 2 2 2", "keep", "roll 3 3 3", "roll 2 2 2", "keep"):
        match.play(action)
    for action in ("roll 2 2 2", "keep", "roll 2 2 2"):
        match.play(action)
    assert match.scores == (0, 0, 1)


def three_hold_a_mat_each():
    rounds = limited("2 2 2", "1 1 1", "1 1 1", "1 1 1") + limited(
        "1 1 1", "2 2 2", "1 1 1", "1 1 1"
    )
    return played(
        "chicago-2", *rounds, *limited("1 1 1", "1 1 1", "2 2 2", "1 1 1"), players=4, mats=3
    )


def test_with_the_pile_gone_the_highest_hands_one_on_and_the_safe_leave():
    match = three_hold_a_mat_each()
    assert (match.scores, match.turn) == ((1, 1, 0, 1), 3)
    for action in limited("1 1 1", "2 2 2", "3 3 3"):
        match.play(action)
    assert (match.scores, match.turn) == ((2, 1, 0, 0), 0)
    for action in limited("2 2 2", "3 3 3"):
        match.play(action)
    assert (match.actor, match.winners) == (None, (1, 2, 3))


def test_the_lowest_is_thrown_off_first_and_then_the_highest_of_the_others():
    match = three_hold_a_mat_each()
    for action in limited("3 3 3", "3 3 3", "3 3 3") + limited("1 1 1", "2 2 2", "4 4 4"):
        match.play(action)
    assert (match.scores, match.turn) == ((1, 1, 0, 1), 3)
    for action in limited("2 2 2", "4 4 4"):
        match.play(action)
    assert (match.scores, match.turn) == ((2, 0, 0, 1), 0)


def test_whoever_takes_the_whole_pile_loses_at_once():
    assert played("chicago-2", *limited("2 2 2", "1 1 1") * 6).winners == (1,)


MAX_FROM_THE_TOP = "111 116 112 666 222 654 321 665 661 556 221 653 652 643 621 542 421"


@pytest.mark.parametrize(("high", "low"), list(pairwise(MAX_FROM_THE_TOP.split())))
def test_the_order_of_hands_in_max(high, low):
    assert played("max", *limited(" ".join(low), " ".join(high))).scores == (29, 31)


def test_in_max_fewer_throws_win_and_the_opener_moves_on():
    opener = ("roll 1 1 2", "keep 1 1", "roll 6", "stop")
    match = played("max", *opener, *stopped("1 1 6", "2 3 5"), players=3, stake=2)
    assert (match.scores, match.turn) == ((28, 34, 28), 1)


def test_in_max_equal_hands_are_thrown_off_and_everyone_pays():
    match = played("max", *limited("2 3 5", "1 1 6", "1 1 6"), players=3)
    assert (match.scores, match.turn) == ((30, 30, 30), 1)
    for action in limited("2 3 5", "2 3 6"):
        match.play(action)
    assert (match.scores, match.turn) == ((29, 29, 32), 1)


def test_max_ends_after_five_rounds_or_when_one_seat_has_every_chip():
    assert played("max", *limited("1 1 1", "2 3 5") * 5).winners == (0,)
    match = played("max", *limited("1 1 1", "2 3 5"), chips=2, stake=5)
    assert (match.actor, match.scores) == (None, (4, 0))


def test_in_max_a_seat_without_chips_sits_out():
    rounds = limited("1 1 1", "2 3 5", "2 3 5") + limited("2 3 5", "1 1 1", "2 3 5")
    match = played("max", *rounds, *limited("1 1 1", "2 3 5"), players=3, chips=2)
    assert (match.scores, match.turn) == ((2, 0, 4), 0)


@pytest.mark.parametrize(
    ("low", "high", "chips"),
    [
        ("5 5 5", "6 6 6", 11),
        ("1 1 1", "2 2 2", 7),
        ("6 6 5", "1 1 1", 6),
        ("5 5 4", "6 1 1", 5),
        ("2 1 1", "2 2 1", 2),
    ],
)
def test_the_lowest_takes_its_own_worth_from_the_pool(low, high, chips):
    assert played("max-and-moritz", *stopped(low, high)).scores == (chips, 0)


def test_a_throw_off_only_picks_the_seat_and_seat_0_opens_again():
    match = played("max-and-moritz", *stopped("6 6 6", "6 6 6", "3 2 1", "2 1 1"))
    assert (match.scores, match.turn) == ((0, 12), 0)


def test_the_safe_seats_share_the_win_with_the_first_to_be_rid_of_its_chips():
    second, third = stopped("6 6 6", "5 5 5", "6 6 6"), stopped("6 6 6", "6 6 6", "5 5 5")
    match = played("max-and-moritz", *second, *second, *third, players=3)
    assert (match.scores, match.turn) == ((0, 22, 6), 1)
    for action in stopped("6 5 4", "3 2 1"):
        match.play(action)
    assert (match.scores, match.turn) == ((0, 16, 6), 1)
    for action in stopped("3 2 1", "4 4 4"):
        match.play(action)
    assert (match.scores, match.winners) == ((0, 16, 0), (0, 2))


def test_a_seat_that_takes_the_whole_pool_loses_at_once():
    match = played("max-and-moritz", *stopped("5 5 5", "6 6 6") * 3)
    assert (match.scores, match.winners) == ((28, 0), (1,))


@pytest.mark.parametrize(
    ("first", "second", "scores"),
    [
        ("1 1 2 2 3 3", "6 6 5 5 1 2", (1, 0)),
        ("6 6 4 4 2 2", "5 5 3 3 6 6", (0, 1)),
        ("2 2 2 2 1 3", "6 6 6 1 2 3", (1, 0)),
        ("1 1 1 1 1 1", "6 6 6 6 6 5", (1, 0)),
        ("6 6 1 1 2 3", "4 4 3 3 5 6", (1, 1)),
        ("1 2 3 4 5 6", "1 2 3 4 5 6", (1, 1)),
    ],
)
def test_the_most_pairs_and_then_their_sum_win_a_round(first, second, scores):
    assert played("three-pairs", *stopped(first, second)).scores == scores


def test_three_pairs_has_free_holds_and_three_rounds():
    match = played("three-pairs", "roll 1 1 2 3 4 5", "keep 1 1", "roll 6 6 5 5", "keep 5 5 6 6")
    assert (match.actor, match.dice_due) == (truhla.CHANCE, 2)
    assert played("three-pairs", *stopped("1 1 2 2 3 3", "1 2 3 4 5 6") * 3).winners == (0,)
