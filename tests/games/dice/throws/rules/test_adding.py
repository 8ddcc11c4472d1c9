"""The pure throws whose points add up."""

import pytest

import truhla
from support.playing import played, refusal
from support.rolling import rolled


@pytest.mark.parametrize(
    ("game", "throws", "score"),
    [
        ("silly-one", "5 4 1", 9),
        ("silly-one", "1", 0),
        ("silly-one", "2 3 4 5 6", 20),
        ("silly-one", "6 6 6 6 1", 24),
        ("heaven-and-hell", "62", 86),
        ("heaven-and-hell", "11", 32),
        ("hope-for-five", "53", 5),
        ("hope-for-five", "55", 25),
        ("hope-for-five", "23", 0),
        ("small-is-beautiful", "456", 5),
        ("small-is-beautiful", "134", 8),
        ("small-is-beautiful", "125", 0),
        ("twins", "44", 1),
        ("twins", "45", 0),
        ("eyes", "4 26 135 1111 22222 666666", 71),
        ("evil-three", "6 4 5 3", 15),
        ("evil-three", "1 2 4 5 6 6", 24),
        ("three-thousand", "113562", 250),
        ("three-thousand", "123446", 100),
        ("three-thousand", "111555", 1500),
        ("three-thousand", "111155", 2100),
        ("three-thousand", "555523", 1000),
        ("three-thousand", "222222", 0),
        ("forbidden-numbers", "25 124566 2334 115 25", 29),
        ("forbidden-numbers", "25 222555", 0),
    ],
)
def test_a_turn_is_scored_and_the_cup_passes_on(game, throws, score):
    match = rolled(game, throws, players=2)
    assert (match.scores, match.turn, match.actor) == ((score, 0), 1, truhla.CHANCE)


def test_there_is_no_stopping_early():
    assert refusal(rolled("silly-one", "6 6"), "stop") == "The dice must be thrown first"


def test_the_highest_total_wins_after_five_rounds():
    match = rolled("hope-for-five", "15 12 " * 4 + "12", players=2)
    assert match.actor == truhla.CHANCE
    match.play("roll 5 5")
    assert (match.scores, match.winners) == ((20, 25), (1,))


def test_the_lowest_total_wins_in_small_is_beautiful():
    match = rolled("small-is-beautiful", "666 126", players=2, rounds=1)
    assert (match.scores, match.winners) == ((18, 5), (1,))


def test_six_of_the_games_can_be_played_alone():
    solo = {it.number for it in truhla.catalog() if it.shelf.id == "throws" and 1 in it.players}
    assert solo == {40, 44, 45, 54, 102, 109}


def test_the_sparrow_feeds_the_right_neighbour():
    assert rolled("naked-sparrow", "4 6", players=3).scores == (6, 0, 4)


def test_a_naked_sparrow_costs_the_thrower_a_point_even_below_0():
    assert rolled("naked-sparrow", "1", players=3).scores == (-1, 0, 0)


def test_naked_sparrow_lasts_six_rounds():
    match = rolled("naked-sparrow", "2 3 " * 6)
    assert (match.scores, match.winners) == ((18, 12), (0,))


def test_the_most_twins_in_ten_rounds_are_paid_by_everyone_else():
    match = rolled("twins", "11 22 12 " * 2 + "33 12 12 " + "12 " * 21, players=3)
    assert (match.scores, match.winners) == ((3, 2, 0), (0,))
    assert match.game.purses(match.state) == (36, 27, 27)


def test_tied_winners_of_twins_are_each_paid_while_the_chips_last():
    match = rolled("twins", "11 22 12 " * 2, players=3, rounds=2, chips=3)
    assert match.winners == (0, 1)
    assert match.game.purses(match.state) == (5, 4, 0)


def test_eyes_go_up_to_six_dice_and_back_down():
    match, dice = played("eyes"), []
    while match.actor is not None:
        dice.append(match.dice_due)
        match.play("roll" + " 2" * match.dice_due)
    assert dice == [1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1]
    assert (match.scores, match.game.options) == ((84,), {})


def test_the_first_to_three_thousand_wins_without_the_round_being_finished():
    match = rolled("three-thousand", "111123 111155 111234")
    assert (match.scores, match.winners) == ((3000, 2100), (0,))


@pytest.mark.parametrize("throw", ["111112", "111111", "155555", "555555"])
def test_five_or_six_ones_or_fives_win_at_once(throw):
    match = rolled("three-thousand", f"111123 {throw}")
    assert (match.scores, match.winners) == ((2000, 0), (1,))


def test_the_target_can_be_changed():
    assert rolled("three-thousand", "111234", target=1000).winners == (0,)


def test_a_seat_that_threw_a_three_throws_no_more_but_can_still_win():
    match = rolled("evil-three", "6 6 6 3 " + "1 " * 6, rounds=2)
    assert match.turn == 1
    for _ in range(6):
        match.play("roll 1")
    assert (match.scores, match.winners) == ((18, 12), (0,))


def test_evil_three_ends_when_all_are_out():
    match = rolled("evil-three", "3 2 3")
    assert (match.scores, match.winners) == ((0, 2), (1,))


def test_those_who_are_out_for_a_round_come_back():
    match = rolled("evil-three", "3 2 3", out_for="round")
    assert (match.actor, match.turn) == (truhla.CHANCE, 0)


def test_equal_dice_forbid_nothing_and_are_both_thrown_again():
    assert rolled("forbidden-numbers", "44").dice_due == 2
    assert rolled("forbidden-numbers", "44 45").dice_due == 6


def test_forbidden_dice_are_not_thrown_again():
    assert rolled("forbidden-numbers", "25 124566").dice_due == 4


def test_faces_are_forbidden_for_everyone_and_for_one_round():
    match = rolled("forbidden-numbers", "25 222555 122555 5", players=2)
    assert (match.scores, match.turn, match.dice_due) == ((0, 1), 0, 2)
    for action in ("roll 1 6", "roll 1 1 1 6 6 5", "roll 6"):
        match.play(action)
    assert match.scores == (5, 1)
