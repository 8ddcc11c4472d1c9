"""The sums of the games of drawing and crossing out."""

from collections.abc import Iterator
from typing import Any

from truhla.core.game import Game
from truhla.games.dice.common.sums import usual
from truhla.sums.step import Step
from truhla.sums.sum import Sum


def sums(_game: Game[Any], step: Step) -> Iterator[Sum]:
    return usual(step)
