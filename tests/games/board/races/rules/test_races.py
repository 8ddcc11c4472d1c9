from functools import partial

import pytest

from support.diagrams import moves_from, standing
from support.playing import played, refusal
from truhla.games.board.common.rules.pieces import End
from truhla.games.board.common.rules.squares import named

RACES = ("pyramid-draughts", "robber-draughts", "corner-draughts")
pyramid, robber, corner = (partial(standing, game) for game in RACES)

TOP_PYRAMID, BOTTOM_PYRAMID = "b8 d8 f8 h8 c7 e7 g7 d6 f6 e5", "a1 c1 e1 g1 b2 d2 f2 c3 e3 d4"
LOW_DEN, HIGH_DEN = "a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3", "b6 d6 f6 h6 a7 c7 e7 g7 b8 d8 f8 h8"
LOW_CORNER, HIGH_CORNER = "a1 a3 b2 c1 a5 b4 c3 d2 e1", "h8 h6 g7 f8 h4 g5 f6 e7 d8"


def ending(match):
    return match.state.result.end, match.winners


@pytest.mark.parametrize(
    ("game", "white", "black"),
    [
        ("pyramid-draughts", TOP_PYRAMID, BOTTOM_PYRAMID),
        ("robber-draughts", LOW_DEN, HIGH_DEN),
        ("corner-draughts", LOW_CORNER, HIGH_CORNER),
    ],
)
def test_the_pieces_start_at_home_and_white_begins(game, white, black):
    match = played(game)
    assert (match.state.sides, match.actor, match.scores) == (
        (named(white), named(black)),
        0,
        (0, 0),
    )


@pytest.mark.parametrize("race", [pyramid, robber])
def test_a_step_goes_in_any_of_four_directions(race):
    assert race("d4", "h8").legal() == ["d4-c3", "d4-c5", "d4-e3", "d4-e5"]


def test_pyramid_a_chain_hops_over_either_colour_may_stop_anywhere_and_takes_nothing():
    match = pyramid("d8 e7", "e5")
    assert moves_from(match, "d8") == ["d8-c7", "d8-f6", "d8-f6-d4"]
    match.play("d8-f6-d4")
    assert (match.state.sides, match.scores) == ((named("d4 e7"), named("e5")), (1, 1))


def test_pyramid_only_single_pieces_are_hopped():
    assert pyramid("a1", "b2 c3").legal() == ["pass"]


def test_each_route_is_an_action_and_no_square_is_visited_twice_not_even_the_start():
    assert robber("e1", "d2 d4 f4 f2").legal() == [
        "e1-c3",
        "e1-c3-e5",
        "e1-c3-e5-g3",
        "e1-g3",
        "e1-g3-e5",
        "e1-g3-e5-c3",
    ]


def test_robber_hops_only_over_enemies_and_may_zigzag():
    assert moves_from(robber("d4 c5", "e5 e7"), "d4") == ["d4-c3", "d4-e3", "d4-f6", "d4-f6-d8"]


def test_robber_has_no_kings():
    assert robber("c7", "h2", "c7-d8", "h2-g1").legal() == ["d8-c7", "d8-e7"]


def test_robber_forward_only_bars_steps_and_hops_back():
    match = robber("d4", "c3 e5 g5", forward_only=True)
    assert match.legal() == ["d4-c5", "d4-f6"]
    assert refusal(match, "d4-b2") == "In this game pieces go only forward"
    assert robber("a1", "d4", turn=1, forward_only=True).legal() == ["d4-c3", "d4-e3"]


def test_corner_pieces_step_forward_and_sideways_on_either_colour():
    assert corner("d4", "h8").legal() == ["d4-c5", "d4-d5", "d4-e3", "d4-e4", "d4-e5"]
    assert corner("a1", "d4", turn=1).legal() == ["d4-c3", "d4-c4", "d4-c5", "d4-d3", "d4-e3"]


def test_corner_hops_use_all_five_directions_and_no_other():
    match = corner("d4", "c3 c4 c5 d3 d5 e3 e4 e5")
    single = [action for action in match.legal() if len(action) == len("d4-d6")]
    assert single == ["d4-b6", "d4-d6", "d4-f2", "d4-f4", "d4-f6"]


def test_corner_chains_hops_over_enemies_only():
    assert moves_from(corner("a1 b1 b2", "a2 b3"), "a1") == ["a1-a3", "a1-a3-c3"]


@pytest.mark.parametrize(
    ("pieces", "possible"),
    [("h8 h6 g7 f8", True), ("h8 g8", False), ("h8 h6 g7 f8 f7", False), ("g8 e8 f7 g6", True)],
)
def test_corner_too_many_pieces_too_deep_can_never_fill_the_nine(pieces, possible):
    assert played("corner-draughts").game.can_fill(named(pieces), 0) == possible


def test_corner_black_can_go_too_deep_too_and_such_a_move_is_legal():
    match = corner("e4", "a1 b2", "b2-b1", turn=1)
    assert not match.game.can_fill(match.state.sides[1], 1)


