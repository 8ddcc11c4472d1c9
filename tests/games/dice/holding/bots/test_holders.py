"""The holding bots play for what the table needs."""

import pytest

import truhla
from support.playing import played


def choice(match, level="master"):
    return truhla.choose(match, level, nodes=100, seed=1)


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_straight_is_left_alone_and_three_ones_are_held(level):
    assert choice(played("ten-thousand", "roll 2 3 4 5 6"), level) == "stop"
    assert choice(played("ten-thousand", "roll 1 1 1 2 3"), level) == "keep 1 1 1"


def test_a_sure_win_is_taken_before_a_better_average():
    assert choice(played("ten-thousand", "roll 5 2 2 4 6", target=50)) == "stop"
    assert choice(played("ten-thousand", "roll 5 2 2 4 6")) != "stop"


def test_a_master_who_opens_well_leaves_the_others_one_throw():
    match = played("chicago-1", "roll 1 1 1 6 2")
    assert choice(match) == "stop"
    following = played(
        "chicago-1", *["roll 2 2 3 3 4", "keep"] * 2, "roll 2 2 3 3 4", "roll 1 1 1 6 2"
    )
    assert choice(following) == "keep 1 1 1 6"


@pytest.mark.parametrize(("rival", "action"), [("2 3 5", "stop"), ("1 1 1", "keep")])
def test_the_last_seat_throws_on_only_if_it_is_behind(rival, action):
    opener = ("roll 2 3 4", "keep", f"roll {rival}", "stop")
    assert choice(played("max", *opener, "roll 6 5 4")) == action


def test_nero_holds_a_four_and_throws_a_three_again():
    assert choice(played("emperor-nero", "roll 6 1 1", "roll 4 3")) == "keep 4"


def test_two_pairs_are_held_for_a_third():
    assert choice(played("three-pairs", "roll 6 6 5 5 1 2")).endswith("5 5 6 6")


@pytest.mark.parametrize(
    ("game", "throw", "choices"),
    [
        ("ten-thousand", "1 2 3 5 6", {"keep 1 5", "stop"}),
        ("ten-thousand", "2 3 4 5 6", {"stop"}),
        ("chicago-1", "2 3 4 5 5", {"keep"}),
        ("max-and-moritz", "2 5 5", {"keep 5 5", "stop"}),
    ],
)
def test_a_beginner_holds_what_counts_and_may_be_content_too_soon(game, throw, choices):
    match = played(game, f"roll {throw}")
    assert {truhla.choose(match, "easy", nodes=1, seed=seed) for seed in range(20)} == choices
