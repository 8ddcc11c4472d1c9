"""Lessons for the dice games of drawing and crossing out."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import Lesson, after
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "twenty-one-ones":
            yield after(
                "Rolled",
                _("The faces 2 to 5 do nothing, and a 6 earns no stroke."),
                lambda it: it.faces != (1,),
            )
        case "louse" | "house-building":
            yield after(
                "Marked",
                _("The dots show what is still missing. Only your own throws draw on your sheet."),
            )
        case "august-and-augusta":
            yield after("Marked", _("A portrait stays yours, and throwing it again does nothing."))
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
            yield after(
                "Marked",
                _("Cross out your neighbour’s last number, and your neighbour wins."),
                lambda it: it.owner != it.seat,
            )
        case "up-down":
            yield after(
                "Marked",
                _("Every throw changes your sheet, so even the last player can still win."),
            )
    yield from round_lessons(game)
