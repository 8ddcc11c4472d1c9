import pytest

import truhla
from support.diagrams import standing
from support.playing import bots_play, played
from truhla.bots.bot import LEVELS
from truhla.games.board.common.rules.pieces import End

every_race = pytest.mark.parametrize(
    "game", ["pyramid-draughts", "robber-draughts", "corner-draughts"]
)


@every_race
@pytest.mark.parametrize("levels", [("easy", "easy"), ("medium", "hard")])
def test_racers_leave_home_and_finish(game, levels):
    assert bots_play(played(game), levels, nodes=150).state.result.end is End.GOAL


@every_race
def test_hard_beats_random_play(game):
    assert bots_play(played(game), ["random", "hard"], nodes=50).winners == (1,)


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_goes_too_deep_into_the_corner(level):
    match = standing("corner-draughts", "h8 g7 f8 h6 e7 g5 f6 d8 f2", "a1 a3 b2 c1 a5 b4 c3 a8 b8")
    for seed in range(5):
        match.play(truhla.choose(match, level, nodes=100, seed=seed))
        assert match.game.can_fill(match.state.sides[0], 0)
        match.undo()


def test_a_racer_that_sees_itself_beaten_still_keeps_its_corner_fillable():
    match = standing("corner-draughts", "h8 g7 f8 h6 e7 g5 f6 d8 f2", "a1 a3 b2 c1 a5 b4 c3 d2 e2")
    for seed in range(12):
        match.play(truhla.choose(match, "hard", nodes=400, seed=seed))
        assert match.game.can_fill(match.state.sides[0], 0)
        match.undo()
