from fractions import Fraction

import pytest

import truhla
from support.advising import odds, outlook, reason, weighed
from support.playing import played
from support.tables_positions import standing
from support.walking import positions
from truhla.core.chance import faces_of
from truhla.games.backgammon.coach.reasons import is_hit
from truhla.games.backgammon.rules.board import BAR
from truhla.games.backgammon.rules.puff import Phase

SETUPS = [
    (it.id, 2, preset) for it in truhla.catalog() if it.family == "tables" for preset in it.presets
]


def modern(mine, theirs, *actions, **more):
    return standing("backgammon", mine, theirs, *actions, preset="modern", **more)


@pytest.mark.parametrize(
    ("distance", "shots"), [(1, 11), (2, 12), (4, 15), (6, 17), (7, 6), (11, 2), (12, 3), (16, 1)]
)
def test_the_shots_are_those_of_every_backgammon_book(distance, shots):
    assert odds(modern({20: 1}, {5 + distance: 1}))["A hit"] == Fraction(shots, 36)


def test_closed_points_stop_a_shot_and_a_man_on_the_bar():
    assert odds(modern({20: 1}, {13: 1, 9: 2}))["A hit"] == Fraction(4, 36)
    closed = dict.fromkeys(range(2, 7), 2)
    assert odds(modern({BAR: 1}, closed))["No move"] == Fraction(25, 36)


def test_two_men_on_the_five_and_two_points_come_off_with_19_throws():
    assert odds(modern({5: 1, 2: 1}, {1: 2}))["All men off"] == Fraction(19, 36)


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_the_shots_agree_with_playing_every_throw_in_every_way(setup):
    due = (it for it in positions(setup, 25) if it.actor == truhla.CHANCE and it.length > 3)
    for match in due:
        game, position = match.game, match.state.position
        throws = [faces_of(it) for it in game.chance(match.state).outcomes()]
        hits = sum(
            len(set(faces))
            for faces in throws
            if any(is_hit(position, it) for it, _way in game.moves.endings(position, faces))
        )
        assert odds(match).get("A hit", 0) == Fraction(hits, sum(len(set(it)) for it in throws))


def test_both_halves_of_making_a_point_are_explained():
    match = played("backgammon", "roll 1 3", preset="modern")
    assert reason(match, "8/5") == "The next die can close this point"
    match.play("8/5")
    assert reason(match, "6/5") == "Closes a point"
    worths = weighed(match)
    assert max(worths, key=worths.get) == "6/5"
    assert outlook(match)[0] == worths["6/5"] > 0.52


def test_a_hit_names_the_pips_that_are_lost():
    match = modern({20: 1, 6: 5}, {9: 1, 6: 5}, "roll 1 4")
    assert reason(match, "20/16") == "Hits a man, which loses 16 pips"


def test_a_right_drop_is_no_mistake_although_it_loses_the_game():
    match = modern({6: 12}, {6: 15}, "double", cube=True, state={"phase": Phase.OFFER})
    worths = weighed(match)
    assert worths["drop"] > worths["take"]


def test_the_score_of_a_match_counts():
    level = outlook(modern({6: 12}, {6: 12}, match_to=5))
    behind = outlook(modern({6: 12}, {6: 12}, match_to=5, state={"points": (0, 4)}))
    assert behind[0] < 0.25
    assert level[0] > 0.5
