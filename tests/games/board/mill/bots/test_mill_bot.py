import pytest

import truhla
from benchmark.playing import Allowance
from benchmark.rows.endings import converts
from support.diagrams import milling
from support.playing import bots_play, played, random_steps
from truhla.bots.bot import LEVELS
from truhla.core.events import ignore
from truhla.games.board.mill.bots.mill import MillTree


@pytest.mark.parametrize("seat", [0, 1])
def test_hard_beats_random_play(seat):
    levels = ["random", "hard"] if seat else ["hard", "random"]
    assert bots_play(played("mill"), levels).winners == (seat,)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_it_blocks_a_mill(level):
    assert truhla.choose(played("mill", "a1", "f4", "d1"), level, nodes=1500, seed=1) == "g1"


def test_it_takes_the_man_that_would_close_a_mill():
    match = milling("a1 g1 d2 c4", "a7 d7 g4 e3 b2", "d2-d1")
    assert truhla.choose(match, "hard", nodes=1500, seed=1) in ("xa7", "xd7", "xg4")


@pytest.mark.parametrize("rules", [{}, {"preset": "standard"}, {"flying": False}])
def test_the_bot_s_own_tree_follows_the_rules(rules):
    for seed in range(4):
        for match in random_steps(played("mill", **rules), seed):
            game, tree = match.game, MillTree(match.game, match.state)
            moves = {tree.action(move): move for move in tree.moves(tree.root)}
            assert sorted(moves) == match.legal()
            for action, move in moves.items():
                after = game.play(match.state, action, ignore)
                assert tree.after(tree.root, move) == MillTree(game, after).root


def test_easy_often_overlooks_a_mill_but_mostly_closes_its_own():
    def choices(match):
        return [truhla.choose(match, "easy", nodes=100, seed=seed) for seed in range(40)]

    assert 2 <= choices(played("mill", "a1", "f4", "d1")).count("g1") <= 20
    assert choices(played("mill", "a1", "f4", "d1", "c5")).count("g1") >= 25


@pytest.mark.parametrize("seed", range(2))
def test_master_wins_with_seven_men_against_four(seed):
    assert converts("mill", seed, Allowance(nodes=2000))
