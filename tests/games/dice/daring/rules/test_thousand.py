import pytest

import truhla
from support.playing import arranged, played, refusal

BUST = "roll 2 2 3 3 4 6"
BANK_10 = ("roll 1 2 2 3 3 4", "keep 1", "stop")
TO_A_LONE_DIE = ("roll 1 3 4 4 4 5", "keep 1 4 4 4 5", "again")
"""Makes 55."""


def game(*actions, scores=(0, 0), **options):
    match = played("thousand", players=len(scores), **options)
    arranged(match, match.state._replace(scores=scores))
    for action in actions:
        match.play(action)
    return match


def test_it_is_for_two_to_eight_and_has_these_options():
    entry = truhla.Match("thousand").entry
    assert entry.players == range(2, 9)
    defaults = {name: it.default for name, it in entry.options.items()}
    assert defaults == {
        "double_throw": False,
        "growing_bonus": False,
        "whole_groups": False,
        "target": 1000,
        "minimum": 0,
        "opening": 0,
        "three_busts": False,
        "exact_finish": False,
    }


@pytest.mark.parametrize(
    ("throw", "kept", "points"),
    [
        ("1 2 2 3 3 4", "1", 10),
        ("2 2 3 3 4 5", "5", 5),
        ("2 2 2 3 4 6", "2 2 2", 20),
        ("2 3 4 6 6 6", "6 6 6", 60),
        ("1 1 1 2 3 4", "1 1 1", 100),
        ("1 1 1 1 3 4", "1 1 1 1", 110),
        ("3 3 3 4 4 4", "3 3 3 4 4 4", 70),
        ("4 4 4 4 4 4", "4 4 4 4 4 4", 150),
        ("1 1 1 1 1 1", "1 1 1 1 1 1", 150),
    ],
)
def test_what_can_be_banked(throw, kept, points):
    assert game(f"roll {throw}", f"keep {kept}", "stop").scores == (points, 0)


@pytest.mark.parametrize(("dice", "points"), [("2 2 3 3 6 6", 150), ("1 2 3 4 5 6", 300)])
def test_three_pairs_and_a_straight_must_be_followed_by_a_throw(dice, points):
    match = game(f"roll {dice}", f"keep {dice}")
    assert (match.dice_due, match.state.points) == (6, points)


def test_taking_only_a_part_of_a_straight_brings_no_duty():
    assert game("roll 1 2 3 4 5 6", "keep 1 5").legal() == ["again", "stop"]


def test_with_all_six_aside_the_seat_may_go_on_with_six():
    assert game("roll 1 1 4 4 4 5", "keep 1 1 4 4 4 5", "again").dice_due == 6


def test_there_is_no_completing():
    assert game("roll 1 2 3 4 6 6").legal() == ["keep 1"]


@pytest.mark.parametrize("throw", ["1 2 2 2 2 5", "2 2 2 2 2 2"])
def test_four_twos_wipe_out_the_score_and_end_the_turn(throw):
    match = game(f"roll {throw}", scores=(640, 30))
    assert (match.scores, match.turn, match.dice_due) == ((0, 30), 1, 6)


def test_twos_of_different_throws_do_not_add_up():
    match = game("roll 2 2 2 3 4 6", "keep 2 2 2", "again", "roll 1 2 2", "keep 1", "stop")
    assert match.scores == (30, 0)


def test_a_lone_die_gets_a_second_try_unasked():
    match = game(*TO_A_LONE_DIE, "roll 3")
    assert (match.turn, match.dice_due) == (0, 1)
    assert game(*TO_A_LONE_DIE, "roll 3", "roll 1", "keep 1", "stop").scores == (65, 0)


def test_but_no_third():
    match = game(*TO_A_LONE_DIE, "roll 3", "roll 6")
    assert (match.scores, match.turn, match.dice_due) == ((0, 0), 1, 6)


def test_two_dice_get_no_second_try():
    assert game("roll 1 3 4 4 4 6", "keep 1 4 4 4", "again", "roll 2 3").turn == 1


@pytest.mark.parametrize(("times", "points"), [(1, 60), (2, 220), (3, 330), (4, 440)])
def test_the_second_lone_die_earns_100_and_each_later_one_50(times, points):
    cycle = (*TO_A_LONE_DIE, "roll 2", "roll 5", "keep 5", "again")
    assert game(*(cycle * times)[:-1], "stop").scores == (points, 0)


def test_a_bonus_can_be_lost_and_the_count_starts_anew_each_turn():
    cycle = (*TO_A_LONE_DIE, "roll 5", "keep 5", "again")
    assert game(*cycle, *cycle, BUST, *cycle[:-1], "stop").scores == (0, 60)


def test_after_1000_each_other_seat_has_a_last_turn_leftwards():
    match = game(BUST, *BANK_10, scores=(995, 990, 0))
    assert (match.turn, match.winners) == (2, ())
    for action in (BUST, *BANK_10):
        match.play(action)
    assert (match.scores, match.winners) == ((1005, 1000, 0), (0,))


def test_four_twos_wipe_out_a_score_in_the_last_turns_too():
    match = game(*BANK_10, "roll 2 2 2 2 3 4", scores=(990, 980))
    assert (match.scores, match.winners) == ((1000, 0), (0,))


def test_the_house_rules_of_ones_and_fives_apply():
    assert game(*BANK_10[:2], minimum=20).dice_due == 5
    assert game(*BANK_10[:2], opening=35).dice_due == 5
    assert game(*[BUST] * 5, scores=(50, 50), three_busts=True).scores == (0, 50)
    assert game(*BANK_10, scores=(995, 0), exact_finish=True).scores == (995, 0)


def test_a_die_that_does_not_score_is_refused():
    assert "only in a group" in refusal(game("roll 1 2 2 3 3 4"), "keep 4")
