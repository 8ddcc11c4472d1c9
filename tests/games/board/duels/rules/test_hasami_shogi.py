from functools import partial

import pytest

from support.diagrams import moves_from, standing
from support.playing import played, refusal
from truhla.games.board.common.rules.pieces import End
from truhla.games.board.common.rules.squares import named

RESERVE = " a8 b8 c8 h8"
"""Keeps Black from having lost five."""


def hasami(white, black, *actions, **rules):
    return standing("hasami-shogi", white, black + RESERVE, *actions, **rules)


japanese = partial(hasami, capture="two")


def test_eight_each_stand_on_the_home_ranks():
    match = played("hasami-shogi")
    assert match.state.sides == (named("a1 b1 c1 d1 e1 f1 g1 h1"), named("a8 b8 c8 d8 e8 f8 g8 h8"))
    assert (len(match.legal()), match.game.options) == (48, {"capture": "four", "row": 4})


def test_a_piece_slides_any_distance_along_a_rank_or_file():
    assert moves_from(hasami("b2 b5", "e2"), "b2") == [
        "b2-a2",
        "b2-b1",
        "b2-b3",
        "b2-b4",
        "b2-c2",
        "b2-d2",
    ]


def test_it_hops_over_one_adjacent_enemy_without_capturing_and_never_chains():
    match = hasami("a1", "a2 a4 b1 c1")
    assert match.legal() == ["a1-a3"]
    match.play("a1-a3")
    assert match.scores == (1, 8)


def test_an_enemy_closed_in_on_four_sides_is_removed():
    assert hasami("c4 e4 d5 d1", "d4", "d1-d3").state.sides[1] == named(RESERVE)
    assert hasami("c4 e4 d1", "d4", "d1-d3").scores == (3, 5)
    assert hasami("c4 e4 d1", "d4 d5", "d1-d3").scores == (3, 6)


def test_several_go_at_once_and_a_hop_can_close_them_in():
    assert hasami("b4 c3 c5 f4 e3 e5 d2", "c4 e4 d3", "d2-d4").state.sides[1] == named(
        "d3" + RESERVE
    )


def test_the_edge_is_not_a_side():
    assert hasami("a3 a5 b1", "a4", "b1-b4").scores == (3, 5)


def test_moving_into_an_enclosure_is_safe_and_stays_so():
    match = hasami("c4 e4 d5 d3 h1", "d2", "d2-d4", "h1-h2", turn=1)
    assert match.scores == (5, 5)


def test_the_japanese_capture_takes_an_unbroken_line_closed_at_both_ends():
    assert japanese("a4 d1", "b4 c4", "d1-d4").scores == (2, 4)
    assert japanese("a4 e1", "b4 d4", "e1-e4").scores == (2, 6)
    assert japanese("c1", "a4 b4", "c1-c4").scores == (1, 6)
    assert japanese("b4 d6 d1", "c4 d5", "d1-d4").scores == (3, 4)


def test_moving_between_two_is_safe_there_too():
    assert japanese("d1", "c4 e4", "d1-d4").scores == (1, 6)


@pytest.mark.parametrize("three", ["a4 b4 c4", "d5 d6 d7", "b2 c3 e5", "c5 e3 f2", "b4 c4 e4 f4"])
def test_four_adjacent_pieces_in_a_rank_file_or_diagonal_win(three):
    assert hasami(f"{three} d1", "", "d1-d4").state.result == (End.GOAL, (0,))


def test_none_may_be_on_the_own_home_rank_but_the_enemy_s_counts():
    assert hasami("d1 d2 d3 a4", "", "a4-d4").actor == 1
    assert hasami("d8 d7 d6 a5", "", "a5-d5").winners == (0,)


def test_a_row_does_not_run_round_the_edge():
    assert hasami("g3 h3 a4 b1", "", "b1-b4").actor == 1


@pytest.mark.parametrize("rules", [{"row": 5}, {"preset": "five"}])
def test_a_row_of_five_may_be_asked_for(rules):
    assert hasami("b5 c5 e5 d4", "", "d4-d5", **rules).actor == 1
    assert hasami("b5 c5 e5 f5 d4", "", "d4-d5", **rules).winners == (0,)


def test_taking_the_fifth_piece_wins():
    match = standing("hasami-shogi", "c4 e4 d5 d1", "d4 a8 b8 c8", "d1-d3")
    assert match.state.result == (End.CAPTURES, (0,))


def test_no_move_loses():
    match = standing("hasami-shogi", "c1 d1 c2 d2 a3 a4 b3 h4", "a1 b1 a2 b2", "h4-b4", row=5)
    assert match.state.result == (End.NO_MOVE, (0,))


def test_100_moves_each_are_a_draw_unless_the_last_one_wins():
    assert hasami("a1 b1 c1 d1", "", "a1-a2", counts={"turns": 198}).actor == 1
    last = {"turn": 1, "counts": {"turns": 199}}
    assert hasami("a1 b1 c1 d1", "", "a8-a7", **last).state.result == (End.LIMIT, ())
    assert hasami("a1 b1 c1 d1", "b5 c5 d5", "a8-a5", **last).winners == (1,)


def test_the_third_occurrence_of_a_position_is_a_draw():
    match = played("hasami-shogi", *("a1-a2", "h8-h7", "a2-a1", "h7-h8") * 2)
    assert match.state.result == (End.REPETITION, ())


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("d4-e5", "Slide straight along a row or a column"),
        ("d4-a4", "Your own piece is in the way"),
        ("d4-d7", "You may hop only over a piece next to yours, and land just behind it"),
        ("d4-d6-f6", "One slide or one hop is the whole move"),
    ],
)
def test_a_wrong_move_is_told_why(action, reason):
    assert refusal(hasami("d4 c4", "d5 e6"), action) == reason
