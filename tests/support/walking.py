"""The ways in which every game of the catalogue is walked."""

from functools import cache

import pytest

import truhla
from support.playing import random_steps


def _setups():
    for entry in truhla.catalog():
        try:
            ranges = {preset: entry.players_for(preset) for preset in entry.presets}
        except ImportError:
            ranges = {"book": [None]}  # so that a game that cannot load fails only its own tests
        for preset, seats in ranges.items():
            for players in dict.fromkeys((seats[0], seats[-1])):
                yield pytest.param((entry.id, players, preset), id=f"{entry.id}-{preset}-{players}")


SETUPS = list(_setups())
every_setup = pytest.mark.parametrize("setup", SETUPS)
"""Each preset of each game, for the fewest and the most players: the arguments of a Match."""

every_entry = pytest.mark.parametrize("entry", truhla.catalog(), ids=lambda entry: entry.id)

LONGEST_GAME = 60_000


def played_out(match, seed=0):
    for step in random_steps(match, seed):
        assert step.length < LONGEST_GAME, "the game does not end"
    return match


@cache
def random_history(setup):
    return played_out(truhla.Match(*setup, seed=11), seed=5).history


def positions(setup, count):
    """One random game, pausing at its first actions, about so often after, and at its end."""
    history = random_history(setup)
    stride = max(1, len(history) // count) | 1  # odd, or it would stop only at throws
    match = truhla.Match(*setup, seed=11)
    for index, action in enumerate(history):
        if index < 4 or index % stride == 0 or index == len(history) - 1:
            yield match
        if match.actor == truhla.CHANCE:
            match.throw()
        else:
            match.play(action)
    yield match
