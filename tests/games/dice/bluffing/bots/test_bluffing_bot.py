"""The bluffers lie and doubt as people do."""

from collections import Counter

import pytest

import truhla
from support.playing import bots_play, played
from truhla.bots.bot import LEVELS
from truhla.games.dice.bluffing.rules.cup import Claimed, Lifted, Shaken


@pytest.mark.parametrize("game", ["mia", "liar"])
@pytest.mark.parametrize("level", LEVELS)
def test_some_claims_are_lies_and_some_are_doubted_but_not_most(game, level):
    counts = Counter()
    for seed in range(4):
        match = bots_play(truhla.Match(game, 4, seed=seed), [level] * 4, seed)
        for event in (it for index in range(match.length) for it in match.step(index).events):
            counts[type(event)] += 1
            if isinstance(event, Shaken):
                truth = match.game.value(event.faces)
            counts["lies"] += isinstance(event, Claimed) and event.claim != truth
    assert 0.2 < counts["lies"] / counts[Claimed] < 0.5
    assert 0.2 < counts[Lifted] / counts[Claimed] < 0.55


def test_a_throw_that_is_high_enough_is_told_truly():
    match = played("mia", "roll 3 1", "claim 43", "believe", "roll 6 2")
    assert {truhla.choose(match, level, nodes=1) for level in LEVELS} == {"claim 62"}


def test_a_master_beats_a_beginner():
    games = (bots_play(truhla.Match("liar", seed=it), ["easy", "master"], it) for it in range(20))
    assert sum(match.winners == (1,) for match in games) >= 15
