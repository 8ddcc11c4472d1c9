"""Lessons for the dice games of pushing your luck."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import Lesson, after, offered
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    if entry.id in ("ones-and-fives", "thousand"):
        yield from _setting_aside()
    else:
        yield after("Busted", _("One throw too many: this turn counts for nothing."))
        yield after("Stopped", _("Stopping keeps what was thrown, and passes the cup on."))
    yield from round_lessons(game)


def _setting_aside() -> Iterator[Lesson]:
    yield after("WipedOut", _("The whole score is gone, not just this turn’s."))
    yield after(
        "LastRoundBegun", _("The target is reached. Everyone else has one last turn to beat it.")
    )
    yield after("SecondTry", _("A lone die that fails gets a second try."))
    yield after(
        "FirstThrowScored", _("If the second throw misses, your points are banked for you.")
    )
    yield after("BonusEarned", _("A lone die has scored again in one turn, which earns a bonus."))
    yield after("Lost", _("A bust: this turn’s points are gone. What was banked stays."))
    yield offered(
        "complete", _("One die short! You may throw the odd one again, for all or nothing.")
    )
    yield offered(
        "keep", _("Tap the dice that you want to set aside. You need not take all that score.")
    )
    yield after(
        "Banked", _("Banked points are safe. The fewer dice are left, the riskier another throw.")
    )
