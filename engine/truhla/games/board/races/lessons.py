"""Lessons for the races across the draughts board."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.board.common.lessons import is_hop, moving_lessons
from truhla.lessons.lesson import Lesson, after
from truhla.text import Texts

_ = Texts(__name__)


def lessons(_entry: Entry, _game: Any) -> Iterator[Lesson]:
    yield after(
        "Moved",
        _("Hops can be chained in one move, and you may stop after any of them."),
        lambda it: len(it.route) > 2,
        "chain",
    )
    yield after(
        "Moved",
        _("A piece that is hopped over stays where it is. Line your pieces up for long hops."),
        is_hop,
        "hop",
    )
    yield from moving_lessons()
