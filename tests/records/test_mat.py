"""Reading and writing matches of backgammon."""

import re
from random import Random

import pytest

import truhla
from support.sample_records import MAT


def only(text):
    (match,) = truhla.read_games(text)
    return match


def test_whoever_opens_the_match_is_seat_0():
    match = only(MAT)
    assert (match.names, match.scores, match.tags["Event"]) == (("Řehoř", "Žofie"), (0, 2), "Cup")
    assert match.history[:3] == ("roll 5 6", "24/18", "18/13")
    assert {"concede 0 1", "opens 1", "take"} <= set(match.history)
    assert "13/7*" in match.notated()
    assert re.search("Žofie : 0 +Řehoř : 0", truhla.write_games(match))


@pytest.mark.parametrize(
    "saved",
    [
        MAT.replace("\n", "\r\n").encode("utf-16"),
        MAT.encode("cp1250"),
        MAT.upper(),
        "Here is our match:\n\n" + MAT + "\nBye\n",
        re.sub(" +", " ", MAT),
        re.sub(" {4,}", "\t\t\t", MAT.replace("      Wins", " Wins")),
        MAT.replace("      Wins 2 points\n", ""),
        MAT.replace("13/7*/6", "13/7* 7/6").replace("8/5 6/5", "8/5, 6/5"),
    ],
    ids=range(8),
)
def test_a_file_is_read_however_it_was_saved(saved):
    assert only(saved).history == only(MAT).history


def test_a_joined_move_hits_on_its_way_only_if_it_says_so():
    start = MAT[: MAT.index("  3) 61")]
    assert only(start + "  3) 61: 13/7*/6").state.sides[0][25] == 1
    start = "1 point match\nGame 1\nA : 0   B : 0\n 1) 61: 24/18 6/5   42: 13/7"
    assert only(start).state.sides[0][25] == 1
    assert only(start.replace("42: 13/7", "62: 13/5")).state.sides[0][25] == 0


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("8/5 6/5", "8/4 6/5", r"game 1 of the match, move 2 \(31: 8/4 6/5\): "),
        ("8/5 6/5", "8/5    ", "More of this throw"),
        ("8/5 6/5", "       ", "has no move"),
        ("Takes", "Beavers => 4", "beavers"),
        ("=> 2", "=> 8", "would show 2"),
        ("Žofie : 2", "Žofie : 1", "score does not follow"),
        ("  2) 55: 25/20 13/8(3)", "  2) Doubles => 2", "game 2 .* Crawford"),
        ('Event "Cup"', 'Variation "Nackgammon"', "variant: Nackgammon"),
        ("3 point", "33 point", "at most 25"),
    ],
)
def test_a_bad_match_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        truhla.read_games(MAT.replace(old, new))


def test_a_file_may_begin_in_mid_match_and_turn_a_dead_cube():
    match = only("3 point match\nGame 4\nA : 2   B : 2\n1) 31: 8/5 6/5   Doubles => 2\n2) Takes")
    assert (match.scores, match.history[-2:]) == ((2, 2), ("double", "take"))
    assert truhla.Match.loads(match.dumps()).history == match.history
    assert only(truhla.write_games(match)).state == match.state


def test_each_game_for_money_is_a_match_of_its_own():
    game = "Game {}\nA : 0   B : {}\n1) 31: 8/5 6/5   Doubles => 2\n2) Drops   Wins 1 point\n"
    matches = truhla.read_games("0 point match\n" + game.format(1, 0) + game.format(2, 1))
    assert [it.scores for it in matches] == [(0, 1), (0, 1)]
    assert truhla.write_games(matches).count("point match") == 1


def test_what_is_written_is_read_back_wherever_play_stopped():
    matches = []
    for seed in range(24):
        options = {"cube": seed % 4 > 0, "match_to": (1, 3, 5)[seed % 3]}
        match, random = truhla.Match("backgammon", 2, "modern", options, seed), Random(seed)
        while match.actor is not None and match.length < 25 * seed:
            match.play(random.choice(match.anytime() if random.random() < 0.01 else match.legal()))
        matches.append(match)
    again = truhla.read_games(truhla.write_games(matches))
    assert [(it.history, it.game.options) for it in again] == [
        (it.history, it.game.options) for it in matches
    ]


@pytest.mark.parametrize(
    ("matches", "cause"),
    [
        ([("backgammon", 2, "book")], "international rules"),
        ([("ludo",)], "no format"),
        ([("backgammon", 2, "modern"), ("draughts",)], "only one kind"),
    ],
)
def test_what_no_file_can_hold_is_refused(matches, cause):
    with pytest.raises(ValueError, match=cause):
        truhla.write_games([truhla.Match(*it) for it in matches])
