import pytest

import truhla
from support.battles import battle
from support.playing import bots_play

THINKERS = ["medium", "hard", "master"]


def choice(level, match):
    return truhla.choose(match, level, nodes=600, seed=1)


@pytest.mark.parametrize("level", THINKERS)
def test_it_shoots_when_it_can(level):
    assert choice(level, battle([10, 3], [13, 30], die=3)) == "shoot 10 13"


@pytest.mark.parametrize("level", THINKERS)
def test_it_takes_a_prisoner_and_does_not_become_one(level):
    assert choice(level, battle([8, 12], [11, 30], die=2)) == "move 8 10"
    assert choice(level, battle([8, 1], [9, 11], die=2)) != "move 8 10"


@pytest.mark.parametrize("level", ["easy", *THINKERS])
def test_it_advances(level):
    assert choice(level, battle([8], [28], die=4)) == "move 8 12"


def test_an_expert_is_wary_of_the_enemys_range_but_not_for_ever():
    assert choice("hard", battle([10], [18], die=3)) == "move 10 7"
    assert choice("hard", battle([10], [18], die=3, quiet=20)) == "move 10 13"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_bots_fight_a_war_to_the_last_man(level):
    match = bots_play(truhla.Match("knife-fight", preset="quick", seed=1), [level, level], nodes=30)
    assert 0 in match.scores
