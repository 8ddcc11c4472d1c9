"""Lessons for the dice games that are played for chips."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import AIM, HOW, TWIST, Lesson, after, before, double, opening
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "las-vegas":
            yield after("Rolled", TWIST)
        case "plus-minus" | "division":
            yield after("Paid", TWIST)
        case "true-justice":
            yield after("Compared", TWIST)
        case "doubles":
            yield double(TWIST)
        case "eleven":
            yield after(
                "Rolled",
                _("A 12 pays in as much as the pot holds."),
                lambda it: sum(it.faces) == 12,
                "12",
            )
            yield after(
                "Rolled",
                _("The further short of 11, the more you pay."),
                lambda it: sum(it.faces) < 11,
            )
        case "sultan":
            yield after(
                "Crowned",
                _("The sultan does not throw, but names a face before each of the others does."),
            )
            yield after("Judged", TWIST)
        case _:
            yield from _bets(entry.id, game)
    yield from round_lessons(game)


def _bets(name: str, game: Any) -> Iterator[Lesson]:
    richest = _("Whoever has the most chips at the end wins.")
    match name:
        case "under-ten":
            yield after(
                "Decided", _("The bank wins five throws out of eight, so a big stake is a risk.")
            )
            yield before("stake", TWIST)
        case "lucky-seven":
            yield opening(HOW, richest)
            yield after("Decided", AIM, lambda it: it.total == 7, "seven")
            yield after("Decided", TWIST, lambda it: it.total != 7)
        case "craps":
            yield opening(HOW, richest)
            if game.classic:
                point = _("This sum is the point. If it comes again before a 7, the banker wins.")
            else:
                point = _(
                    "This sum is the point. "
                    "If it comes again the banker wins, but the named number now loses."
                )
            yield after("PointSet", point)
            yield after("Named", TWIST)
            yield after("Settled", AIM)
        case "under-or-over-nine":
            yield opening(HOW, richest)
            yield after("Doubled", AIM)
            yield after("SideTaken", TWIST)
