"""The pure throws that are played by rounds won."""

import pytest

import truhla
from support.rolling import rolled

NO_TRUMP = "1 " * 10
NO_FIVE = "666 " * 10


@pytest.mark.parametrize(
    ("game", "throws", "scores"),
    [
        ("trump", f"4 {'1 ' * 9} 4 {NO_TRUMP}", (0, 1)),
        ("trump", f"4 {NO_TRUMP} {NO_TRUMP}", (1, 1)),
        ("trump", "4 2 6 1 4 5 4", (1, 0)),
        ("trump", "4 4 4", (1, 1)),
        ("multiply", "35 44", (0, 1)),
        ("multiply", "16 33", (0, 1)),
        ("multiply", "26 34", (1, 1)),
        ("julie-jumps", "35 4 66 2", (1, 0)),
        ("julie-jumps", "11 6 66 1", (1, 1)),
        ("game-of-five", "346 125 122 666 666 666 113", (1, 0)),
        ("game-of-five", f"{NO_FIVE} {'112 ' * 9} 113", (0, 1)),
        ("game-of-five", "122 113", (1, 1)),
        ("criss-cross", "5 4 2 6 3 4 1 6 6 1 1 1 2 1", (1, 0)),
        ("criss-cross", "5 4 2 6 3 4 1 6 6 1 1 1 3 1", (1, 1)),
        ("criss-cross", "1 2 6 1 1 2 1 1 1 1", (0, 1)),
        ("criss-cross", "1 2 6 1 1 1 1 1 1 3", (0, 0)),
        ("up-and-down", "5 4 3 6 4 5 6 3 2 6 6 1 3 3 1 2 1 1", (1, 1)),
        ("up-and-down", "1 1 1 1 1 4 1 1 2 1 1 2 1 1 2", (0, 1)),
        ("road-to-america", "124556 3456 123456", (0, 1)),
        ("road-to-america", "234566 123456 111111 23456", (1, 1)),
        ("sevens", "123566 11 34 112226 3344", (0, 1)),
        ("sevens", "111666 123456", (1, 1)),
    ],
)
def test_the_best_turn_takes_the_round(game, throws, scores):
    match = rolled(game, throws, rounds=1)
    assert (match.scores, match.actor) == (scores, None)


def test_each_round_has_a_new_trump():
    match = rolled("trump", "4 4 1 4 2 4 2 2")
    assert (match.scores, match.turn) == ((1, 1), 0)


def test_the_highest_product_opens_the_next_round():
    assert rolled("multiply", "11 66 22", players=3).turn == 1


def test_of_tied_products_the_first_in_that_rounds_order_opens():
    match = rolled("multiply", "11 11 66 34 26 11", players=3)
    assert (match.scores, match.turn) == ((1, 0, 2), 2)


def test_the_most_rounds_out_of_three_win():
    assert rolled("multiply", "66 11 11 66 66 11").winners == (1,)


def test_julies_two_dice_are_a_secret_even_from_their_thrower():
    assert rolled("julie-jumps", "").secret
    low, high = rolled("julie-jumps", "11"), rolled("julie-jumps", "66")
    assert (low.secret, low.dice_due) == (False, 1)
    assert all(low.view(seat) == high.view(seat) for seat in (0, 1, None))


def test_everyone_sees_julies_dice_once_the_third_has_fallen():
    assert rolled("julie-jumps", "35 4").view(1).state.done[0].throws == ((3, 5), (4,))


def test_a_round_without_a_five_is_played_again_and_does_not_count():
    match = rolled("game-of-five", NO_FIVE * 2, rounds=1)
    assert (match.actor, match.turn, match.scores) == (truhla.CHANCE, 0, (0, 0))


def test_if_everyone_is_always_out_everyone_wins():
    assert rolled("criss-cross", "1 1 6 " * 6).winners == (0, 1)


@pytest.mark.parametrize(
    ("game", "throws", "left"),
    [
        ("road-to-america", "124556", 4),
        ("road-to-america", "234566", 6),
        ("road-to-america", "124556 1245", 4),
        ("road-to-america", "124556 3346", 2),
        ("sevens", "123566", 2),
        ("sevens", "111116", 4),
        ("sevens", "112233", 6),
    ],
)
def test_what_fits_is_set_aside_and_the_rest_is_thrown_again(game, throws, left):
    match = rolled(game, throws)
    assert (match.dice_due, match.turn) == (left, 0)
