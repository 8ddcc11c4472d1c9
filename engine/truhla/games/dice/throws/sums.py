"""The sums of the games in which a turn is nothing but throws."""

from collections.abc import Iterator
from typing import Any

from truhla.core.chance import underside
from truhla.core.game import Game
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.games.dice.common.sums import new_score, usual
from truhla.games.dice.throws.rules.adding import (
    EvilThree,
    Eyes,
    HeavenAndHell,
    HopeForFive,
    SillyOne,
    SmallIsBeautiful,
)
from truhla.games.dice.throws.rules.contests import CrissCross, JulieJumps, Multiply
from truhla.games.dice.throws.rules.forbidden_faces import ForbiddenNumbers
from truhla.games.dice.throws.rules.quests import Sevens
from truhla.games.dice.throws.rules.three_thousand import ThreeThousand
from truhla.games.dice.throws.rules.throwing import Turn
from truhla.sums.step import Step
from truhla.sums.sum import Die, Sum, completed, dice, minus, number_of, plus, times


def sums(game: Game[Any], step: Step) -> Iterator[Sum]:
    before, thrown, ended = step.before.turn, step.thrown, step.told(TurnEnded)
    turn = ended.turn if ended else step.after.turn
    match game:
        case SillyOne() | EvilThree() | Eyes() | ForbiddenNumbers():
            alone = {it: game.worth(Turn(((it,),), turn.forbidden)) for it in thrown}
            if turn.throws:
                yield plus(game.worth(before), *(it for it in thrown if alone[it]))
        case HeavenAndHell():
            numbers = [number_of(it, Die(underside(it))) for it in thrown]
            yield from (*numbers, plus(*(it.answer for it in numbers)))
        case SmallIsBeautiful():
            terms = game.terms(turn)
            up, down = (plus(*dice(sign * it for it in terms if sign * it > 0)) for sign in (1, -1))
            if up.answer >= down.answer:
                yield from (up, down, minus(up.answer, down.answer))
        case Multiply():
            yield times(*thrown)
        case JulieJumps() if ended:
            yield (pair := plus(*dice(turn.throws[0])))
            yield times(pair.answer, *thrown)
        case CrissCross():
            so_far = sum(game.terms(before))
            yield (plus if game.terms(turn)[-1] > 0 else minus)(so_far, *thrown)
        case Sevens():
            pairs = game.fitting((), thrown)
            yield from (completed(Die(low), 7) for low in sorted(set(pairs[::2])))
        case ThreeThousand():
            yield plus(*game.prizes(turn))
        case HopeForFive():
            pass
        case _:
            yield from usual(step)
            return
    yield from new_score(step)
