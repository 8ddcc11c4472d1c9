"""The sums of the games of pushing your luck."""

from collections.abc import Iterator
from typing import Any

from truhla.core.game import Game
from truhla.games.dice.common.sums import new_score, usual
from truhla.games.dice.daring.rules.setting_aside import Banked, Kept, SettingAside
from truhla.games.dice.daring.rules.thousand import BonusEarned, FirstThrowScored
from truhla.games.dice.daring.rules.throwing_on import BlindEye, ThrowingOn
from truhla.sums.step import Step
from truhla.sums.sum import Sum, plus


def sums(game: Game[Any], step: Step) -> Iterator[Sum]:
    match game:
        case BlindEye():
            yield plus(*(game.counted(0, (it,)) for it in step.thrown))
        case ThrowingOn():
            counting = (it for it in step.thrown if game.counted(0, (it,)))
            yield plus(step.before.turn.total, *counting)
            yield from new_score(step)
        case SettingAside():
            if kept := step.told(Kept):
                groups = (it.worth for it in game.scoring.reading(kept.faces))
                bonus = step.told(BonusEarned)
                yield plus(step.before.points, *groups, bonus.points if bonus else 0)
            if first := step.told(FirstThrowScored):
                yield plus(step.before.points, first.points)
            if banked := step.told(Banked):
                yield plus(step.before.scores[banked.seat], banked.points)
        case _:
            yield from usual(step)
