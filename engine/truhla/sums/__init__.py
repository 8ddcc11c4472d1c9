"""The sums in a game's actions, which a player who is learning to count does for themselves.

A family may have a module `sums`, whose `sums(game, step)` yields those of one action. Its games
ask them if their entries list skills, unless the module's `asks(entry, game)` says otherwise.
"""

from typing import Any

from truhla.core.game import Game
from truhla.entry import Entry
from truhla.sums.step import Step
from truhla.sums.sum import Sum


def asks_sums(entry: Entry, game: Game[Any]) -> bool:
    module = entry.family_module("sums")
    if module and hasattr(module, "asks"):
        return bool(module.asks(entry, game))
    return bool(module and entry.skills)


def sums_of(entry: Entry, game: Game[Any], step: Step) -> list[Sum]:
    """In the order in which they are worked out, without those that are not worth asking."""
    module = entry.family_module("sums")
    return [it for it in module.sums(game, step) if it.worth_asking] if module else []
