"""Backgammon over several games: giving one up, and who opens the next."""

import pytest

import truhla
from support.playing import bots_play, played, refusal
from support.tables_positions import standing
from truhla.games.backgammon.rules.board import BAR
from truhla.games.backgammon.rules.puff import Cube

OPENING = ("roll 1 3", "8/5", "6/5")


def to_seven(*actions):
    return played("backgammon", *actions, preset="modern", cube=True, match_to=7)


def test_the_leader_gives_up_the_second_game_and_the_match_goes_on():
    match = to_seven("concede 1 1", "opens 0", *OPENING, "concede 0 1")
    assert (match.scores, match.actor, match.winners) == ((1, 1), truhla.CHANCE, ())
    assert match.state.sides == match.game.start().sides


def test_the_cube_counts_once_it_is_taken():
    assert to_seven(*OPENING, "double", "take", "concede 0 3").scores == (0, 6)
    assert to_seven(*OPENING, "double", "concede 0 2").scores == (0, 2)


def test_any_concession_may_come_before_the_opening_throw():
    match = to_seven("concede 0 2")
    assert [it for it in match.anytime() if it.startswith("concede")] == [
        f"concede {seat} {times}" for seat in (0, 1) for times in (1, 2, 3)
    ]
    for action in ("concede 1 3", "opens 1", "concede 1 3"):
        match.play(action)
    assert (match.scores, match.state.cube) == ((6, 2), Cube(crawford=True))
    assert refusal(match, "concede 1 4")


def test_conceding_can_end_the_match_and_resigning_always_does():
    match = to_seven("concede 0 3", "concede 0 3", "opens 0", "roll 1 3", "concede 0 1")
    assert (match.actor, match.winners, match.scores) == (None, (1,), (0, 7))
    assert to_seven("concede 1 1", "resign 0").winners == (1,)


@pytest.mark.parametrize(
    ("mine", "theirs", "most"),
    [
        ({6: 14}, {24: 15}, 1),
        ({12: 15}, {12: 15}, 2),
        ({13: 15}, {13: 15}, 3),
        ({19: 1, 6: 14}, {1: 2}, 3),
        ({18: 1, 6: 14}, {1: 2}, 2),
        ({6: 15}, {BAR: 1}, 3),
    ],
)
def test_the_most_that_can_still_be_lost(mine, theirs, most):
    match = standing("backgammon", mine, theirs, preset="modern")
    assert match.game.most_to_lose(match.state, 0) == most


def test_chance_says_who_opens_a_later_game():
    assert to_seven().dice_due == 2
    match = to_seven("concede 0 1")
    assert (match.legal(), match.dice_due, match.secret) == (["opens 0", "opens 1"], 0, False)
    assert "who opens" in refusal(match, "roll 1 3")
    match.play("opens 1")
    assert "never a double" in refusal(match, "roll 3 3")
    match.play("roll 1 3")
    assert match.actor == 1


def test_the_seed_lets_either_seat_open():
    openers = []
    for seed in range(200):
        match = truhla.Match("backgammon", 2, "modern", {"match_to": 3}, seed)
        match.play("concede 0 1")
        openers.append(match.throw())
    assert 75 < openers.count("opens 0") == 200 - openers.count("opens 1") < 125


def test_the_book_has_no_opening_throw_and_no_gammons():
    match = played("backgammon", "concede 0 1", match_to=3)
    assert (match.turn, match.dice_due, match.game.most_to_lose(match.state, 0)) == (0, 2, 1)


def test_bots_play_a_match_that_loads_again():
    match = truhla.Match("backgammon", 2, "modern", {"match_to": 4}, seed=2)
    bots_play(match, ["easy", "easy"], nodes=5)
    assert any(it.startswith("opens") for it in match.history)
    assert truhla.Match.loads(match.dumps()).scores == match.scores
