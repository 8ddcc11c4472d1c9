"""Lessons for the dice games that are played for chips."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import Lesson, after, double
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "las-vegas":
            yield after("Rolled", _("The worst score is 2, and the best is 72."))
        case "plus-minus":
            yield after("Paid", _("Equal dice cost nothing, and nobody pays more than they have."))
        case "division":
            yield after(
                "Rolled",
                _("The sum is the cakes, and the third die is the plates that share them."),
            )
        case "true-justice":
            yield after(
                "Compared", _("Here it pays to pay. If several tie for the highest, they all do.")
            )
        case "doubles":
            yield double(
                _("A double ends your turn. If the bowl runs empty, the game ends at once.")
            )
        case "eleven":
            yield after(
                "Rolled", _("With no chips you still throw, and an 11 puts you back in the game.")
            )
        case "sultan":
            yield after(
                "Crowned",
                _("The sultan does not throw, but names a face before each of the others does."),
            )
        case _:
            yield from _bets(entry.id)
    yield from round_lessons(game)


def _bets(name: str) -> Iterator[Lesson]:
    match name:
        case "under-ten":
            yield after(
                "Decided", _("The bank wins five throws out of eight, so a big stake is a risk.")
            )
        case "lucky-seven":
            yield after("Decided", _("It does not matter which number of a column you choose."))
        case "craps":
            yield after(
                "PointSet",
                _("The gold box shows the sum that now wins, and the black one what loses."),
            )
        case "under-or-over-nine":
            yield after("SideTaken", _("Three throws make ten and a half on average."))
