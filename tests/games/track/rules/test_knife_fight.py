import pytest

import truhla
from support.battles import battle, fields
from support.playing import played, refusal
from truhla.games.track.rules.war import KnivesDrawn


def after(match, *actions):
    for action in actions:
        match.play(action)
    return match


def forces(match):
    return [len(match.state.force(side)) for side in (0, 1)]


def test_armies_have_24_men_or_8_in_the_quick_game():
    assert played("knife-fight").scores == (24, 24)
    assert played("knife-fight", preset="quick").scores == (8, 8)


@pytest.mark.parametrize(("first", "second", "begins"), [(2, 5, 1), (5, 2, 0), (3, 3, 0)])
def test_each_seat_throws_for_its_force_and_the_larger_begins(first, second, begins):
    match = played("knife-fight", f"roll {first}")
    assert (match.actor, match.turn) == (truhla.CHANCE, 1)
    match.play(f"roll {second}")
    assert (forces(match), match.turn, match.scores) == ([first, second], begins, (24, 24))


def test_after_a_6_a_seat_may_throw_once_more_and_add():
    match = played("knife-fight", "roll 6")
    assert match.legal() == ["again", "stop"]
    assert refusal(match, "enter") == "First decide whether to throw for more men"
    assert forces(after(match, "again", "roll 6", "roll 6", "stop")) == [12, 6]


def test_a_small_army_sends_all_and_forces_are_compared_after_that():
    match = played("knife-fight", "roll 4", "roll 6", "again", "roll 3", men=4)
    assert (forces(match), match.turn) == ([4, 4], 0)


def test_a_man_enters_on_the_number_thrown_counted_from_his_own_end():
    match = played("knife-fight", "roll 2", "roll 2", "roll 1", "enter", "roll 4", "enter")
    assert fields(match) == ([1], [28])


def test_entering_needs_a_waiting_man_and_an_empty_field():
    assert refusal(battle([0], [3], die=3), "enter") == "Somebody is standing there"
    assert refusal(battle([9], [20], die=3), "enter") == "Nobody is waiting in your castle"


def test_a_man_moves_exactly_forward_or_back_over_anyone_to_an_empty_field():
    match = battle([10, 13], [9, 12], die=3)
    assert match.legal() == ["move 10 7", "move 13 16"]
    assert refusal(match, "move 10 13") == "Somebody is standing there"
    assert refusal(match, "move 10 8") == "A man moves exactly 3, forward or back"
    assert refusal(match, "move 9 6") == "You have no man there"


@pytest.mark.parametrize(
    ("field", "die", "legal"),
    [
        (3, 5, ["move 3 4", "move 3 8"]),
        (3, 2, ["move 3 1", "move 3 5"]),
        (1, 3, ["move 1 4"]),
        (30, 4, ["move 30 26", "move 30 28"]),
    ],
)
def test_either_gate_turns_a_man_round(field, die, legal):
    assert battle([field], [15], die=die).legal() == legal


def test_ending_where_he_stood_is_no_move():
    match = battle([3], [15], die=4)
    assert match.legal() == ["move 3 7"]
    assert refusal(match, "move 3 3") == "He would end where he stands"


def test_a_shot_fells_an_enemy_exactly_so_far_in_either_direction_and_the_shooter_stays():
    match = battle([10], [7, 12, 13], die=3)
    assert match.legal() == ["shoot 10 13", "shoot 10 7"]
    assert refusal(match, "shoot 10 12") == "The enemy must be exactly 3 away"
    assert refusal(match, "shoot 10 11") == "There is no enemy to shoot there"
    match.play("shoot 10 7")
    assert (fields(match), match.scores) == (([10], [12, 13]), (24, 23))
    assert (match.state.victims[0], [it.field for it in match.state.dead]) == (1, [7])


def test_shots_do_not_turn_at_gates():
    assert battle([2], [3], die=3).legal() == ["move 2 5"]


def test_men_in_the_castle_neither_shoot_nor_fall():
    assert battle([0], [3], die=3).legal() == ["pass"]
    assert battle([3], [0], die=3).legal() == ["move 3 2", "move 3 6"]


def test_a_6_spent_on_a_move_earns_a_second_throw_for_any_man_and_never_a_third():
    match = after(battle([0, 10], [31], die=6), "enter")
    assert match.turn == 0
    assert after(match, "roll 6", "move 10 16").turn == 1


def test_a_shot_ends_the_turn_and_a_passed_6_earns_nothing():
    assert after(battle([10], [16, 30], die=6), "shoot 10 16").turn == 1
    assert after(battle([0], [6], die=6), "pass").turn == 1


def test_a_seat_that_can_act_must():
    assert refusal(battle([10], [30], die=1), "pass") == "You can move or shoot, so you must"


def test_a_man_with_enemies_on_both_sides_changes_sides():
    match = after(battle([8, 12], [11, 30], die=2), "move 8 10")
    assert (fields(match), match.scores) == (([10, 11, 12], [30]), (25, 23))


def test_even_if_he_walked_there_himself_and_his_6_still_earns_a_throw():
    match = after(battle([4, 20], [9, 11], die=6), "move 4 10")
    assert (fields(match), match.turn) == (([20], [9, 10, 11]), 0)


