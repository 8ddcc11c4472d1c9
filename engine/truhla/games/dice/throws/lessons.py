"""Lessons for the games of just throwing."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import Lesson, after, double, thrown
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "silly-one":
            yield thrown(1, _("The 1 itself scores nothing, and nobody may stop early."))
        case "evil-three":
            yield thrown(3, _("The pips before the 3 count, but the 3 does not."))
        case "twins":
            yield double(_("For each double, a pair of socks goes on your washing line."))
        case "trump" | "forbidden-numbers":
            yield after("Named", _("This throw holds for everyone, until the round is over."))
        case "julie-jumps":
            yield after("Covered", _("Nobody may peek under the cup, not even you."))
        case "criss-cross" | "up-and-down":
            yield after("Rolled", _("Exactly 0 is still in, and only the last result counts."))
        case "game-of-five":
            yield after("PlayedAgain", _("Nobody hit the 5, so the round is played again."))
    if tip := _first_throw().get(entry.id):
        yield after("Rolled", tip)
    yield from round_lessons(game)


def _first_throw() -> dict[str, str]:
    return {
        "naked-sparrow": _("The name on the nest box shows who gets your points."),
        "heaven-and-hell": _("You need not turn a die over: opposite sides always add up to 7."),
        "three-thousand": _("Three 1s are 1,000 and three 5s are 500. A fourth doubles that."),
        "multiply": _("Count the cakes on the tray, and you have the product."),
        "road-to-america": _("A number that comes too early is of no use, and is thrown again."),
        "sevens": _("Both dice of a pair must come from the same throw."),
    }
