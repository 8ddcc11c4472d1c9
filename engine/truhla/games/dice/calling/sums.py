"""The sums of the games of guessing and calling."""

from collections.abc import Iterator
from typing import Any

from truhla.core.game import Game
from truhla.entry import Entry
from truhla.games.dice.calling.rules.dice_tower import DiceTower
from truhla.games.dice.calling.rules.guesses import OddOrEven, qualifies
from truhla.games.dice.calling.rules.killroy import Killroy
from truhla.games.dice.common.sums import usual
from truhla.sums.step import Step
from truhla.sums.sum import Sum


def asks(entry: Entry, game: Game[Any]) -> bool:
    """Where the race is to call the answer, everybody does the sums already."""
    return bool(entry.skills) and not isinstance(game, DiceTower | Killroy)


def sums(game: Game[Any], step: Step) -> Iterator[Sum]:
    before = step.before
    if not isinstance(game, OddOrEven) or before.proper or qualifies(step.thrown, before.shared):
        yield from usual(step)
