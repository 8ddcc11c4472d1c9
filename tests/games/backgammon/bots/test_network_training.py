"""Training has its own moves and its own arithmetic, which must agree with the engine's."""

from random import Random

import numpy as np
import pytest

from generate import backgammon as making
from truhla.bots.bot import finish
from truhla.games.backgammon.bots import network
from truhla.games.backgammon.rules.backgammon import Backgammon, ModernMoves
from truhla.games.backgammon.rules.board import MEN, OFF
from truhla.games.backgammon.rules.moves import THROWS


@pytest.fixture(scope="module")
def turns():
    """Each position of three random games, its throw, and the endings of that."""
    random, turns = Random(1), []
    for _ in range(3):
        position = (Backgammon.opening, Backgammon.opening)
        while position[1][OFF] < MEN:
            faces = random.choice(THROWS)
            endings = sorted(ModernMoves().reachable(position, faces))
            turns.append((position, faces, endings))
            position = random.choice(endings)[::-1]
    return turns


def boards(positions):
    return np.array(
        [[list(side.ljust(making.WIDTH, b"\0")) for side in it] for it in positions], "B"
    )


def test_training_finds_the_same_endings_as_the_rules(turns):
    positions, throws, endings = zip(*turns, strict=True)
    found, game = making.endings(boards(positions), np.array(throws, "i"))
    for number, expected in enumerate(endings):
        assert np.array_equal(np.unique(found[game == number], axis=0), boards(expected))


def test_the_bot_judges_as_the_learner_does(turns, monkeypatch):
    random = np.random.default_rng(1)
    learner, loaded = making.Learner(random), network.Network()
    for layer in learner.layers:
        layer[-1] = random.normal(0, 0.3, layer.shape[1])
    monkeypatch.setattr(network, "read_resource", lambda _package, _name: learner.weights())
    finish(loaded.load())
    positions = [it for it, _faces, _endings in turns if not it[0][OFF] + it[1][OFF]]
    expected = learner.signals(making.inputs(boards(positions)))[-1]
    assert np.allclose([loaded.chances(it) for it in positions], expected, rtol=0, atol=0.001)
