"""Killroy and Dice Tower."""

from itertools import combinations_with_replacement

import pytest

import truhla
from support.playing import played, refusal
from truhla.games.dice.calling.rules.sums import sums

FIFTEEN = ("roll 3 5 1", "call 0 15", "build (3*5)*1")


def test_the_nearest_call_builds_its_sum_and_takes_the_prize():
    match = played("killroy", "roll 3 5 2", "call 0 11", "call 1 16")
    assert match.actor == truhla.TABLE
    match.play("timeout")
    assert match.actor == 1
    match.play("build (3+5)*2")
    assert (match.scores, match.dice_due) == ((0, 8), 3)


@pytest.mark.parametrize(
    ("number", "dice", "shown", "chips"),
    [
        (14, "6 6 2", "(6+6)+2", 8),
        (13, "3 5 2", "(3*5)-2", 6),
        (17, "3 5 2", "2+(3*5)", 6),
        (12, "6 1 2", "6/(1/2)", 4),
        (18, "6 6 6", "(6+6)+6", 4),
        (11, "3 5 2", "(3*2)+5", 2),
        (19, "4 5 1", "(4*5)-1", 2),
    ],
)
def test_the_prizes(number, dice, shown, chips):
    match = played("killroy", f"roll {dice}", f"call 1 {number}", "timeout", f"build {shown}")
    assert match.scores == (0, chips)


def test_a_fifteen_closes_the_calling_and_five_of_them_empty_the_pool():
    match = played("killroy", *FIFTEEN * 5)
    assert (match.scores, match.winners) == ((50, 0), (0,))


def test_the_last_prize_is_cut_to_the_pool():
    sixteen = ("roll 3 5 2", "call 1 16", "timeout", "build (3+5)*2")
    assert played("killroy", *FIFTEEN * 4, *sixteen, *FIFTEEN).scores == (42, 8)


def test_only_a_nearer_call_outbids_and_each_seat_has_one():
    match = played("killroy", "roll 3 5 2", "call 0 14")
    assert match.legal() == ["call 1 15", "timeout"]
    assert "nearer to 15" in refusal(match, "call 1 16")
    assert "only one call" in refusal(match, "call 0 15")
    assert "from 11 to 19" in refusal(match, "call 1 20")


def test_a_sum_uses_each_die_once():
    assert "each once" in refusal(played("killroy", "roll 3 5 2", "call 0 15"), "build (5+5)+5")


@pytest.mark.parametrize("failure", ["timeout", "build (3+3)+5", "build 5/(3-3)"])
def test_a_call_that_is_not_shown_pays_back_and_the_next_best_builds(failure):
    match = played("killroy", *FIFTEEN, "roll 3 5 3", "call 1 11", "call 0 16", "timeout", failure)
    assert (match.scores, match.actor) == ((2, 0), 1)


def test_after_a_failed_fifteen_calling_reopens_for_the_others():
    match = played("killroy", "roll 3 5 1", "call 1 14", "call 0 15", "timeout", players=3)
    assert (match.scores, match.legal()) == ((0, 0, 0), ["call 1 15", "call 2 15", "timeout"])
    match.play("timeout")
    assert match.actor == 1


def test_five_throws_in_a_row_without_a_prize_end_killroy():
    dry = ("roll 1 1 1", "timeout")
    assert played("killroy", *dry * 4, *FIFTEEN, *dry * 4).actor == truhla.CHANCE
    assert played("killroy", *FIFTEEN, *dry * 5).winners == (0,)


def test_working_from_the_left_reaches_every_call_that_any_brackets_do():
    """So the table needs no keys for brackets."""
    for dice in combinations_with_replacement(range(1, 7), 3):
        results = [(it.bracket_first, it.result) for it in sums(dice).values()]
        calls = {result for _first, result in results if result in range(11, 20)}
        assert calls <= {result for first, result in results if first}


TOWER = ("roll 2", "roll 4", "roll 6")


def test_a_six_on_top_hides_fifteen():
    match = played("dice-tower", *TOWER)
    assert match.actor == truhla.TABLE
    match.play("call 1 15")
    assert (match.scores, match.actor) == ((0, 1), truhla.CHANCE)


def test_a_wrong_call_is_out_of_the_round():
    match = played("dice-tower", *TOWER, "call 0 16")
    assert "out of the round" in refusal(match, "call 0 15")
    match.play("call 1 14")
    assert (match.scores, match.actor) == ((0, 0), truhla.CHANCE)


def test_nobody_wins_a_round_that_times_out_and_there_are_five():
    match = played("dice-tower", *(*TOWER, "timeout") * 4, *TOWER, "call 1 15")
    assert (match.scores, match.winners) == ((0, 1), (1,))


def test_a_random_height_is_thrown_until_it_is_two_to_five():
    match = played("dice-tower", "roll 6", "roll 1", "roll 2", "roll 3", "roll 1", height="random")
    match.play("call 0 13")
    assert match.scores == (1, 0)
