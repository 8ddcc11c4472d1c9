"""The rules agree with independent engines. See tests/cases/README.md."""

import json
from pathlib import Path

import pytest

from playing import played
from truhla.core.events import ignore

CASES = Path(__file__).parents[2] / "cases"
PERFT = json.loads((CASES / "perft.json").read_text("utf-8"))
QUICK_DEPTH = 7


@pytest.mark.parametrize("preset", ["american", "russian", "brazilian"])
def test_recorded_games_have_the_same_legal_actions_and_winner(preset):
    lines = (CASES / f"draughts-{preset}.jsonl").read_text("utf-8").splitlines()
    assert len(lines) == 12
    for case in map(json.loads, lines):
        match = played("draughts", preset=preset)
        for action, legal in zip(case["moves"], case["legal"], strict=True):
            assert match.legal() == sorted(legal)
            match.play(action)
        assert match.winners == (case["winner"],)


def sequences(game, state, length):
    actions = game.legal(state)
    if length == 1:
        return len(actions)
    return sum(sequences(game, game.play(state, action, ignore), length - 1) for action in actions)


@pytest.mark.parametrize("preset", ["american", "czech", "russian", "brazilian"])
def test_the_number_of_openings(preset):
    game, expected = played("draughts", preset=preset).game, PERFT[f"draughts/{preset}"]
    for length, count in enumerate(expected[:QUICK_DEPTH], start=1):
        assert sequences(game, game.start(), length) == count
