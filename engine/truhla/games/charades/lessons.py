"""Lessons for charades."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.lessons.lesson import Lesson, after
from truhla.text import Texts

_ = Texts(__name__)


def lessons(_entry: Entry, _game: Any) -> Iterator[Lesson]:
    yield after(
        "Mimed",
        _("If nobody guesses it, the whole time counts."),
        lambda it: not it.guessed,
        "missed",
    )
    yield after("Given", _("No writing in the air, no props and no pointing at things."))
