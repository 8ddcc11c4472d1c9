import pytest

import truhla
from support.playing import bots_play, played
from support.tables_positions import standing
from truhla.games.backgammon.rules.board import STOCK
from truhla.games.backgammon.rules.puff import Phase

SETUPS = [(it.id, it.presets[-1]) for it in truhla.catalog() if it.family == "tables"]


def turn_of(match, level="hard"):
    seat, start = match.actor, match.length
    while match.actor == seat:
        match.play(truhla.choose(match, level, nodes=5000, seed=1))
    return sorted(match.history[start:])


@pytest.mark.parametrize(("game", "preset"), SETUPS)
def test_hard_beats_random_play_in_nine_games_of_ten(game, preset):
    wins = 0
    for seed in range(10):
        seat, match = seed % 2, truhla.Match(game, preset=preset, seed=seed)
        levels = ("random", "hard") if seat else ("hard", "random")
        wins += bots_play(match, levels, seed, nodes=100).winners == (seat,)
    assert wins >= 9


@pytest.mark.parametrize("level", ["hard", "master"])
@pytest.mark.parametrize(
    ("throw", "book_move"), [("roll 1 3", ["6/5", "8/5"]), ("roll 1 6", ["13/7", "8/7"])]
)
def test_it_weighs_the_whole_turn_and_so_makes_a_point(level, throw, book_move):
    assert turn_of(played("backgammon", throw, preset="modern"), level) == book_move


def test_it_takes_both_hits_in_toccadille():
    match = standing("toccadille", {17: 1, STOCK: 14}, {10: 1, 11: 1, STOCK: 13}, "roll 2 3")
    assert turn_of(match) == ["17/14", "17/15"]


@pytest.mark.parametrize(
    ("mine", "theirs", "offer", "answer"),
    [
        ({6: 12}, {6: 11}, "again", "take"),
        ({6: 12}, {6: 13}, "double", "take"),
        ({6: 12}, {6: 15}, "double", "drop"),
    ],
)
def test_it_doubles_when_well_ahead_and_takes_unless_far_behind(mine, theirs, offer, answer):
    state = {"phase": Phase.OFFER}
    match = standing("backgammon", mine, theirs, preset="modern", cube=True, state=state)
    assert truhla.choose(match, "hard") == offer
    match.play("double")
    assert truhla.choose(match, "hard") == answer


def test_the_trailer_doubles_at_once_after_the_crawford_game():
    state = {"phase": Phase.OFFER, "points": (0, 4)}
    match = standing("backgammon", {6: 15}, {6: 15}, cube=True, match_to=5, state=state)
    assert truhla.choose(match, "hard") == "double"
