"""Lessons for the dice games with one running total."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import Lesson, after, before
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "splash":
            yield after(
                "Splashed",
                _("Splash! The total runs on, and the next number may be up to 30 higher."),
            )
            yield before(
                "name",
                _(
                    "A throw is three and a half on average. "
                    "Name a number that falls on someone else."
                ),
            )
        case "damned-66":
            yield after(
                "Counted",
                _("The total now swings to and fro, until someone hits it."),
                lambda it: it.now > 60,
            )
        case "sixty-six":
            yield after("Burnt", _("Whoever set the cracker off starts the next fuse."))
    yield from round_lessons(game)
