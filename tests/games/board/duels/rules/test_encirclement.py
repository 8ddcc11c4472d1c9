from functools import partial

import pytest

from support.diagrams import standing
from support.playing import played, refusal
from truhla.games.board.common.rules.pieces import End, Moved
from truhla.games.board.common.rules.squares import named, route_of

battle = partial(standing, "encirclement")


def test_it_is_set_up_as_draughts():
    draughts = played("draughts").state
    assert played("encirclement").state.sides == (draughts.pieces(0), draughts.pieces(1))


def test_a_piece_steps_in_four_directions_and_never_jumps():
    assert battle("d4", "e5").legal() == ["d4-c3", "d4-c5", "d4-e3"]


def test_a_piece_with_no_empty_diagonal_neighbour_is_removed():
    match = battle("c3 e3 c5 f6", "d4 h8", "f6-e5")
    assert match.step(0).events == (Moved(0, route_of("f6-e5"), route_of("d4")),)
    assert match.scores == (4, 1)


def test_a_whole_group_goes_and_the_edge_is_a_wall():
    assert battle("d6 c5 a5", "a7 b6 b8 h6", "d6-c7").state.sides[1] == named("h6")


def test_a_hemmed_in_piece_lives_while_it_is_joined_to_one_that_can_move():
    assert battle("c3 e3 b4", "d4 e5", "b4-c5").scores == (3, 2)


def test_several_groups_go_at_once():
    assert battle("d2 a3 c3 f2", "a1 c1 h8", "a3-b2").state.sides[1] == named("h8")


def test_taking_the_last_piece_wins():
    match = battle("f6", "h8", "f6-g7", counts={"quiet": 79})
    assert match.state.result == (End.CAPTURES, (0,))


@pytest.mark.parametrize(("black", "winners"), [("h8", (0,)), ("h8 f8", ()), ("h8 f8 d8", (1,))])
def test_after_40_moves_each_without_a_removal_more_pieces_win(black, winners):
    assert battle("a1 c1", black, "a1-b2", counts={"quiet": 78}).actor == 1
    match = battle("a1 c1", black, "a1-b2", counts={"quiet": 79})
    assert (match.actor, match.winners) == (None, winners)


def test_a_removal_starts_that_count_again():
    match = battle("f6", "h8 b8", "f6-g7", counts={"quiet": 79})
    assert (match.actor, match.state.quiet) == (1, 0)


def test_the_third_occurrence_of_a_position_is_a_draw_the_opening_included():
    there_and_back = ("a3-b4", "h6-g5", "b4-a3", "g5-h6")
    assert played("encirclement", *there_and_back, *there_and_back[:3]).actor == 1
    assert played("encirclement", *there_and_back * 2).state.result == (End.REPETITION, ())


def test_a_wrong_move_is_told_why():
    match = battle("d4", "e5")
    assert refusal(match, "d4-d5") == "Move diagonally, along the dark squares"
    assert refusal(match, "d4-f6") == "Go only one square: there is no jumping in this game"
