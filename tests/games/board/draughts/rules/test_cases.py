"""The rules agree with independent engines. See tests/cases/README.md."""

import pytest

from support.recorded import PERFT, openings, replay_cases

QUICK_DEPTH = 7


@pytest.mark.parametrize("preset", ["american", "russian", "brazilian"])
def test_recorded_games_have_the_same_legal_actions_and_winner(preset):
    assert replay_cases(f"draughts-{preset}", "draughts", preset) == 12


def test_recorded_italian_games_have_too():
    assert replay_cases("italian-federation", "italian-draughts", "federation") == 12


@pytest.mark.parametrize("rules", [name for name in PERFT if "draughts" in name])
def test_the_number_of_openings(rules):
    expected = PERFT[rules][:QUICK_DEPTH]
    assert openings(*rules.split("/"), len(expected)) == expected
