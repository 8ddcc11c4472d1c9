from functools import partial

import pytest

from support.diagrams import standing
from support.playing import played, refusal
from truhla.games.board.common.rules.pieces import End
from truhla.games.board.common.rules.squares import named

pond = partial(standing, "toads-and-frogs")


def test_three_and_three_face_each_other_on_the_d_file():
    match = played("toads-and-frogs")
    assert match.state.sides == (named("d8 d7 d6"), named("d3 d2 d1"))
    assert (match.actor, match.legal()) == (0, ["d6-d5"])


def test_a_piece_hops_forward_over_one_enemy():
    match = pond("d8 d7 d4", "d3 d2 d1", turn=1)
    assert match.legal() == ["d3-d5"]
    match.play("d3-d5")
    assert match.scores == (2, 2)


def test_a_piece_with_no_forward_move_may_go_back_even_if_another_can_go_on():
    assert pond("d8 d7 d4", "d3 d2 d1").legal() == ["d4-d5", "d7-d6"]


def test_it_may_go_back_from_a_target_square_and_hop_back_over_one_enemy():
    assert "d1-d3" in pond("d1 d8 d7", "d2 d4 d5").legal()
    assert pond("d1 d2 d8", "d3 d4 d5").legal() == ["d8-d7"]


def test_a_seat_with_no_move_at_all_passes():
    match = pond("d8 d7 d6", "d5 d4 d1")
    assert match.legal() == ["pass"]
    match.play("pass")
    assert (match.actor, match.state.turns) == (1, 1)


def test_the_first_on_the_other_s_squares_wins_even_with_the_last_move():
    assert pond("d1 d2 d4", "d8 d7 d5", "d4-d3").state.result == (End.GOAL, (0,))
    last = pond("d1 d2 d4", "d8 d7 d5", "d5-d6", turn=1, counts={"turns": 39})
    assert last.state.result == (End.GOAL, (1,))


def test_repetition_is_no_draw():
    match = pond("d8 d7 d5", "d4 d3 d2", turn=1)
    seen = []
    while match.actor is not None:
        seen.append(match.state[:2])
        match.play(max(match.legal()) if match.actor else min(match.legal()))
    assert max(map(seen.count, seen)) > 3


@pytest.mark.parametrize(
    ("white", "scores", "winners"),
    [("d8 d7 d6", (0, 1), (1,)), ("d8 d7 d5", (1, 1), ()), ("d8 d6 d5", (2, 1), (0,))],
)
def test_after_20_moves_each_whoever_has_advanced_farther_wins(white, scores, winners):
    assert pond(white, "d3 d2 d1", "d3-d4", turn=1, counts={"turns": 37}).actor == 0
    match = pond(white, "d3 d2 d1", "d3-d4", turn=1, counts={"turns": 39})
    assert (match.actor, match.scores, match.winners) == (None, scores, winners)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("d5-e5", "Keep to the lily pads"),
        ("d8-d6", "You cannot hop over one of your own"),
        ("d7-d4", "Go to the next pad, or hop over one opponent"),
        ("d5-d6", "This one can go forward, so it may not go back"),
    ],
)
def test_a_wrong_move_is_told_why(action, reason):
    match = pond("d8 d7 d5", "d3 d2 d1")
    assert refusal(match, action) == reason
