"""Lessons for the dice games with a score sheet."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import holding_lessons, round_lessons
from truhla.lessons.lesson import Lesson, after
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    if entry.id in ("yatzy", "marathon"):
        yield from _boxes(game)
    else:
        yield from _placing(entry.id)
    yield from round_lessons(game)


def _boxes(game: Any) -> Iterator[Lesson]:
    yield after("BonusEarned", _("63 or more in the boxes from ones to sixes earns the bonus."))
    yield after(
        "Written",
        _("Some box must be filled in every turn, even with a 0."),
        lambda it: not it.points,
        "nothing",
    )
    yield from holding_lessons(game)


def _placing(name: str) -> Iterator[Lesson]:
    match name:
        case "vabank":
            yield after(
                "Reckoned",
                _(
                    "The sum goes from left to right. "
                    "Divide by a low die, and multiply by a high one."
                ),
            )
        case "good-ten":
            yield after(
                "Written", _("Each multiplier is used once, so save the high ones for high throws.")
            )
        case "low-house-number":
            yield after("Placed", _("A digit cannot be moved. Low ones belong in the hundreds."))
        case _:
            yield after("Placed", _("A digit cannot be moved. High ones belong in the hundreds."))
