"""The sums of the games with a score sheet."""

from collections.abc import Callable, Iterator
from typing import Any

from truhla.core.events import Faces
from truhla.core.game import Game
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.games.dice.common.sums import new_score, usual
from truhla.games.dice.sheets.rules.house_numbers import HighHouseNumber
from truhla.games.dice.sheets.rules.sheet import GoodTen, Sheets, Written
from truhla.games.dice.sheets.rules.vabank import Reckoned, Vabank
from truhla.games.dice.sheets.rules.yatzy import UPPER, Marathon
from truhla.sums.step import Step
from truhla.sums.sum import Die, Sum, dice, divided, minus, number_of, plus, times

_ALIKE = {"pair": 2, "three-of-a-kind": 3, "four-of-a-kind": 4}
_SIGNS: dict[str, Callable[[int, int], Sum]] = {"+": plus, "-": minus, "*": times, "/": divided}


def sums(game: Game[Any], step: Step) -> Iterator[Sum]:
    match game:
        case GoodTen() if step.thrown:
            yield plus(*step.thrown)
        case Sheets():
            if written := step.told(Written):
                yield box_sum(game, written.box, step.before.turn.faces, written.points)
                was, now = (it.scores[written.seat] for it in (step.before, step.after))
                yield plus(was, written.points, now - was - written.points)
        case HighHouseNumber():
            if ended := step.told(TurnEnded):
                yield number_of(*ended.turn.digits)
            yield from new_score(step)
        case Vabank():
            # Fractions are left to the app.
            if (it := step.told(Reckoned)) and it.before.denominator == it.result.denominator == 1:
                yield _SIGNS[it.sign](int(it.before), Die(it.face))
        case _:
            yield from usual(step)


def box_sum(game: Sheets, box: str, faces: Faces, points: int) -> Sum:
    """How the dice make the box's points. A fixed prize, or nothing, is one number alone."""
    if not points:
        return plus(0)
    if isinstance(game, GoodTen):
        return times(int(box), sum(faces))
    if box in UPPER:
        face = UPPER.index(box) + 1
        return times(faces.count(face), Die(face))
    if box in _ALIKE and isinstance(game, Marathon):
        return times(_ALIKE[box], Die(points // _ALIKE[box]))
    if box == "two-pairs":
        pairs = sorted({it for it in faces if faces.count(it) > 1})[-2:]
        return plus(*dice(sorted(pairs * 2)))
    return plus(*dice(faces)) if box in (*_ALIKE, "chance") else plus(points)
