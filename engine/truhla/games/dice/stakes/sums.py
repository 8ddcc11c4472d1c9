"""The sums of the dice games for stakes. The app still counts out the chips."""

from collections.abc import Iterator
from typing import Any

from truhla.core.game import Game
from truhla.games.dice.common.sums import usual
from truhla.games.dice.stakes.rules.eleven import ELEVEN, FINE_PER_PIP, Eleven
from truhla.games.dice.stakes.rules.from_the_pool import Division, Doubles
from truhla.games.dice.stakes.rules.las_vegas import LasVegas
from truhla.games.dice.stakes.rules.plus_minus import PlusMinus
from truhla.games.dice.stakes.rules.true_justice import TrueJustice
from truhla.games.dice.stakes.rules.under_or_over_nine import UnderOrOverNine
from truhla.sums.step import Step
from truhla.sums.sum import Sum, dice, divided, left_over, minus, plus, times


def sums(game: Game[Any], step: Step) -> Iterator[Sum]:
    earlier, thrown = step.before.turn, step.thrown
    if not thrown:
        return
    match game:
        case LasVegas() if earlier:
            yield times(sum(earlier), *thrown)
        case Division() if earlier:
            yield from (divided(sum(earlier), *thrown), left_over(sum(earlier), *thrown))
        case PlusMinus() if earlier:
            yield minus(*sorted(dice(earlier) + thrown, reverse=True))
        case TrueJustice():
            yield plus(sum(earlier), *thrown)
        case UnderOrOverNine():
            yield plus(sum(earlier.faces), *thrown)
        case Eleven() if sum(thrown) < ELEVEN:
            short = minus(ELEVEN, sum(thrown))
            yield from (plus(*thrown), short, times(short.answer, FINE_PER_PIP))
        case Doubles() if len(set(thrown)) > 1:
            pass
        case _:
            yield from usual(step)
