"""Reading and writing games of draughts."""

from itertools import islice

import pytest

import truhla
from support.playing import random_steps
from support.sample_records import PDN
from truhla import text as texts

MOVES = ("c3-d4", "f6-e5", "d4xf6", "g7xe5", "resign 1")
SETUPS = [
    (it.id, preset) for it in truhla.catalog() if it.family == "draughts" for preset in it.presets
]


def only(text, **wanted):
    (match,) = truhla.read_games(text, **wanted)
    return match


def told(matches):
    return [
        (it.entry.id, it.game.preset, it.game.options, it.start_position, it.history, it.names)
        for it in matches
    ]


@pytest.mark.parametrize(
    "saved",
    [
        PDN.replace("\n", "\r\n").encode("utf-8-sig"),
        PDN.replace("\n", "\r").encode("utf-16"),
        PDN.encode("cp1250"),
        "Games from 1. round, 2-0 for us [sic]\n\n" + PDN + "\nSent from my phone\n",
        "".join(f"> {line}\n" for line in PDN.splitlines()),
        PDN.replace("\n", " "),
        PDN.replace("[White", "[ WHITE ").replace("c3-d4", "C3 – D4").replace("d4xf6", "d4:f6"),
        PDN.replace('"Cup"', "“Cup”"),
    ],
    ids=range(8),
)
def test_a_file_is_read_however_it_was_saved(saved):
    assert told(truhla.read_games(saved)) == told(truhla.read_games(PDN))


def test_names_and_tags_are_kept_through_a_save_and_written_back():
    match = truhla.Match.loads(truhla.read_games(PDN)[0].dumps())
    assert (match.names, match.tags["Event"], match.history) == (("Žofie", "Řehoř"), "Cup", MOVES)
    match.names = ('<b>"A"] [x', "C:\\")
    again = only(truhla.write_games([match]))
    assert (again.names, again.tags) == (match.names, match.tags)


def test_russian_names_are_read_in_their_old_code_page():
    assert only('[White "Иванов"] 1. cd4 fe5'.encode("cp1251")).names == ("Иванов", "")


@pytest.mark.parametrize(
    "moves",
    [
        (
            '1.c3-d4! {a [Tag "in"] 1-0 1. (comment} f6-e5 $2 '
            "2.d4xf6 (2. g3-h4 (2. a3-b4) e5xc3) 2... g7xe5(?) 2-0"
        ),
        "1. c3d4 f6e5* % why\n2. d4:f6 { nested { one } } g7:e5 1 - 0",
        '[Round "1"] 1) c3-d4 f6-e5 2 d4xf6 g7xe5 2:0',
        "c3-d4 f6-e5 d4-f6 g7-e5 1-0",
        "1. 22-18 11-15 2. 18x11 08x15 1-0",
        '[Result "1-0"] 1. cd4 fe5 2. d:f6 g:e5 Black resigns',
        '[FEN "W:W21-32:B1-12"] [GameType "29"] 1. c3-d4 f6-e5 2. d4xf6 g7xe5 1-0',
    ],
)
def test_moves_are_read_in_any_spelling(moves):
    match = only(moves)
    assert (match.history, match.start_position) == (MOVES, None)


@pytest.mark.parametrize(
    ("text", "preset"),
    [
        ("1. c3-d4 *", "czech"),
        ("1. 11-15 24-20 *", "american"),
        ('[FEN "B:W21:B5"] 1-0', "american"),
        ("1. c3-d4 b6-a5 2. d4-c5 d6xb4 3. a3xc5 f6-g5 4. c5-d6 e7xc5 *", "czech"),
        ('[FEN "W:Wd4:Bc3,h8"] 1. d4xb2 *', "russian"),
        ("1. 21-17 12-15 *", "federation"),
        ('[Bianco "A"] 1. 22-18 *', "federation"),
        ('[GameType "26"] 1. c3-d4 *', "brazilian"),
        ('[Variant "Russian"] 1. c3-d4 *', "russian"),
    ],
)
def test_the_rules_are_named_or_guessed(text, preset):
    assert only(text).game.preset == preset


def test_the_caller_may_name_the_rules():
    assert only('[GameType "26"] 1. c3-d4', preset="russian").game.preset == "russian"
    assert only("1. c3-d4", game="giveaway").entry.id == "giveaway"


def test_later_moves_decide_between_two_routes():
    start = '[GameType "29"] [FEN "W:Wc1:Bb2,d2,b4,d4,Kh2"] 1. c1xc5 '
    assert only(start + "b2-a1").history[0] == "c1xe3xc5"
    assert only(start + "d2-e1").history[0] == "c1xa3xc5"
    assert "c1xa3xc5" in truhla.write_games(only(start + "d2-e1"))


def test_a_record_may_go_on_past_a_draw_that_nobody_claimed():
    match = only('[FEN "W:WKc1,a3:BKf8,h6"] ' + "c1-b2 f8-e7 b2-c1 e7-f8 " * 4 + "0-1")
    assert (match.length, match.winners) == (17, (1,))
    assert truhla.Match.loads(match.dumps()).history == match.history


def test_games_without_tags_or_without_moves_stay_apart():
    assert len(truhla.read_games("1. c3-d4 1-0 1. a3-b4 *\n1. g3-h4")) == 3
    assert len(truhla.read_games('[Event "a"][Round "1"]\n[Event "b"][Round "2"] 1. 0-2')) == 2


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("1. c3-d4 f6-e5 2. a3-b4 *", "Game 3, move 2 (a3-b4): You must capture from d4"),
        ("1. c3-d4 f6-e 2. a3-b4 *", "Game 3, move 1: This is not a move: 'f6-e'"),
        ('[GameType "21"] 1. b3-a4', "Game 3, move 1 (b3-a4): There is no piece on b3"),
        ("1. c3-d4 f6-e", "Game 3, move 1: This is not a move: 'f6-e'"),
        ("1. c3-d4 {never", "Game 3: A comment is never closed"),
        (
            "1. 32-28 19-23 *",
            "Game 3: Truhla does not have this variant: International draughts (10×10)",
        ),
        (
            '[GameType "30"] 1. a3-a4 *',
            "Game 3: Truhla does not have this variant: Turkish draughts",
        ),
        (
            '[GameType "21"] 1. 11-15 22-18 2. 9-13 *',
            "Game 3, move 2 (9-13): You must capture from 15",
        ),
        ("c3-d4 " * 5001, "Game 3: A game may have at most 5000 moves"),
    ],
    ids=range(9),
)
def test_a_bad_game_is_refused_with_its_cause_and_does_not_stop_the_rest(bad, cause):
    text, errors = f'{PDN}\n[Event "Bad"]\n{bad}\n{PDN}', []
    assert len(truhla.read_games(text, on_error=errors.append)) == 4
    assert list(map(str, errors)) == [cause]
    assert texts.explain(errors[0].reason)
    with pytest.raises(ValueError, match="Game 3"):
        truhla.read_games(text)


@pytest.mark.parametrize(("game", "preset"), SETUPS)
def test_what_is_written_is_read_back(game, preset):
    matches = [
        truhla.Match(game, preset=preset),
        truhla.Match(game, preset=preset, options={"king_jumps_pairs": True}),
    ]
    for seed, match in enumerate(matches):
        list(random_steps(match, seed))
    midway = list(islice(random_steps(truhla.Match(game, preset=preset)), 10))[-1]
    matches.append(truhla.Match(game, preset=preset, position=midway.position))
    list(islice(random_steps(matches[-1]), 20))
    assert told(truhla.read_games(truhla.write_games(matches))) == told(matches)
