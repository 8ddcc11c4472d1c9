"""Lessons for the dice games of bluffing."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import Lesson, after, before
from truhla.text import Texts

_ = Texts(__name__)


def lessons(_entry: Entry, game: Any) -> Iterator[Lesson]:
    yield after("Shown", _("Whoever shows a real 21 sits out safely until the next chip."))
    yield after(
        "Lifted",
        _("A claim is true whenever the dice are at least that high."),
    )
    if game.throws > 1:
        yield after(
            "ThrewAgain", _("The old throw is gone, and everyone sees how many were needed.")
        )
    yield after("Believed", _("Whoever believes throws afresh, and must claim still more."))
    yield before("peek", _("Hold the cup to peek. What you claim need not be true."))
    yield from round_lessons(game)
