import pytest

import truhla
from diagrams import milling
from playing import bots_play, played
from truhla.bots.bot import LEVELS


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
