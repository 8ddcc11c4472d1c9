"""Saved games that are a few actions from their end, so that a test need not play all the rest."""

import time
from dataclasses import replace
from itertools import islice

from support.playing import random_steps
from support.seated import participants
from truhla import Match
from truhla.app.session.seating import new_game
from truhla.app.setup.house_rules import HouseRules

SHORTER = {
    "card-dice": {"cards": 16},
    "knife-fight": {"men": 8},
    "last-trick": {"chips": 2},
    "ludo-teams": {"pawns": 2},
    "magic-cap": {"target": 3},
    "magic-number": {"chips": 3},
    "mau-mau": {"rounds": 2},
    "ones-and-fives": {"target": 3000},
    "ten-thousand": {"target": 2000},
    "thousand": {"target": 300},
    "twenty-one-ones": {"target": 5},
}
"""House rules for the games whose random play is thousands of actions, all replayed on opening."""

FEWEST_LEFT, SOON, TOO_LONG = 4, 16, 100
GAMES, TRIALS = 12, 4


def near_its_end(tile, who):
    """A game in which the first player is to act, and which soon ends however it is played on."""
    usual = HouseRules.usual(tile).rules
    rules = replace(usual, options={**usual.options, **SHORTER.get(tile, {})})
    found = []
    for seed in range(GAMES):
        game = new_game(tile, rules, participants(*who), 0, seed, round(time.time() * 1000))
        match = _almost_played_out(Match.loads(game.save), seed)
        left = max(_actions_to_the_end(match, trial) for trial in range(TRIALS))
        found.append((left, replace(game, save=match.dumps())))
        if left <= SOON:
            break
    return min(found, key=lambda it: it[0])[1]


def _almost_played_out(match, seed):
    for _ in random_steps(match, seed):
        pass
    latest = match.length - FEWEST_LEFT
    while match.length and (match.length > latest or match.turn != 0):
        match.undo()
    return match


def _actions_to_the_end(match, seed):
    length = match.length
    count = sum(1 for _ in islice(random_steps(match, seed), TOO_LONG))
    while match.length > length:
        match.undo()
    return count
