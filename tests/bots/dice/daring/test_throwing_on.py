import pytest

import truhla
from playing import arranged, bots_play, played


def choice(match, level):
    return truhla.choose(match, level, nodes=1000, seed=1)


def throws(*faces):
    return [action for face in faces for action in ("again", f"roll {face}")][1:]


def test_hard_banks_in_bad_three_from_18():
    assert choice(played("bad-three", *throws(6, 6, 5), players=2), "hard") == "again"
    assert choice(played("bad-three", *throws(6, 6, 6), players=2), "hard") == "stop"


def test_master_dares_more_in_bad_three_when_far_behind():
    match = played("bad-three", *throws(6, 6, 6, 2), players=2)
    arranged(match, match.state._replace(scores=(0, 70), round=4))
    assert (choice(match, "hard"), choice(match, "master")) == ("stop", "again")


@pytest.mark.parametrize("level", ["medium", "hard", "master"])
def test_a_beaten_total_is_never_kept(level):
    assert choice(played("quinze", *throws(6, 6, 2), "stop", *throws(6, 6, 1)), level) == "again"


def test_the_last_to_throw_keeps_a_total_that_wins():
    match = played("blind-eye", *throws(*["1 1 1"] * 3), "roll 1 1 3")
    assert choice(match, "hard") == "stop"


def test_hard_wants_more_when_many_are_still_to_throw():
    assert choice(played("blind-eye", "roll 1 3 5", players=2), "hard") == "stop"
    assert choice(played("blind-eye", "roll 1 3 5", players=8), "hard") == "again"


def test_master_takes_a_tie_only_if_it_wins_the_game():
    eleven = ("roll 2", "roll 4", "roll 5")
    match = played("macao", *eleven, "stop", *eleven)
    for scores, wanted in (((0, 1), "stop"), ((1, 0), "again")):
        arranged(match, match.state._replace(scores=scores, round=3))
        assert choice(match, "master") == wanted


def test_in_the_thousand_hard_throws_a_lone_die_for_its_bonus():
    match = played("thousand")
    lone = match.state._replace(phase="decide", dice=1, points=100)
    assert choice(arranged(match, lone), "hard") == "stop"
    assert choice(arranged(match, lone._replace(lone_scores=1)), "hard") == "again"


@pytest.mark.parametrize("game", ["bad-three", "quinze", "macao", "twenty-one", "blind-eye"])
def test_hard_outscores_easy(game):
    easy, hard = bots_play(
        truhla.Match(game, 2, options={"rounds": 100}, seed=3), ("easy", "hard")
    ).scores
    assert hard > easy
