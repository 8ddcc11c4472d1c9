"""The sums of the games with matches and chalk."""

from collections.abc import Iterator
from typing import Any

from truhla.core.game import Game
from truhla.entry import Entry
from truhla.games.dice.common.rules.paying import Paid
from truhla.games.dice.common.sums import usual
from truhla.games.dice.matches.rules.all_nines import NINE, AllNines
from truhla.games.dice.matches.rules.pyramid import Pyramid
from truhla.games.dice.matches.rules.two_halves import TwoHalves
from truhla.sums.step import Step
from truhla.sums.sum import Sum, minus


def asks(entry: Entry, game: Game[Any]) -> bool:
    """A house rule can give a second die to a game that has nothing to add with one."""
    return game.dice > 1 if isinstance(game, TwoHalves) else bool(entry.skills)


def sums(game: Game[Any], step: Step) -> Iterator[Sum]:
    yield from usual(step)
    match game:
        case AllNines() if sum(step.thrown) > NINE:
            yield minus(sum(step.thrown), NINE)
        case Pyramid() if paid := step.told(Paid):
            yield minus(step.before.scores[paid.payer], *step.thrown)
