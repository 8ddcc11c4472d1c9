"""Whatever is pasted or opened is told apart, and is read or refused with a cause."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import truhla
from support.sample_records import MAT, PDN
from truhla.core.record_format import LONGEST_FILE, MOST_GAMES, RecordError
from truhla.text import explain

XGID = "XGID=-a-a--E-C---dE---c-e----B-:1:1:1:52:2:3:0:7:10"
SAMPLES = [
    (PDN, "pdn", "draughts"),
    (MAT, "mat", "backgammon"),
    (truhla.Match("draughts", position="W:Wa1:Bh8", seed=1).dumps(), "save", "draughts"),
    ("W:WKc1,a3:Bf6,Ka7\n", "position", "draughts"),
    ("W:Wa1,d2:Bg7:H7,8", "position", "mill"),
    (f"Look at this:\n{XGID}\nX to play", "position", "backgammon"),
    ("Position ID: 4HPwATDgc/ABMA\nMatch ID   : cAkAAAAAAAAA", "position", "backgammon"),
]
SCRAPS = [
    *'[]{}()"/*-x:;.%\n\\0159²٣',
    "bar",
    "1-0",
    "Wins 9 point",
    "Drops",
    "Doubles",
    "66:",
    "Game 2\n",
]


@pytest.mark.parametrize(("text", "kind", "game"), SAMPLES, ids=range(len(SAMPLES)))
def test_a_text_is_told_apart(text, kind, game):
    file = truhla.list_games(text)
    assert (file.kind, file.open(0).entry.id) == (kind, game)


def test_listing_replays_nothing():
    file = truhla.list_games(PDN.replace("c3-d4", "c3-c4"))
    assert [it.names for it in file.games] == [("Žofie", "Řehoř"), ("Řehoř", "Žofie")]
    assert file.open(1).history == ("a7-b8", "a3-b4")
    assert file.guessed.preset == "czech"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "No game"),
        ("Dear Granny, thank you.", "No game"),
        (bytes(range(256)), "No game"),
        (None, "bytes or a text"),
        ("games/Club 1965.PDN", "only a file’s name"),
        (Path("club.pdn"), "a file's contents"),
        (b" " * (LONGEST_FILE + 1), "limit is 30 MB"),
        ('[Event ""] *\n' * (MOST_GAMES + 1), "at most 50000 games"),
    ],
    ids=range(8),
)
def test_what_holds_no_games_or_too_many_is_refused(data, cause):
    with pytest.raises(ValueError, match=cause):
        truhla.read_games(data, on_error=print)


def spoiled(text, random):
    for _ in range(random.randint(1, 3)):
        at, other = random.randrange(len(text) + 1), random.randrange(len(text) + 1)
        scrap = random.choice([random.choice(SCRAPS), text[other : other + 30], ""])
        text = text[:at] + scrap + text[at + random.choice([0, 1, 1, 9, 999]) :]
    return text


@pytest.mark.parametrize("index", range(len(SAMPLES)))
def test_a_spoiled_text_gives_whole_games_or_a_cause(index):
    random = Random(index)
    for _ in range(100 * int(os.environ.get("TRUHLA_FUZZ", "1"))):
        errors, matches = [], []
        try:
            matches = truhla.read_games(spoiled(SAMPLES[index][0], random), on_error=errors.append)
        except RecordError as error:
            errors.append(error)
        assert matches or errors
        assert all(explain(error.reason) for error in errors)
        for match in matches:
            assert truhla.Match.loads(match.dumps()).state == match.state
            if index < 2:
                assert truhla.read_games(truhla.write_games(match))[0].history == match.history


def test_importing_truhla_loads_no_reader():
    script = (
        "import sys, truhla; print([m for m in sys.modules if 'record' in m or 'notation' in m])"
    )
    folder = Path(truhla.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True) == "[]\n"
