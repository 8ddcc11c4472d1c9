from statistics import fmean

import pytest

import truhla
from benchmark.rows.shots_to_sink import TARGET, shots
from support.playing import played

FLEET = [f"place {it}" for it in ("c4-e4", "a1-a2", "g6-g7", "g1", "a7")]


def choices(level, *squares):
    fired = (f"fire {it}" for it in squares)
    match = played("battleships", *FLEET, *FLEET, *fired, preset="quick")
    return {truhla.choose(match, level, nodes=1, seed=it)[5:] for it in range(30)}


@pytest.mark.parametrize("level", ["medium", "hard", "master"])
def test_a_hit_is_followed_up_beside_it(level):
    assert choices(level, "d4") <= {"c4", "e4", "d3", "d5"}


@pytest.mark.parametrize("level", ["hard", "master"])
def test_two_hits_are_followed_along_their_line(level):
    assert choices(level, "d4", "c4") == {"b4", "e4"}


def test_master_meets_its_target_and_easy_is_far_behind():
    assert fmean(shots("master", it) for it in range(60)) <= TARGET
    assert fmean(shots("easy", it) for it in range(20)) > TARGET + 10
