"""Lessons for the dice games with one running total."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import AIM, HOW, TWIST, Lesson, after, before, opening
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "splash":
            yield after(
                "Splashed",
                _("Splash! Whoever is in the water throws no more, but names the next number."),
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
                "Counted", _("Past 60, only one die is thrown."), lambda it: it.now > 60, "one"
            )
            yield after("Counted", AIM, lambda it: it.now > 66)
            yield opening(HOW, TWIST)
        case "sixty-six":
            yield after("Burnt", TWIST)
    yield from round_lessons(game)
