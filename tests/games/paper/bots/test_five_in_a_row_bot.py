import pytest

import truhla
from benchmark.playing import Allowance
from benchmark.rows.chains_of_fours import position, verdict
from benchmark.rows.lines_against_hard import NODES
from support.playing import bots_play, played
from truhla.bots.bot import LEVELS, Effort
from truhla.match import think

ALLOWANCE = Allowance(nodes=NODES)
CASES = [(6, "wins", 8), (4, "wins", 7), (2, "wins", 5), (55, "defences", 8), (29, "defences", 3)]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win(level):
    match = played("five-in-a-row", "a1", "h8", "b1", "h9", "c1", "h10", "d1", "h11")
    assert truhla.choose(match, level, nodes=1, seed=1) == "e1"


def test_easy_sometimes_overlooks_a_four_and_the_others_never():
    match = played("five-in-a-row", "a1", "h8", "b1", "h9", "c1", "k3", "d1")
    blocks = {
        level: sum(truhla.choose(match, level, nodes=50, seed=it) == "e1" for it in range(20))
        for level in LEVELS
    }
    assert 5 < blocks.pop("easy") < 18
    assert set(blocks.values()) == {20}


@pytest.mark.parametrize(("seed", "kind", "fours"), CASES)
def test_master_finds_a_chain_and_stops_one_as_the_prover_does(seed, kind, fours):
    assert verdict(position(seed), ALLOWANCE) == (kind, fours, True)


def test_master_never_loses_three_in_a_row():
    def explore(match, seat):
        if match.actor is None:
            assert match.winners != (1 - seat,), match.history
            return
        mine = match.actor == seat
        for action in (
            [truhla.choose(match, "master", nodes=3000, seed=1)] if mine else match.legal()
        ):
            match.play(action)
            explore(match, seat)
            match.undo()

    for seat in (0, 1):
        explore(played("five-in-a-row", preset="three"), seat)


@pytest.mark.parametrize(
    ("higher", "lower", "games"),
    [("medium", "easy", 12), ("hard", "medium", 12), ("master", "hard", 8)],
)
def test_each_level_beats_the_one_below_in_three_games_of_four(higher, lower, games):
    won = 0
    for seed in range(games):
        levels = (lower, higher) if seed % 2 else (higher, lower)
        won += bots_play(played("five-in-a-row"), levels, seed, 1000).winners == (seed % 2,)
    assert won >= 0.75 * games


def test_master_pauses_often_and_stops_when_its_effort_is_spent():
    match, effort, counts = (
        played("five-in-a-row", "h8", "h9", "i9"),
        Effort("master", nodes=3000),
        [0],
    )
    counts += [effort.nodes for _ in think(match, effort)]
    assert max(map(int.__sub__, counts[1:], counts)) < 50
    assert 3000 <= effort.nodes < 3050
