"""Finished games, as they are stored before anything is counted."""

from dataclasses import replace

from support.playing import random_steps
from support.seated import participants
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.seating import new_game
from truhla.app.setup.house_rules import HouseRules


def finished(tile, *who, seed=1, time=1_700_000_000_000):
    """A game played at random to its end."""
    rules = HouseRules.usual(tile).rules
    session = SeatedMatch(new_game(tile, rules, participants(*who), 0, seed, time))
    for _ in random_steps(session.match, seed):
        pass
    return session.record(time)


def shelved(*games):
    return {f"finished/{game.id}": game.dumps() for game in games}


def scattered(count):
    """Ids as scattered as real ones."""
    return [f"{nth * 0x9E3779B97F4A7C15 % 2**64:016x}" for nth in range(1, count + 1)]


def many(count, *games):
    """The games over and over, each under an id of its own."""
    return [replace(games[nth % len(games)], id=it) for nth, it in enumerate(scattered(count))]
