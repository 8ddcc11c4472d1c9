"""Finished games, as they are stored before anything is counted."""

from dataclasses import replace

from playing import random_steps
from seated import sitters
from truhla.app.screens.house_rules import HouseRules
from truhla.app.seating import new_game
from truhla.app.sitting import Sitting


def finished(tile, *who, seed=1, time=1_700_000_000_000):
    """A game played at random to its end."""
    rules = HouseRules.usual(tile).rules
    sitting = Sitting(new_game(tile, rules, sitters(*who), 0, seed, time))
    for _ in random_steps(sitting.match, seed):
        pass
    return sitting.record(time)


def shelved(*games):
    return {f"finished/{game.id}": game.dumps() for game in games}


def scattered(count):
    """Ids as scattered as real ones."""
    return [f"{nth * 0x9E3779B97F4A7C15 % 2**64:016x}" for nth in range(1, count + 1)]


def many(count, *games):
    """The games over and over, each under an id of its own."""
    return [replace(games[nth % len(games)], id=it) for nth, it in enumerate(scattered(count))]
