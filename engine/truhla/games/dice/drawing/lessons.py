"""Lessons for the dice games of drawing and crossing out."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import TWIST, Lesson, after, thrown
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "twenty-one-ones":
            yield thrown(6, TWIST)
        case "louse" | "house-building" | "august-and-augusta":
            yield after("Marked", TWIST)
        case "betty" | "silent-betty":
            yield after("Spoke", _("Whoever speaks has the whole sheet rubbed out."))
            yield after(
                "Marked",
                _(
                    "Only one number is any use at a time. "
                    "The die in the corner of the sheet shows which."
                ),
            )
        case "lucky-house":
            yield after("Marked", TWIST, lambda it: it.owner != it.seat)
        case "up-down":
            yield after(
                "Marked",
                _("Every throw changes your sheet, so even the last player can still win."),
            )
    yield from round_lessons(game)
