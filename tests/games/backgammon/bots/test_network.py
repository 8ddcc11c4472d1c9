import pytest

import truhla
from support.playing import played
from support.tables_positions import standing, whole
from truhla.bots.bot import LEVELS, finish
from truhla.games.backgammon.bots.features import Features, extra_inputs
from truhla.games.backgammon.bots.network import Network
from truhla.games.backgammon.rules.board import BAR
from truhla.games.backgammon.rules.puff import Phase

CLOSED_HOME = {6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2}


@pytest.fixture(scope="module")
def network():
    network = Network()
    finish(network.load())
    return network


def after_master(match):
    seat = match.actor
    while match.actor == seat:
        match.play(truhla.choose(match, "master", nodes=5000, seed=1))
    return match.state.sides


@pytest.mark.parametrize(
    ("throw", "book_move"),
    [
        ("roll 2 4", ["8/4", "6/4"]),
        ("roll 3 5", ["8/3", "6/3"]),
        ("roll 5 6", ["24/18", "18/13"]),
    ],
)
def test_master_plays_the_well_known_openings(throw, book_move):
    by_the_book = played("backgammon", throw, *book_move, preset="modern")
    assert after_master(played("backgammon", throw, preset="modern")) == by_the_book.state.sides


def test_master_bears_off_two_men_when_it_can():
    match = standing("backgammon", {6: 2, 5: 2, 2: 2}, {4: 6}, "roll 2 5", preset="modern")
    assert after_master(match)[0] == whole({6: 2, 5: 1, 2: 1})


def test_each_level_gives_away_less_than_the_one_below(network):
    """Results would take hundreds of games to show that, so the same throws are compared."""
    chances = dict.fromkeys(LEVELS, 0.0)
    for seed in range(2):
        match = truhla.Match("backgammon", preset="modern", seed=seed)
        for _ in range(20):
            match.throw()
            seat = match.actor
            for level in LEVELS:
                tried = match.copy()
                while tried.actor == seat:
                    tried.play(truhla.choose(tried, level, nodes=300, seed=1))
                sides = tried.state.sides
                chances[level] += network.chances((sides[seat], sides[1 - seat])).win
            match = tried
    assert chances["easy"] < chances["medium"] < chances["hard"] < chances["master"]


@pytest.mark.parametrize(
    ("mine", "theirs", "offer", "answer"),
    [
        ({6: 12}, {6: 11}, "again", "take"),
        ({6: 12}, {6: 15}, "double", "drop"),
        (CLOSED_HOME, {BAR: 4, 13: 4, 8: 3, 6: 4}, "again", "drop"),
    ],
    ids=["behind", "far ahead", "too good to double"],
)
def test_masters_cube(mine, theirs, offer, answer):
    state = {"phase": Phase.OFFER}
    match = standing("backgammon", mine, theirs, preset="modern", cube=True, state=state)
    assert truhla.choose(match, "master", nodes=1) == offer
    match.play("double")
    assert truhla.choose(match, "master", nodes=1) == answer


def test_one_man_shut_out_wins_about_one_game_in_twenty(network):
    chances = network.chances((whole(CLOSED_HOME), whole({BAR: 1, 6: 4, 5: 4, 4: 3, 3: 3})))
    assert chances.win == pytest.approx(0.95, abs=0.04)
    assert chances.lost_gammon < 0.01


def test_a_finished_game_is_certain(network):
    assert network.chances((whole({}), whole({6: 14, 19: 1}))) == (1, 1, 1, 0, 0)
    assert network.chances((whole({}), whole({6: 15}))) == (1, 1, 0, 0, 0)
    assert network.chances((whole({}), whole({6: 14}))) == (1, 0, 0, 0, 0)


def test_loading_that_was_dropped_can_begin_again(network):
    other, position = Network(), (whole({6: 12}), whole({6: 11}))
    next(other.load())
    finish(other.load())
    assert other.chances(position) == network.chances(position)


@pytest.mark.parametrize(
    ("distance", "closed", "shots"),
    [(1, 0, 11), (6, 0, 17), (8, 0, 6), (12, 0, 3), (8, 1 << 20, 4), (11, 0b11 << 18, 0)],
)
def test_shots_are_those_of_the_usual_table(distance, closed, shots):
    side = Features(
        1 << 24, 1 << 24 - distance, closed, waiting=0, rear=24, pips=24, behind=distance, off=14
    )
    assert extra_inputs(side, side)[0] == shots
