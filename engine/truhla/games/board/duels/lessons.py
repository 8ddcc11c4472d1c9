"""Lessons for the duels on the draughts board."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.board.common.lessons import is_hop, moving_lessons
from truhla.lessons.lesson import Lesson, after, before
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, _game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "encirclement":
            yield after(
                "Moved",
                _("That group had no free square left, so it is taken. The edge counts as a wall."),
                lambda it: it.victims,
            )
            yield before(
                "groups",
                _(
                    "Diagonal neighbours of one colour are a group. "
                    "While one of them can move, all are safe."
                ),
            )
        case "hasami-shogi":
            yield after(
                "Moved",
                _("The edge of the board is no help here, and moving in between is safe."),
                lambda it: it.victims,
            )
            yield before(
                "hop",
                _("You may also hop straight over an opponent next to you."),
            )
        case "wolf-and-sheep":
            yield after(
                "Moved",
                _(
                    "Nobody jumps and nobody is eaten. "
                    "Sheep that keep in line leave the wolf no gap."
                ),
                lambda it: it.seat,
            )
        case "toads-and-frogs":
            yield after(
                "Moved", _("You may hop over one opponent, but never over your own kind."), is_hop
            )
            yield before("back", _("Only an animal that cannot go forward may go back."))
    yield from moving_lessons()
