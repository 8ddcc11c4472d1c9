import pytest

import truhla
from benchmark.playing import Allowance
from benchmark.rows.endings import converts
from support.diagrams import placed
from support.playing import bots_play, played
from truhla.bots.bot import LEVELS
from truhla.games.board.draughts.rules.draughts import Draughts


def choice(match, level="master", nodes=1500):
    return truhla.choose(match, level, nodes=nodes, seed=1)


@pytest.mark.parametrize("preset", Draughts.presets)
@pytest.mark.parametrize("seat", [0, 1])
def test_master_beats_random_play_with_little_thought(preset, seat):
    levels = ["random", "random"]
    levels[seat] = "master"
    assert bots_play(played("draughts", preset=preset), levels, nodes=400).winners == (seat,)


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "medium"), ("medium", "master")])
def test_a_level_beats_a_lower_one(weaker, stronger):
    match = bots_play(played("draughts", preset="czech"), [weaker, stronger], nodes=2500)
    assert match.winners == (1,)


def test_it_gives_one_man_to_take_two():
    assert choice(placed("e3 d2 c1", "c5 g5 a7", preset="czech")) == "e3-d4"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_it_huffs_a_king(level):
    assert choice(placed("Kc1 g1", "f4 h8", "c1-a3"), level) == "huff a3"


def test_when_ahead_it_moves_a_man_rather_than_let_the_draw_come():
    match = placed("Ka1 Kc1 h2", "Ka5", preset="czech", quiet=49)
    assert choice(match) == "h2-g3"


def test_when_behind_it_takes_the_draw():
    match = placed("Ka5 h2", "Kh8 Kf8 Kh6", preset="czech", quiet=49)
    assert choice(match).startswith("a5")


def test_short_kings_cross_the_board_to_finish_the_game():
    match = placed("Ka1 Kc1 Ke1", "Kh8", preset="american")
    assert bots_play(match, ["master", "easy"], nodes=1500).winners == (0,)


@pytest.mark.parametrize(
    "game", ["giveaway", "italian-draughts", "english-draughts", "french-draughts"]
)
@pytest.mark.parametrize("seat", [0, 1])
def test_hard_beats_random_play_in_each_variant(game, seat):
    levels = ["random", "hard"] if seat else ["hard", "random"]
    assert bots_play(played(game), levels, nodes=600).winners == (seat,)


def test_in_giveaway_it_feeds_its_last_two_men_to_one_capture():
    assert choice(placed("b6 c5", "b8 f8", game="giveaway")) == "b6-c7"


@pytest.mark.parametrize("seed", range(3))
def test_three_short_kings_catch_one_that_defends_itself(seed):
    assert converts("draughts", seed, Allowance(nodes=2000))
