import pytest

import truhla
from support.playing import arranged, played


def choice(level, own, enemy, die):
    match = played("ludo", preset="classic", pawns=2)
    arranged(match, match.state._replace(pawns=(own, enemy), tries=1, die=die))
    return truhla.choose(match, level, nodes=2000, seed=1)


@pytest.mark.parametrize("level", ["medium", "hard", "master"])
def test_it_captures_a_pawn_that_has_come_far(level):
    assert choice(level, (12, 25), (35, -1), die=3) == "move 12"


@pytest.mark.parametrize("level", ["hard", "master"])
def test_it_does_not_stop_on_an_enemy_start_field(level):
    assert choice(level, (17, 5), (-1, -1), die=3) == "move 5"


@pytest.mark.parametrize("level", ["hard", "master"])
def test_it_takes_a_hunted_pawn_into_the_goal(level):
    assert choice(level, (38, 8), (15, 43), die=4) == "move 38"
