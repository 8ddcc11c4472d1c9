"""Lessons for the dice games of bluffing."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import TWIST, Lesson, after, before
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    yield after("Shown", _("Whoever shows a real 21 sits out safely until the next chip."))
    yield after(
        "Lifted",
        _(
            "If the dice are at least as high as the claim, the doubter loses. "
            "If not, the liar does."
        ),
    )
    yield after("Believed", _("Whoever believes throws afresh, and must claim still more."))
    yield after("Claimed", TWIST)
    yield before("peek", _("Hold the cup to peek. What you claim need not be true."))
    if entry.id == "mia":
        yield after(
            "Shaken",
            _("The higher die is the tens. Doubles beat the rest, and 21 beats everything."),
        )
    yield from round_lessons(game)
