"""Ten Thousand, Chicago No. 1 and Emperor Nero."""

import pytest

import truhla
from support.playing import played, refusal


@pytest.mark.parametrize(
    ("dice", "points"),
    [
        ("4 4 4 1 2", 500),
        ("1 5 2 3 3", 150),
        ("1 1 1 2 3", 1000),
        ("1 1 1 1 5", 1150),
        ("5 5 5 5 5", 600),
        ("6 6 6 6 6", 600),
        ("1 2 3 4 5", 2000),
        ("2 3 4 5 6", 2000),
        ("2 2 3 4 6", 0),
    ],
)
def test_ten_thousand_scores_the_five_dice(dice, points):
    assert played("ten-thousand", f"roll {dice}", "stop").scores == (points,)


def test_a_group_may_come_from_several_throws_and_the_third_ends_the_turn():
    turn = ("roll 4 1 2 3 6", "keep 4", "roll 4 2 3 6", "keep 4", "roll 4 1 2")
    match = played("ten-thousand", *turn, players=2)
    assert (match.scores, match.turn, match.dice_due) == ((500, 0), 1, 5)


def test_holds_are_locked_unless_the_house_frees_them():
    turn = ("roll 1 1 2 3 6", "keep 1 1", "roll 2 2 2")
    assert played("ten-thousand", *turn).legal() == ["keep", "keep 2", "keep 2 2", "stop"]
    assert played("ten-thousand", *turn, "keep").dice_due == 3
    assert played("ten-thousand", *turn, "keep 2 2 2", free_holds=True).dice_due == 2


def test_a_hold_must_leave_a_die_to_throw():
    match = played("ten-thousand", "roll 1 2 3 4 5")
    assert "at least one die" in refusal(match, "keep 1 2 3 4 5")
    assert "or stop" in refusal(match, "roll 1")


def test_the_first_to_the_target_ends_the_round_at_once():
    match = played("ten-thousand", "roll 1 2 3 4 5", "stop", players=3, target=2000)
    assert (match.actor, match.winners) == (None, (0,))


def test_chicago_values():
    assert played("chicago-1", "roll 1 6 5 3 2", "stop").scores == (170, 0)


def test_one_six_of_a_first_throw_turns_before_the_choice():
    match = played("chicago-1", "roll 6 6 6 6 2")
    assert "keep 1 6 6 6" in match.legal()
    assert "keep 6 6 6 6" not in match.legal()
    match.play("stop")
    assert match.scores == (282, 0)


def test_no_six_turns_in_a_later_throw():
    turn = ("roll 2 2 3 3 4", "keep", "roll 6 6 2 2 2", "stop")
    assert played("chicago-1", *turn).scores == (126, 0)


def test_the_opener_sets_the_limit_and_moves_on():
    opener = ("roll 1 2 2 3 4", "keep 1", "roll 2 2 2 2", "stop")
    match = played("chicago-1", *opener, "roll 2 2 2 2 2", "stop", "roll 2 2 2 2 3", players=3)
    match.play("keep")
    match.play("roll 3 3 3 3 3")
    assert (match.scores, match.turn, match.actor) == ((108, 10, 15), 1, truhla.CHANCE)
    for action in ("roll 2 2 2 2 2", "keep", "roll 2 2 2 2 2"):
        match.play(action)
    assert match.actor == 1, "a new round has three throws again"


def test_a_six_turns_also_when_the_limit_is_one_throw():
    match = played("chicago-1", "roll 2 2 2 2 2", "stop", "roll 6 6 2 2 2")
    assert match.scores == (10, 166)


def test_chicago_is_first_to_a_thousand():
    rounds = ("roll 1 1 1 1 1", "stop", "roll 2 2 2 2 2", "roll 2 2 2 2 2", "stop")
    assert played("chicago-1", *rounds, "roll 1 1 1 1 1").winners == (0,)


def test_nero_passes_the_cup_until_a_six_shows():
    match = played("emperor-nero", "roll 1 2 5", "roll 3 3 4", "roll 6 6 6")
    assert (match.turn, match.dice_due, match.scores) == (0, 2, (0, 0))


def test_nero_leaves_one_six_unnamed_and_offers_one_more_throw():
    match = played("emperor-nero", "roll 6 3 1", "roll 5 2")
    assert match.legal() == ["keep", "keep 2", "keep 5", "stop"]
    match.play("keep 5")
    match.play("roll 4")
    assert (match.scores, match.turn, match.dice_due) == ((15, 0), 1, 3)


def test_nero_ends_after_so_many_scores_in_all():
    score, miss = ("roll 6 1 1", "roll 1 1", "stop"), "roll 1 2 3"
    match = played("emperor-nero", *score, miss, *score, "roll 6 1 1", "roll 6 6", "stop", sixes=3)
    assert (match.actor, match.scores, match.winners) == (None, (16, 18), (1,))
