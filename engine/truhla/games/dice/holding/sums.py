"""The sums of the games of holding and throwing again: the hand's worth after each throw."""

from collections.abc import Iterator
from typing import Any

from truhla.core.game import Game
from truhla.games.dice.common.rules.chicago import chicago_value
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.games.dice.common.sums import new_score
from truhla.games.dice.holding.rules.contests import CHICAGO, ChicagoTwo, ThreePairs, pairs_in
from truhla.games.dice.holding.rules.totals import Adding, EmperorNero
from truhla.sums.step import Step
from truhla.sums.sum import Sum, dice, plus


def sums(game: Game[Any], step: Step) -> Iterator[Sum]:
    ended = step.told(TurnEnded)
    hand = ended.turn if ended else step.after.turn
    match game:
        case _ if not step.thrown:
            pass
        case EmperorNero():
            yield plus(*dice(game.parts(hand.faces) if hand.held else ()))
        case Adding():
            yield plus(*game.parts(hand.faces))
        case ChicagoTwo() if hand.faces != CHICAGO:
            yield plus(*sorted(map(chicago_value, hand.faces), reverse=True))
        case ThreePairs():
            yield plus(*dice(face for face in pairs_in(hand.faces) for _die in range(2)))
    yield from new_score(step)
