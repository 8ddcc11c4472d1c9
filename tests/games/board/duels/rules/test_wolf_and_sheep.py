from functools import partial

from support.diagrams import standing
from support.playing import played, refusal
from truhla.games.board.common.rules.pieces import End
from truhla.games.board.common.rules.squares import named

meadow = partial(standing, "wolf-and-sheep")


def test_the_wolf_is_seat_0_and_moves_first():
    match = played("wolf-and-sheep")
    assert match.state.sides == (named("h8"), named("a1 c1 e1 g1"))
    assert (match.actor, match.legal(), match.scores) == (0, ["h8-g7"], (0, 0))


def test_the_wolf_steps_any_way_and_does_not_jump():
    match = meadow("d4", "c3 a1")
    assert match.legal() == ["d4-c5", "d4-e3", "d4-e5"]
    assert refusal(match, "d4-b2") == "Go only one square: there is no jumping in this game"
    assert refusal(match, "d4-d5") == "Move diagonally, along the dark squares"


def test_the_sheep_step_only_forward():
    match = meadow("h8", "d4", turn=1)
    assert match.legal() == ["d4-c5", "d4-e5"]
    assert refusal(match, "d4-c3") == "Sheep go only forward"


def test_the_sheep_win_when_the_wolf_cannot_move():
    match = meadow("h8", "f6 a1", "f6-g7", turn=1)
    assert (match.state.result, match.scores) == ((End.NO_MOVE, (1,)), (0, 1))


def test_the_wolf_wins_level_with_the_rearmost_sheep():
    assert meadow("e5", "a3 c5 f4 h4", "e5-d4").actor == 1
    match = meadow("e5", "b4 d4 f4 h4", "d4-c5", "e5-d4", turn=1)
    assert (match.state.result, match.scores) == ((End.GOAL, (0,)), (1, 0))


def test_the_breakthrough_is_tested_after_the_sheep_s_move_too():
    assert meadow("d4", "a3 c5 f4 h4", "a3-b4", turn=1).winners == (0,)


def test_the_sheep_lose_for_having_no_move_only_on_their_turn():
    assert meadow("b8", "b6", "b6-a7", turn=1).legal() == ["b8-c7"]
    assert meadow("f8", "h6", "f8-g7").state.result == (End.NO_MOVE, (0,))
