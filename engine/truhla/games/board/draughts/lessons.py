"""Lessons for the kinds of draughts."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.board.common.lessons import moving_lessons
from truhla.lessons.lesson import Lesson, after, before
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    style = game.style()
    if not style.kings_fly:
        king = _("A man on the far row becomes a king, which steps and jumps backwards too.")
    elif entry.id == "english-draughts":
        king = _("A king! It may stand on light squares too, where no man can get at it.")
    else:
        king = _("A king! It moves and captures any distance along a diagonal, forward or back.")
    yield after("Crowned", king)
    yield after(
        "Huffed",
        _("A huff: the piece that could have captured is gone, and the move is still to come."),
    )
    yield after(
        "Overlooked",
        _(
            "A capture was passed up. "
            "The opponent may now huff that piece: take it off, and then move."
        ),
    )
    if game.capture == "huff":
        yield before(
            "capture",
            _(
                "You can capture: jump the piece to the free square behind it. "
                "If you do not, you risk losing yours."
            ),
            _may_capture,
        )
    elif game.capture == "free":
        yield before(
            "capture",
            _("If you like, you can capture: jump the piece to the free square behind it."),
            _may_capture,
        )
    else:
        yield before(
            "capture",
            _("You can capture, so you must: jump the piece to the free square behind it."),
            _may_capture,
        )
    yield after(
        "Moved",
        _("A piece that can jump again must go on, and takes all that it jumps."),
        lambda it: len(it.victims) > 1,
        "chain",
    )
    if not game.king_jumps_pairs:
        yield after(
            "Moved",
            _("A piece that is jumped leaves the board. With a piece right behind it, it is safe."),
            lambda it: it.victims,
            "taken",
        )
    yield before(
        "repeated",
        _("This position has been here before. A third time makes it a draw."),
        lambda now: now.state.occurrences > 1,
    )
    yield from moving_lessons()


def _may_capture(now: Any) -> bool:
    return any("x" in action for action in now.legal)
