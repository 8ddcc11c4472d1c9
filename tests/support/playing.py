"""Ways to get a match into a position."""

from random import Random

import pytest

import truhla
from truhla.core.referee import Step


def played(game, *actions, players=None, preset="book", **options):
    match = truhla.Match(game, players, preset, options, seed=1)
    for action in actions:
        match.play(action)
    return match


def arranged(match, state):
    """The match, begun from a state that would take long to reach. It cannot be saved."""
    match._steps[:] = [Step("", truhla.TABLE, state, (), 0)]
    match._legal = None
    match._witnessed.clear()
    return match


def refusal(match, action):
    """The reason why the action is refused."""
    with pytest.raises(truhla.IllegalAction) as refused:
        match.play(action)
    return str(refused.value.reason)


def random_steps(match, seed=0):
    """Play random actions to the end, pausing before each."""
    random = Random(seed)
    while match.actor is not None:
        yield match
        if match.actor == truhla.CHANCE:
            match.throw()
        else:
            match.play(random.choice(match.legal()))


def bots_play(match, levels, seed=0, nodes=300):
    """Play to the end, with a level or "random" for each seat."""
    random = Random(seed)
    while match.actor is not None:
        if match.actor == truhla.CHANCE:
            match.throw()
        elif (level := levels[match.turn if match.actor < 0 else match.actor]) == "random":
            match.play(random.choice(match.legal()))
        else:
            match.play(truhla.choose(match, level, nodes=nodes, seed=random.getrandbits(30)))
    return match
