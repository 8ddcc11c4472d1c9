import pytest

from support.playing import played, refusal
from support.tables_positions import men, standing
from truhla import CHANCE
from truhla.core.events import ignore
from truhla.games.backgammon.rules.board import MARKER, OFF, STOCK, side

AWAY = {STOCK: 15}


def position(white, black, *actions):
    return standing("toccadille", white, black, *actions)


def test_men_move_on_at_once_and_make_no_pair_before_the_back():
    match = played("toccadille", "roll 3 3", "bar/22")
    assert match.legal() == ["22/19"]
    assert refusal(match, "bar/22") == "On the side where you enter, your men must stand alone"
    assert position({STOCK: 14, 24: 1}, AWAY, "roll 1 2").legal() == ["24/23"]


def test_every_double_earns_a_throw_and_none_an_underside():
    match = played("toccadille", "roll 3 3", "bar/22", "22/19")
    assert (match.actor, match.turn) == (CHANCE, 0)
    match = position({16: 1}, AWAY, "roll 4 4", "pass")
    assert (match.actor, match.turn) == (CHANCE, 0)


def test_two_men_take_the_back_in_one_throw_and_the_second_must_follow():
    match = position({STOCK: 13, 16: 1, 18: 1}, AWAY, "roll 3 5", "16/13")
    assert match.legal() == ["18/13"]
    assert "the second must follow" in refusal(match, "bar/20")


def test_one_man_cannot_take_the_back_with_either_die():
    match = position({STOCK: 14, 16: 1}, AWAY, "roll 3 5")
    assert refusal(match, "16/13") == "It takes two men in one throw to hold your shield point"
    match = position({STOCK: 14, 18: 1}, AWAY, "roll 3 5", "bar/22")
    assert "18/13" not in match.legal()


def test_a_third_man_comes_and_goes_alone():
    assert "16/13" in position({13: 2, 16: 1}, AWAY, "roll 3 5").legal()
    match = position({13: 3}, AWAY, "roll 3 5", "13/10")
    assert match.legal() == ["10/5"]
    assert refusal(match, "13/8") == "The last two men leave your shield point in one throw"


def test_the_last_two_leave_together_or_not_at_all():
    assert position({13: 2}, AWAY, "roll 3 5", "13/10").legal() == ["13/8"]
    assert position({13: 2}, AWAY, "roll 3 3", "13/10").legal() == ["13/10"]
    assert position({13: 2}, {17: 1, STOCK: 14}, "roll 3 5").legal() == ["pass"]


def test_the_other_back_is_never_landed_on():
    match = position({STOCK: 14, 15: 1}, AWAY, "roll 3 5")
    assert refusal(match, "15/12") == "You may never land on the other side’s shield point"


@pytest.mark.parametrize("black", [AWAY, {13: 2, STOCK: 13}])
def test_a_throw_that_would_reach_the_other_back_may_take_ones_own(black):
    match = position({15: 1, 17: 1}, black, "roll 3 5")
    assert match.legal() == ["15/13", "17/14"]
    match.play("15/13")
    assert match.legal() == ["17/13"]


def test_each_die_less_one_is_not_allowed_if_two_men_can_come_directly():
    legal = position({15: 1, 17: 1, 16: 1, 18: 1}, AWAY, "roll 3 5").legal()
    assert legal == ["16/13", "17/14"]


def test_one_man_hits_two_and_nobody_moves():
    black = {10: 1, 11: 1, STOCK: 13}
    match = position({17: 1, STOCK: 14}, black, "roll 2 3", "17/15", "17/14")
    assert (men(match, 0), men(match, 1)) == ({17: 1, STOCK: 14, MARKER: 2}, black)


def test_a_man_is_hit_only_once_in_a_throw_even_from_off_the_board():
    match = position({STOCK: 15}, {3: 1, STOCK: 14}, "roll 3 3")
    assert match.legal() == ["bar/22"]
    match.play("bar/22")
    assert (match.actor, men(match, 0)) == (CHANCE, {STOCK: 15, MARKER: 1})
    match = position({STOCK: 14, 24: 1}, {3: 1, STOCK: 14}, "roll 2 3", "24/22")
    assert refusal(match, "bar/22") == "A man can be hit only once in a throw"


def test_a_hit_is_made_from_the_back_without_leaving_it():
    match = position({13: 2}, {15: 1, STOCK: 14}, "roll 3 5", "13/10")
    assert (match.turn, men(match, 0)) == (1, {OFF: 13, 13: 2, MARKER: 1})


@pytest.mark.parametrize(("other", "score"), [(0, 4), (1, 3), (3, 3), (4, 2), (6, 2), (7, 1)])
def test_the_twelfth_hit_wins_by_how_far_the_other_marker_is(other, score):
    black = {10: 1, 11: 1, STOCK: 13, MARKER: other}
    match = position({17: 1, MARKER: 11}, black, "roll 2 3", "17/15")
    assert (match.actor, match.winners, match.scores) == (None, (0,), (score, 0))


def test_bearing_off_the_last_man_restarts_and_ends_the_turn_even_after_a_double():
    match = position({2: 1, MARKER: 5}, {9: 3, MARKER: 7}, "roll 4 4", "2/off")
    assert (men(match, 0), men(match, 1)) == ({STOCK: 15, MARKER: 5}, {STOCK: 15, MARKER: 7})
    assert (match.actor, match.turn) == (CHANCE, 1)


def test_leaving_the_back_counts_as_a_move_in_the_deadlock_test():
    match = position({13: 2, 1: 13}, AWAY)
    assert match.game.moves.can_move(match.state.position)
    match = position({STOCK: 1, 1: 14}, {**dict.fromkeys(range(1, 7), 2), STOCK: 3})
    assert not match.game.moves.can_move(match.state.position)


def test_a_deadlock_restarts_too():
    """No position is known in which both are stuck, so the rule is asked directly."""
    match = position({9: 15, MARKER: 5}, {9: 15, MARKER: 7})
    after = match.game.deadlocked(match.state, ignore)
    assert after.sides == (side({STOCK: 15, MARKER: 5}), side({STOCK: 15, MARKER: 7}))
    assert (match.game.actor(after), after.turn) == (CHANCE, 1)
