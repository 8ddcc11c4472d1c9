import json
from pathlib import Path

import pytest

import truhla
from support.playing import played, refusal
from support.tables_positions import men, standing
from truhla import CHANCE
from truhla.games.backgammon.rules.board import BAR
from truhla.games.backgammon.rules.puff import Cube

CASES = Path(__file__).parents[3] / "cases" / "backgammon-modern.jsonl"
GAMES = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]
OPENING = ("roll 1 3", "8/5", "6/5")
REPLY = ("roll 1 2", "13/11", "11/10")


def modern(white, black, *actions, **options):
    return standing("backgammon", white, black, *actions, preset="modern", **options)


@pytest.mark.parametrize("recorded", GAMES, ids=range(len(GAMES)))
def test_recorded_games_replay_with_the_same_number_of_positions_for_every_throw(recorded):
    match = truhla.Match("backgammon", preset="modern")
    for turn in recorded["turns"]:
        assert (match.actor, match.turn) == (CHANCE, turn["seat"])
        faces = tuple(sorted(turn["dice"]))
        assert len(match.game.moves.reachable(match.state.position, faces)) == turn["results"]
        match.play("roll {} {}".format(*faces))
        for action in turn["play"] or ["pass"]:
            match.play(action)
    assert match.winners == (recorded["winner"],)


def test_the_book_sets_the_men_up_and_plays_by_the_rules_of_puff():
    match = played("backgammon")
    assert men(match, 0) == men(match, 1) == {24: 2, 13: 5, 8: 3, 6: 5}
    assert played("backgammon", "roll 1 6").legal() == ["24/23", "6/5", "8/7"]
    assert "stop" in played("backgammon", "roll 6 6", "24/18", "24/18").legal()
    assert standing("backgammon", {1: 1}, {24: 15}, "roll 1 2", "1/off").scores == (1, 0)


def test_the_opening_throw_is_never_a_double():
    match = played("backgammon", preset="modern")
    assert (match.dice_due, len(match.legal())) == (2, 15)
    assert refusal(match, "roll 4 4") == "The opening throw is never a double"
    thrown = {truhla.Match("backgammon", 2, "modern", seed=it).throw() for it in range(120)}
    assert thrown == set(match.legal())


def test_a_double_is_four_moves_and_no_other_throw():
    match = played("backgammon", *OPENING, "roll 2 2", *["13/11"] * 3, preset="modern")
    assert "stop" not in match.legal()
    match.play("13/11")
    assert (match.actor, match.turn) == (CHANCE, 0)


def test_both_dice_are_played_if_they_can_be():
    match = modern({20: 1, 3: 1}, {11: 2}, "roll 1 5")
    assert match.legal() == ["20/15", "3/2"]
    assert refusal(match, "20/19") == "Both dice can be played, so both must be"


def test_if_either_die_can_be_played_but_not_both_it_is_the_higher():
    assert modern({20: 1}, {11: 2}, "roll 1 5").legal() == ["20/15"]


def test_if_only_the_lower_die_can_be_played_it_is():
    match = modern({20: 1}, {10: 2, 11: 2}, "roll 1 5")
    assert match.legal() == ["20/19"]
    match.play("20/19")
    assert match.turn == 1


def test_the_last_man_too_plays_both_dice_if_he_can():
    match = modern({3: 1}, {9: 1}, "roll 1 5")
    assert match.legal() == ["3/2"]
    assert refusal(match, "3/off") == "Both dice can be played, so both must be"
    match.play("3/2")
    match.play("2/off")
    assert match.winners == (0,)


@pytest.mark.parametrize(
    ("other", "throw"),
    [({9: 1}, "roll 3 5"), ({23: 2}, "roll 1 5")],
    ids=["either die bears off", "the lower is blocked"],
)
def test_the_last_man_goes_off_with_one_die_if_he_cannot_play_both(other, throw):
    match = modern({3: 1}, other, throw)
    assert match.legal() == ["3/off"]
    match.play("3/off")
    assert match.winners == (0,)


@pytest.mark.parametrize(
    ("loser", "score"),
    [({BAR: 14}, 1), ({18: 15}, 2), ({19: 1, 6: 14}, 3), ({BAR: 1, 6: 14}, 3)],
)
def test_gammons_and_backgammons(loser, score):
    assert modern({1: 1}, loser, "roll 1 2", "1/off").scores == (score, 0)


def test_the_cube_is_offered_before_every_throw_but_the_opening_one():
    match = played("backgammon", *OPENING, preset="modern", cube=True)
    assert (match.actor, match.legal()) == (1, ["again", "double"])
    assert refusal(match, "take") == "First double, or throw the dice"
    match.play("again")
    assert (match.actor, match.turn) == (CHANCE, 1)


def test_a_dropped_double_loses_what_the_game_was_worth():
    match = played("backgammon", *OPENING, "double", preset="modern", cube=True)
    assert (match.actor, match.legal()) == (0, ["drop", "take"])
    match.play("drop")
    assert (match.winners, match.scores) == ((1,), (0, 1))


def test_only_the_seat_that_took_the_cube_may_redouble():
    actions = (*OPENING, "double", "take", *REPLY, "again", *REPLY)
    match = played("backgammon", *actions, preset="modern", cube=True)
    assert (match.actor, match.turn) == (CHANCE, 1)
    for action in (*REPLY, "double", "drop"):
        match.play(action)
    assert match.scores == (2, 0)


def test_the_cube_multiplies_a_gammon():
    match = modern({1: 1}, {6: 15}, "roll 1 2", "1/off", cube=True, state={"cube": Cube(4, 1)})
    assert match.scores == (8, 0)


def test_a_match_has_one_crawford_game():
    match = played("backgammon", *OPENING, "double", "drop", preset="modern", cube=True, match_to=2)
    match.play("opens 0")
    assert (match.scores, match.turn, len(match.legal())) == ((0, 1), 0, 15)
    for action in (*OPENING, *REPLY):
        match.play(action)
    assert (match.actor, match.turn) == (CHANCE, 0)

    crawford = {"points": (0, 2), "cube": Cube(crawford=True)}
    match = modern({1: 1}, {6: 1}, "roll 1 2", "1/off", cube=True, match_to=3, state=crawford)
    for action in ("opens 0", *OPENING):
        match.play(action)
    assert (match.scores, match.actor) == ((1, 2), CHANCE), "the leader has no use for the cube"
    for action in REPLY:
        match.play(action)
    assert (match.actor, match.legal()) == (0, ["again", "double"])


def test_a_match_ends_when_its_points_are_reached():
    match = modern({1: 1}, {6: 15}, "roll 1 2", "1/off", match_to=3, state={"points": (1, 2)})
    assert (match.actor, match.winners, match.scores) == (None, (0,), (3, 2))
