"""Lessons for the dice games with matches and chalk."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import AIM, HOW, TWIST, Lesson, after, opening
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "logs-home":
            yield after("Paid", TWIST)
        case "pyramid":
            yield after("Rolled", TWIST)
        case "greedy-hans":
            yield after("Rolled", TWIST, lambda it: sum(it.faces) == 7)
        case "all-nines":
            yield opening(
                HOW,
                _("Pick up a matchstick first, and then be the first to get rid of yours."),
            )
            yield after("AllTaken", AIM)
        case "cleaning":
            yield after(
                "Chalked",
                _("Only those who have chalked a dot may wipe later, so a low throw is lucky now."),
            )
            yield after("Wiped", TWIST)
        case "mercenaries":
            yield after("Paid", _("Chips are a burden here: you will have to get rid of each one."))
    yield from round_lessons(game)
