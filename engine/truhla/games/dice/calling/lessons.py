"""Lessons for the dice games of guessing and calling."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import Lesson, after, before
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "killroy":
            yield after(
                "Built",
                _("The nearer to 15, the more chips. A call that cannot be shown costs as many."),
            )
            yield after("Called", _("Only a call nearer to 15 can beat this one."))
        case "dice-tower":
            yield after(
                "Stacked",
                _("A trick: count 7 for each die, and take away the top face."),
            )
        case "magic-cap":
            yield after(
                "Uncovered",
                _("A 4 counts for nothing: throw and call again."),
                lambda it: it.face == 4,
            )
            yield before("call", _("Three faces are lower than 4, and only two are higher."))
        case "magic-number":
            yield after(
                "Guessed", _("A wrong guess costs nothing, and every face is just as likely.")
            )
        case "slow-henry":
            yield after(
                "Slowest", _("Slow Henry gets a golden snail. If several tie, each gets one.")
            )
        case "odd-or-even":
            yield after(
                "ParityCalled", _("The moon stands for 1, 3 and 5, and the sun for 2, 4 and 6.")
            )
    yield from round_lessons(game)
