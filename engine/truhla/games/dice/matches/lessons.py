"""Lessons for the dice games with matches and chalk."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import Lesson, after
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "logs-home":
            yield after(
                "Paid", _("With no logs you are not safe yet: a neighbour may hand you one.")
            )
        case "pyramid":
            yield after("Rolled", _("If that row is gone already, nothing happens."))
        case "greedy-hans":
            yield after(
                "Rolled",
                _("Only the belly holds more than one chip, and 7 is the commonest sum."),
                lambda it: sum(it.faces) == 7,
            )
        case "all-nines":
            yield after("Rolled", _("Up to 9 is a miss. It is best to take just one matchstick."))
        case "cleaning":
            yield after(
                "Chalked",
                _("Only those who have chalked a dot may wipe later, so a low throw is lucky now."),
            )
            yield after("Wiped", _("It does not matter who chalked a dot, or how many you wipe."))
        case "mercenaries":
            yield after("Paid", _("Chips are a burden here: you will have to get rid of each one."))
    yield from round_lessons(game)
