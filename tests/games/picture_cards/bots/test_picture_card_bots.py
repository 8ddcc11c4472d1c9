import pytest

import truhla
from support.playing import bots_play, played


def test_a_master_takes_a_pair_that_has_been_shown_and_else_turns_something_new():
    match = played("pairs", "shuffle cat dog owl cat dog owl", "turn 1", "turn 2", pairs=3)
    assert {truhla.choose(match, "master", seed=it) for it in range(40)} == {
        f"turn {it}" for it in (3, 4, 5, 6)
    }
    match.play("turn 5")
    assert {truhla.choose(match, "master", seed=it) for it in range(10)} == {"turn 2"}


def test_each_level_needs_fewer_turns_alone_than_the_one_below():
    turns = [
        sum(bots_play(truhla.Match("pairs", seed=it), [level]).state.turns for it in range(8))
        for level in ("easy", "medium", "hard", "master")
    ]
    assert turns == sorted(set(turns), reverse=True)


@pytest.mark.parametrize("level", ["medium", "master"])
def test_listening_to_the_questions_wins_more_quartets(level):
    sets = [
        bots_play(truhla.Match("quartets", 3, seed=it), ["easy", "easy", level], it).scores
        for it in range(15)
    ]
    first, second, listener = map(sum, zip(*sets, strict=True))
    assert listener > max(first, second)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_six_forgetful_robots_do_not_pass_cards_to_and_fro_for_ever(level):
    games = [bots_play(truhla.Match("quartets", 6, seed=it), [level] * 6, it) for it in range(5)]
    assert sum(it.state.questions for it in games) < 5 * 250
