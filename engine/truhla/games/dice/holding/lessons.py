"""Lessons for the dice games of holding some dice and throwing the rest again."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import holding_lessons, round_lessons
from truhla.lessons.lesson import Lesson, after, thrown
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    yield after("Turned", _("Of two or more 6s in the first throw, one turns into a 1."))
    yield after(
        "Drew",
        _("The highest hand puts back as many chips as it is worth."),
        lambda it: it.chips < 0,
        "back",
    )
    yield after(
        "Drew", _("The lowest hand takes as many chips as it is worth."), lambda it: it.chips > 0
    )
    yield after("Collected", _("Of two equal hands, the one made in fewer throws is better."))
    if entry.id == "emperor-nero":
        yield thrown(6, _("Only one 6 stays, however many come up."))
        yield after(
            "Rolled",
            _("A throw without a 6 scores nothing."),
            lambda it: len(it.faces) == 3 and 6 not in it.faces,
        )
    else:
        yield from holding_lessons(game)
    if entry.id in ("chicago-1", "chicago-2", "max"):
        yield after(
            "TurnEnded",
            _("Whoever opens a round can stop early, to leave the others fewer throws."),
        )
    yield from round_lessons(game)
