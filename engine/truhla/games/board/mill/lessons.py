"""Lessons for Mill."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.lessons.lesson import Lesson, after, before, offered
from truhla.text import Texts

_ = Texts(__name__)


def lessons(_entry: Entry, game: Any) -> Iterator[Lesson]:
    yield after(
        "Closed",
        _(
            "A mill: three on one line! It takes an opponent’s man, "
            "but men in a closed mill are safe."
        ),
        lambda it: it.takes,
    )
    yield after(
        "Closed",
        _("Every opposing man stands in a mill, so none is taken."),
        lambda it: not it.takes,
        "safe",
    )
    if game.flying:
        yield before(
            "flying",
            _.within("lesson", "With only three men left, you may jump to any free point."),
            lambda now: now.state.men(now.state.turn) == 3,
        )
    yield offered(
        "-", _("All your men are placed. Now tap one, and then the point that it is to slide to.")
    )
    yield after("Removed", _("A mill can be opened and closed again, and takes a man each time."))
