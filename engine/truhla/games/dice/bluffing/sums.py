"""The sums of the games of bluffing: what the dice are worth, to whoever may see them."""

from collections.abc import Iterator
from typing import Any

from truhla.core.game import Game
from truhla.games.dice.bluffing.rules.cup import Lifted, Shaken
from truhla.games.dice.bluffing.rules.games import Mia
from truhla.games.dice.common.rules.chicago import chicago_value
from truhla.sums.step import Step
from truhla.sums.sum import Sum, dice, number_of, plus


def sums(game: Game[Any], step: Step) -> Iterator[Sum]:
    seen = step.told(Shaken) or step.told(Lifted)
    if not (seen and seen.faces):
        return
    if isinstance(game, Mia):
        yield number_of(*dice(sorted(seen.faces, reverse=True)))
    else:
        yield plus(*sorted(map(chicago_value, seen.faces), reverse=True))
