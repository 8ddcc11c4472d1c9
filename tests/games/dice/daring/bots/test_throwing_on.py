import pytest

import truhla
from support.playing import arranged, bots_play, played
from truhla.bots.bot import finish
from truhla.games.dice.daring.bots.bad_three import BadThreeBot
from truhla.games.dice.daring.rules.throwing_on import BadThree, Turn


def choice(match, level):
    return truhla.choose(match, level, nodes=1000, seed=1)


def throws(*faces):
    return [action for face in faces for action in ("again", f"roll {face}")][1:]


def test_alone_master_throws_on_17_in_bad_three_and_banks_19():
    assert choice(played("bad-three", *throws(6, 6, 5), players=1), "master") == "again"
    assert choice(played("bad-three", *throws(6, 6, 6, 1), players=1), "master") == "stop"


def test_with_the_1_as_the_bad_face_it_finds_the_known_play_of_pig():
    class Pig(BadThree):
        def busts(self, total, faces):
            return faces == (1,)

    game = Pig(1, options={"rounds": 1})
    bot = BadThreeBot(game)

    def gain(total):
        worths = finish(bot.worths(game.start()._replace(turn=Turn(total=total, due=False))))
        return worths["again"] - worths["stop"]

    assert gain(19) > 0.1 > gain(20) == pytest.approx(0)
    assert gain(21) < -0.1
    assert gain(0) == pytest.approx(8.1418, abs=1e-4)


def test_master_dares_more_in_bad_three_when_far_behind():
    match = played("bad-three", *throws(6, 6, 6, 4), players=2)
    for scores, wanted in (((0, 0), "stop"), ((0, 70), "again")):
        arranged(match, match.state._replace(scores=scores, round=4))
        assert choice(match, "master") == wanted


@pytest.mark.parametrize("level", ["medium", "hard", "master"])
def test_a_beaten_total_is_never_kept(level):
    assert choice(played("quinze", *throws(6, 6, 2), "stop", *throws(6, 6, 1)), level) == "again"


def test_the_last_to_throw_keeps_a_total_that_wins():
    match = played("blind-eye", *throws(*["1 1 1"] * 3), "roll 1 1 3")
    assert choice(match, "hard") == "stop"


def test_master_wants_more_when_many_are_still_to_throw():
    assert choice(played("blind-eye", "roll 1 3 5", players=2), "master") == "stop"
    assert choice(played("blind-eye", "roll 1 3 5", players=8), "master") == "again"


def test_master_takes_a_tie_only_if_it_wins_the_game():
    eleven = ("roll 2", "roll 4", "roll 5")
    match = played("macao", *eleven, "stop", *eleven)
    for scores, wanted in (((0, 1), "stop"), ((1, 0), "again")):
        arranged(match, match.state._replace(scores=scores, round=3))
        assert choice(match, "master") == wanted


def test_in_the_thousand_master_throws_a_lone_die_for_its_bonus():
    match = played("thousand")
    lone = match.state._replace(phase="decide", dice=1, points=100)
    assert choice(arranged(match, lone), "master") == "stop"
    assert choice(arranged(match, lone._replace(lone_scores=1)), "master") == "again"


@pytest.mark.parametrize("game", ["bad-three", "quinze", "macao", "twenty-one", "blind-eye"])
def test_hard_outscores_easy(game):
    easy, hard = bots_play(
        truhla.Match(game, 2, options={"rounds": 100}, seed=3), ("easy", "hard")
    ).scores
    assert hard > easy
