"""The sums of the card games."""

from collections.abc import Iterator
from typing import Any

from truhla.core.game import Game
from truhla.games.cards.rules.card_dice import DOUBLE_SIX, CardDice
from truhla.games.cards.rules.pack import Cards, value_of
from truhla.games.cards.rules.seventeen_and_four import Decided, SeventeenAndFour, total, two_aces
from truhla.games.common.rules.hands import HIDDEN
from truhla.sums.step import Step
from truhla.sums.sum import Sum, plus


def sums(game: Game[Any], step: Step) -> Iterator[Sum]:
    match game:
        case CardDice() if step.thrown != DOUBLE_SIX:
            yield plus(*step.thrown)
        case SeventeenAndFour():
            after = step.told(Decided) or step.after
            yield from _drawn(step.before.hand, after.hand)
            yield from _drawn(step.before.bank_hand, after.bank_hand)


def _drawn(was: Cards, now: Cards) -> Iterator[Sum]:
    if was and len(now) > len(was) and HIDDEN not in now and not two_aces(now):
        yield plus(total(now[:-1]), value_of(now[-1]))