def test_the_movers_prisoners_are_taken_before_he_is_checked():
    assert fields(after(battle([5, 12], [9, 11], die=5), "move 5 10")) == ([10, 11, 12], [9])
    match = after(battle([5, 8, 12], [9, 11, 30], die=5), "move 5 10")
    assert fields(match) == ([8, 9, 10, 11, 12], [30])


def test_entering_takes_prisoners_and_may_be_taken():
    assert fields(after(battle([0, 5], [4, 30], die=3), "enter")) == ([3, 4, 5], [30])
    assert fields(after(battle([0, 9], [2, 4], die=3), "enter")) == ([9], [2, 3, 4])


def test_a_battle_goes_on_while_a_man_is_waiting():
    assert after(battle([10], [12, 0], die=2), "shoot 10 12").state.battle == 1


def test_survivors_and_prisoners_go_home_and_the_loser_begins_the_next_battle():
    match = after(battle([4, 12, 0], [11], die=6), "move 4 10")
    assert (match.scores, forces(match), match.turn) == ((25, 23), [0, 0], 0)
    assert after(match, "roll 5", "roll 1").turn == 1


def test_walking_the_last_man_into_captivity_loses_the_battle_and_the_second_throw():
    match = after(battle([4], [9, 11], die=6), "move 4 10", "roll 1", "roll 5")
    assert (match.scores, forces(match), match.turn) == ((23, 25), [1, 5], 0)


def test_the_winner_buries_its_dead_and_the_losers_lie_until_their_side_wins():
    match = after(battle([10, 11], [13], die=2, turn=1), "shoot 13 11", "roll 3", "shoot 10 13")
    assert [(it.side, it.field) for it in match.state.dead] == [(1, 13)]
    after(match, "roll 1", "roll 1", "roll 6", "enter", "roll 6", "move 26 20", "roll 6", "enter")
    after(match, "roll 6", "move 6 12", "roll 6", "move 20 14", "roll 2", "shoot 14 12")
    assert [(it.side, it.field) for it in match.state.dead] == [(0, 12)]
    assert match.scores == (22, 23)


def quiet_battle(match):
    """One man a side enters, and then steps to and fro. Returns who began."""
    opener, turns = after(match, "roll 1", "roll 1").turn, 0
    while not match.state.mustering:
        match.play("roll 1")
        match.play(min(match.legal(), key=lambda it: it[-2:] not in (" 1", "31")))
        turns += 1
    assert turns == 40
    return opener


def test_40_quiet_turns_leave_a_battle_undecided_and_three_such_draw_equal_armies():
    match = played("knife-fight")
    assert [quiet_battle(match) for _ in range(3)] == [0, 1, 0]
    assert (match.actor, match.winners, match.scores) == (None, (), (24, 24))


def test_a_second_throw_belongs_to_the_same_turn():
    match = after(battle([5], [30], die=6, quiet=39), "move 5 11")
    assert match.state.battle == 1
    assert after(match, "roll 1", "move 11 12").state.battle == 2


def test_a_shot_or_a_prisoner_starts_the_count_again():
    assert after(battle([5], [7, 30], die=2, quiet=39), "shoot 5 7").state.quiet == 0
    match = after(battle([4, 12], [11, 30], die=6, quiet=39), "move 4 10", "roll 1", "move 12 13")
    assert (match.state.battle, match.state.quiet) == (1, 0)


def test_after_a_third_undecided_battle_prisoners_count_and_the_larger_army_wins():
    match = after(battle([8, 12], [11, 30], die=2, undecided=2), "move 8 10")
    for _ in range(10):
        for move in ("move 30 31", "move 12 13", "move 31 30", "move 13 12"):
            after(match, "roll 1", move)
    assert (match.actor, match.winners, match.scores) == (None, (0,), (25, 23))


def test_a_decided_battle_breaks_the_row_of_undecided_ones():
    match = after(battle([5], [7], die=2, undecided=2), "shoot 5 7")
    quiet_battle(match)
    assert match.actor == truhla.CHANCE


def test_a_side_with_no_men_left_loses_the_war():
    match = after(battle([5], [7], die=2, men=1), "shoot 5 7")
    assert (match.actor, match.winners, match.scores) == (None, (0,), (1, 0))


@pytest.mark.parametrize(("own", "cries"), [([8], 1), ([8, 9], 0), ([8, 20], 1)])
def test_knives_are_drawn_when_two_lone_enemies_stand_side_by_side(own, cries):
    match = after(battle(own, [11], die=2), "move 8 10")
    assert sum(isinstance(it, KnivesDrawn) for it in match.view(0).events) == cries


def test_a_surrounded_hero_stays_on_his_side_but_can_be_shot():
    match = after(battle([9, 8], [10, 20], die=3, heroes=True), "move 8 11")
    assert fields(match) == ([9, 11], [10, 20])
    assert fields(after(match, "roll 1", "move 20 21", "roll 1", "shoot 9 10")) == ([9, 11], [21])


def test_only_the_first_two_men_are_heroes():
    match = after(battle([9, 8], [20, 21, 10], die=3, heroes=True), "move 8 11")
    assert fields(match) == ([9, 10, 11], [20, 21])


def test_a_hero_may_walk_in_between_two_enemies():
    assert fields(after(battle([8], [10, 12], die=3, heroes=True), "move 8 11")) == ([11], [10, 12])
