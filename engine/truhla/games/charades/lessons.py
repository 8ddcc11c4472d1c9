"""Lessons for charades."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.lessons.lesson import TWIST, Lesson, after
from truhla.text import Texts

_ = Texts(__name__)


def lessons(_entry: Entry, _game: Any) -> Iterator[Lesson]:
    yield after(
        "Mimed",
        _("The seconds that it took are added up, and fewer is better."),
        lambda it: it.guessed,
    )
    yield after(
        "Mimed",
        _("If nobody guesses it, the whole time counts."),
        lambda it: not it.guessed,
        "missed",
    )
    yield after("Given", TWIST)
