"""A match can start from a position, and says which it has reached."""

import json
from itertools import islice

import pytest

import truhla
from support.playing import random_steps
from truhla.bots.bot import Effort, finish
from truhla.match import think

ON_SQUARES = [
    (entry.id, preset)
    for entry in truhla.catalog()
    if ".board." in entry.package
    for preset in entry.presets
]
START = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"
MIDDLE = "XGID=-a-a--E-C---dE---c-e----B-:1:1:1:00:2:3:0:7:10"


def modern(position, **options):
    return truhla.Match("backgammon", preset="modern", options=options, position=position)


@pytest.mark.parametrize(("game", "preset"), ON_SQUARES)
def test_every_position_of_a_game_can_be_set_up_again(game, preset):
    for match in islice(random_steps(truhla.Match(game, preset=preset)), 120):
        again = truhla.Match(game, preset=preset, position=match.position)
        assert (again.position, again.actor, again.legal()) == (
            match.position,
            match.actor,
            match.legal(),
        )


@pytest.mark.parametrize(
    ("game", "preset", "numbers", "names"),
    [
        ("draughts", "czech", "W:WK30,21:B11,K5", "W:WKc1,a3:Bf6,Ka7"),
        ("draughts", "american", "B:W21,K5:BK17,1.", "B:WKh2,h6:Bg1,Kg5"),
        ("italian-draughts", "federation", "B:W21:B1", "B:Wg3:Bh8"),
        ("draughts", "russian", '[FEN "w: B 1-2 : W 31-32:H0:F1"]', "W:We1,g1:Bb8,d8"),
    ],
)
def test_each_variant_has_its_own_numbers(game, preset, numbers, names):
    assert truhla.Match(game, preset=preset, position=numbers).position == names


@pytest.mark.parametrize("hands", ["H0,4", "H4,0", "H1,5"])
def test_the_mill_bot_plays_from_uneven_hands(hands):
    match = truhla.Match("mill", position=f"W:Wa1,d2,g4,c5:Bg7,b4,e3:{hands}")
    while match.actor is not None and match.length < 8:
        action = truhla.choose(match, "hard", nodes=100, seed=1)
        assert action in match.legal()
        match.play(action)


def test_a_bot_answers_in_a_position_with_endless_exchanges():
    white, black = (
        "Ka1,Ke1,Kd2,Kh2,Kc3,Kb4,Kf4,Ke5,Kd6,Kh6,Ka7,Kf8",
        "Kc1,Kb2,Ke3,Kg3,Kd4,Ka5,Kg5,Kb6,Kf6,Ke7,Kb8,Kh8",
    )
    match, effort = (
        truhla.Match("draughts", position=f"W:W{white}:B{black}"),
        Effort("easy", nodes=50, seed=1),
    )
    assert finish(think(match, effort)) in match.legal()
    assert effort.nodes < 25_000


def test_black_is_seat_0_in_american():
    match = truhla.Match("draughts", preset="american", position="B:W32:B11")
    assert (match.actor, match.legal()) == (0, ["c3-b4", "c3-d4"])


def test_mill_goes_on_placing_from_the_hands():
    match = truhla.Match("mill", position="W:Wa1,d1:Bg7:H7,8")
    match.play("g1")
    assert match.legal() == ["xg7"]
    match.play("xg7")
    assert match.position == "B:Wa1,d1,g1:B:H6,8"


@pytest.mark.parametrize(
    ("game", "position", "cause"),
    [
        ("draughts", "", "written like"),
        ("draughts", "W:Wa1", "written like"),
        ("draughts", "W:Wa2:Bf6", "No piece can stand on a2"),
        ("draughts", "W:Wa1:Ba1", "Two pieces stand on a1"),
        ("draughts", "W:Wa1,Ka1:Bf6", "Two pieces stand on a1"),
        ("draughts", "W:W33:B1", "no square '33'"),
        ("draughts", "W:Wb8:Bf6", "b8 would be a king"),
        ("draughts", "W:W20-32:B1", "the most is 12"),
        ("draughts", "W:W:B", "no pieces"),
        ("draughts", "W" * 3000, "at most 2000"),
        ("draughts", 7, "is a text"),
        ("mill", "W:Wb1:Bg7:H7,8", "No piece can stand on b1"),
        ("mill", "W:Wa1,d1:Bg7:H8,8", "at most 9 men"),
        ("mill", "W:Wa1:Bg7", "too few men"),
        ("mill", "W:WKa1:Bg7:H7,8", "no square"),
        ("wolf-and-sheep", "W:Wh8:Ba1", "every piece must be there"),
        ("hasami-shogi", "W:Wa4,b4,c4,d4:Ba8,b8,c8,d8", "ended a move earlier"),
        ("ludo", "W:Wa1:Bb2", "cannot start from a position"),
        ("backgammon", START[:30], "whole XGID"),
        ("backgammon", START.replace("-b-", "-c-"), "more than 15"),
        ("backgammon", START.replace(":00:", ":71:"), "1 to 6"),
        ("backgammon", MIDDLE.replace(":2:3:", ":7:3:"), "match is over"),
        ("backgammon", MIDDLE.replace(":0:7:", ":1:7:"), "Crawford"),
        ("backgammon", MIDDLE.replace(":7:10", ":99:10"), "at most 25"),
        ("backgammon", "//////////////:cAkAAAAAAAAA", "describes no position"),
    ],
    ids=lambda it: str(it)[:30],
)
def test_an_impossible_position_is_refused_with_its_cause(game, position, cause):
    with pytest.raises(ValueError, match=cause):
        truhla.Match(game, position=position)


@pytest.mark.parametrize(
    ("xgid", "gnubg"),
    [
        (START, "4HPwATDgc/ABMA:cAkAAAAAAAAE"),
        ("XGID=aa----E-C---dE---c-e----AA:0:0:1:00:6:3:1:7:10", "4HPwACjwOfgAKA:8AngADAAMAAE"),
    ],
)
def test_both_kinds_of_id_say_the_same(xgid, gnubg):
    match = modern(gnubg)
    assert match.position == xgid
    assert match.game.notation.gnubg_id(match.state) == gnubg


def test_an_id_brings_its_score_cube_and_length():
    match = modern(MIDDLE)
    assert (match.scores, match.game.match_to, match.legal()) == ((2, 3), 7, ["again", "double"])
    match.play("again")
    match.play("roll 6 6")
    match.play("24/18")
    assert match.position == MIDDLE.replace(":00:", ":66:")
    with pytest.raises(ValueError, match="match to 7"):
        modern(MIDDLE, match_to=5)


def test_after_a_double_the_other_seat_answers():
    match = modern(MIDDLE.replace(":00:", ":D:"))
    assert (match.actor, match.legal()) == (1, ["drop", "take"])
    assert match.position == MIDDLE.replace(":00:", ":D:")


@pytest.mark.parametrize(("game", "position"), [("draughts", "B:Wa1:BKf6"), ("backgammon", MIDDLE)])
def test_a_save_with_a_position_has_its_own_format(game, position):
    match = truhla.Match(game, position=position)
    match.play(truhla.choose(match, nodes=50, seed=1))
    assert json.loads(match.dumps())["format"] == 2
    assert truhla.Match.loads(match.dumps()).state == match.state
    assert json.loads(truhla.Match(game).dumps())["format"] == 1
