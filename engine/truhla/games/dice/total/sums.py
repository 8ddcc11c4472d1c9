"""The sums of the games with one running total."""

from collections.abc import Iterator
from typing import Any

from truhla.core.game import Game
from truhla.games.dice.total.rules.running import Counted
from truhla.sums.step import Step
from truhla.sums.sum import Sum, minus, plus


def sums(_game: Game[Any], step: Step) -> Iterator[Sum]:
    if counted := step.told(Counted):
        yield (throw := plus(*step.thrown))
        pips = throw.answer if throw.worth_asking else step.thrown[0]
        yield (plus if counted.now > counted.was else minus)(counted.was, pips)