@pytest.mark.parametrize(
    ("race", "white", "black", "move"),
    [
        (pyramid, BOTTOM_PYRAMID.replace("d4", "c5"), "h4", "c5-d4"),
        (robber, HIGH_DEN.replace("b6", "a5"), "h4", "a5-b6"),
        (corner, HIGH_CORNER.replace("d8", "d7"), "a8", "d7-d8"),
    ],
)
def test_the_first_to_fill_the_other_s_squares_wins(race, white, black, move):
    assert ending(race(white, black, move)) == (End.GOAL, (0,))


@pytest.mark.parametrize(("race", "walls"), [(pyramid, "b2 c3"), (corner, "a2 a3 b1 c1 b2 c3")])
def test_a_seat_with_no_move_passes(race, walls):
    match = race("a1", walls, "pass")
    assert (match.actor, match.state.turns) == (1, 1)


def test_robber_leaving_no_move_wins_but_a_hop_is_a_move():
    assert ending(robber("g7 e5", "h8", "e5-f6")) == (End.NO_MOVE, (0,))
    assert robber("g7 e5", "h8", "e5-d6").legal() == ["h8-f6"]


def late(white, black, *actions, turns):
    return robber(white, black, *actions, turn=turns % 2, counts={"turns": turns})


def test_after_black_s_60th_move_the_seat_with_more_at_home_loses():
    assert late("a1 c1", "h8 d4", "d4-c5", turns=117).actor == 0
    assert ending(late("a1 c1", "h8 d4", "d4-c5", turns=119)) == (End.SQUATTING, (1,))
    assert ending(late("b4 f4", "h8 d4", "d4-c5", turns=119)) == (End.SQUATTING, (0,))


def test_equal_numbers_at_home_draw_and_with_none_the_race_goes_on():
    assert ending(late("a1 f4", "h8 d4", "d4-c5", turns=119)) == (End.SQUATTING, ())
    assert late("b4 f4", "h4 d4", "d4-c5", turns=119).actor == 0


def test_a_piece_that_comes_back_counts_after_black_s_next_move():
    match = late("b4", "h4", "b4-a3", turns=140)
    assert match.actor == 1
    match.play("h4-g5")
    assert ending(match) == (End.SQUATTING, (1,))


def test_a_piece_that_is_shut_in_counts():
    match = pyramid("h8", "g7 f6 h4", "h4-g5", turn=1, counts={"turns": 119})
    assert ending(match) == (End.SQUATTING, (1,))


def test_a_filled_target_comes_before_squatting_and_squatting_before_having_no_move():
    black = LOW_DEN.replace("a3", "b4")
    assert ending(late("h4", black, "b4-a3", turns=119)) == (End.GOAL, (1,))
    assert ending(late("a1", "b2 d4 h8 f8", "d4-c3", turns=119)) == (End.SQUATTING, (0,))


def test_after_150_moves_each_more_pieces_on_the_target_win():
    assert late("b8 d8", "a1 d4", "b8-a7", turns=298).actor == 1
    assert ending(late("b8 d8", "a1 d4", "d4-c5", turns=299)) == (End.LIMIT, (0,))
    assert ending(late("b8 d8", "a1 d4", "d4-e3", turns=299)) == (End.LIMIT, ())


def test_having_no_move_comes_before_that_limit():
    match = robber("b8 d8", "c3 d4", "d4-e3", turn=1, counts={"turns": 299}, forward_only=True)
    assert ending(match) == (End.NO_MOVE, (1,))


def test_repetition_is_no_draw():
    assert robber("b4", "h4", *("b4-c5", "h4-g5", "c5-b4", "g5-h4") * 4).actor == 0


@pytest.mark.parametrize(
    ("race", "action", "reason"),
    [
        (robber, "pass", "You may pass only when you have no move"),
        (robber, "e5-f4", "That one is your opponent’s"),
        (robber, "h2-g3", "Nothing stands there"),
        (robber, "d4", "Choose where to go"),
        (robber, "a1", "There is no move from there"),
        (robber, "d4xf6", "That move is written d4-f6"),
        (robber, "d4-e5", "That place is taken"),
        (robber, "d4-f6-d4", "A move cannot come to the same square twice"),
        (robber, "d4-d5", "Move diagonally, along the dark squares"),
        (robber, "d4-f2", "Go one square, or hop over a piece right next to yours"),
        (robber, "d4-b6", "You may hop only over your opponent’s pieces"),
        (robber, "d4-f6-g7", "A step is a whole move: only hops can be chained"),
        (corner, "d4-d3", "Go forward or sideways, never back"),
        (corner, "d4-f5", "Go one square, or hop over a piece right next to yours"),
    ],
)
def test_a_wrong_move_is_told_why(race, action, reason):
    assert refusal(race("d4 c5 a1 b2", "e5"), action) == reason
