from support.playing import played, refusal
from support.tables_positions import men, standing
from truhla import CHANCE
from truhla.games.backgammon.rules.board import BAR, OFF, STOCK


def test_russian_puff_moves_on_once_two_men_have_entered():
    match = played("russian-puff", "roll 2 5", "bar/23")
    assert refusal(match, "23/18") == "Two men must enter before any moves on"
    for action in ("bar/20", "roll 1 2", "bar/24", "bar/23", "roll 3 5"):
        match.play(action)
    assert match.legal() == ["20/17", "23/20", "bar/22"]


def test_russian_puff_lets_the_die_after_the_second_man_move_on():
    match = standing("russian-puff", {STOCK: 14, 24: 1}, {STOCK: 15}, "roll 2 5", "bar/23")
    assert match.legal() == ["23/18", "24/19", "bar/20"]


def test_russian_puff_enters_hit_men_first_and_still_counts_them():
    match = standing("russian-puff", {STOCK: 13, BAR: 1, 10: 1}, {STOCK: 15}, "roll 2 5")
    assert match.legal() == ["bar/23"]
    match.play("bar/23")
    assert men(match, 0) == {10: 1, 23: 1, STOCK: 13}
    assert match.legal() == ["10/5", "23/18", "bar/20"]


def test_long_puff_enters_both_seats_on_the_same_points():
    match = played("long-puff", "roll 3 5", "bar/22", "bar/20", "roll 3 6", "bar/22", "bar/19")
    assert men(match, 0) == {20: 1, BAR: 1, STOCK: 13}
    match = played("long-puff", "roll 3 3", "bar/22", "bar/22", "stop", "roll 1 2", "bar/24")
    for action in ("bar/23", "roll 3 6"):
        match.play(action)
    assert match.legal() == ["pass"]


def test_zigzag_plays_either_die_first_and_a_double_only_twice():
    assert played("zigzag", "roll 3 5").legal() == ["bar/20", "bar/22"]
    match = played("zigzag", "roll 3 3", "bar/22", "bar/22")
    assert (match.actor, match.turn) == (CHANCE, 1)
    match.play("roll 3 6")
    assert match.legal() == ["bar/19"]


def test_zigzag_plays_the_higher_die_if_only_one_can_be():
    match = standing("zigzag", {20: 1}, {12: 2}, "roll 3 5")
    assert match.legal() == ["20/15"]
    assert refusal(match, "20/17") == "Only one die can be played, so it must be the higher"


def test_zigzag_moves_one_rearmost_man_and_bears_another_off():
    match = standing("zigzag", {5: 2}, {20: 15}, "roll 3 6", "5/2")
    assert match.legal() == ["5/off"]


def test_zigzag_lets_one_man_use_both_dice_until_all_are_home():
    assert standing("zigzag", {10: 1}, {20: 15}, "roll 2 3", "10/7").legal() == ["7/5"]
    match = standing("zigzag", {8: 1, 4: 1}, {20: 15}, "roll 2 3", "8/5")
    assert match.legal() == ["4/2"]
    assert refusal(match, "5/3") == "Once all your men are home, one man may not use both dice"


def test_zigzag_lets_another_man_go_from_the_same_point_even_with_a_double():
    assert standing("zigzag", {6: 1, 4: 1}, {20: 15}, "roll 2 2", "6/4").legal() == ["4/2"]
    assert standing("zigzag", {6: 1}, {20: 15}, "roll 2 2", "6/4").turn == 1


def test_zigzag_sends_a_man_hit_at_home_all_the_way_round():
    match = standing("zigzag", {6: 2}, {3: 1, 1: 2}, "roll 3 6", "6/3", "6/off", "roll 1 2")
    assert men(match, 1) == {OFF: 12, 1: 2, BAR: 1}
    match.play("bar/23")
    assert match.legal() == ["23/22"]


def test_reverse_puff_starts_in_one_pile_and_makes_no_pair_even_in_passing():
    match = played("reverse-puff", "roll 3 3", "24/21")
    assert match.legal() == ["21/18"]
    assert refusal(match, "24/21") == "On the side where you enter, your men must stand alone"
    for action in ("21/18", "18/14", "24/20"):
        match.play(action)
    assert men(match, 0) == {14: 1, 20: 1, 24: 13}


def test_reverse_puff_takes_any_number_on_the_back_and_beyond():
    match = standing("reverse-puff", {15: 1, 14: 1, 13: 1, 12: 1}, {24: 15}, "roll 1 2")
    assert match.legal() == ["12/11", "13/12", "14/13"]


def test_reverse_puff_enters_only_on_a_free_point_or_the_pile():
    white = {BAR: 1, 24: 13, 23: 1}
    assert standing("reverse-puff", white, {24: 15}, "roll 2 3").legal() == ["pass"]
    assert standing("reverse-puff", white, {24: 15}, "roll 1 3").legal() == ["bar/24"]


def test_reverse_puffs_pile_closes_its_point():
    assert standing("reverse-puff", {7: 1}, {24: 15}, "roll 6 6").legal() == ["pass"]
