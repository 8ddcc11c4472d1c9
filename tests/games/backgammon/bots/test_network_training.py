"""Training has its own moves and its own arithmetic, which must agree with the engine's."""

from random import Random

import numpy as np
import pytest

from generate._backgammon_boards import MOST_STEPS, endings
from generate.backgammon import Learner, judge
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
            reached = sorted(ModernMoves().reachable(position, faces))
            turns.append((position, faces, reached))
            position = random.choice(reached)[::-1]
    return turns


def boards(positions):
    return np.array([[list(side[: network.PLACES]) for side in it] for it in positions], np.int8)


def test_training_finds_the_same_endings_as_the_rules(turns):
    passed = np.zeros((MOST_STEPS, 2, network.PLACES), np.int8)
    notes, found = np.zeros((MOST_STEPS, 4), np.int64), np.zeros(MOST_STEPS, np.int64)
    for position, faces, expected in turns:
        passed[:1] = boards([position])
        count = endings(passed, notes, *faces, found)
        assert np.array_equal(np.unique(passed[found[:count]], axis=0), boards(expected))


def test_the_bot_judges_as_the_learner_does(turns, monkeypatch):
    random = np.random.default_rng(1)
    learner, loaded = Learner(random), network.Network()
    for layer in learner.layers:
        layer[-1] = random.normal(0, 0.3, layer.shape[1])
    learner.layers[-1][-1] = 0, -5, -10, -5, -10  # in order, so that none has to be capped
    monkeypatch.setattr(network, "read_resource", lambda _package, _name: learner.weights())
    finish(loaded.load())
    positions = [it for it, _faces, _endings in turns]
    judged = np.array([loaded.chances(it) for it in positions])
    expected = judge(learner, boards(positions))
    assert np.allclose(judged[:, [0, 1, 3]], expected[:, [0, 1, 3]], rtol=0.003, atol=0)
    assert np.allclose(judged, expected * (judged > 0), rtol=0.003, atol=1e-6)
