"""Lessons for the games on the draughts board, and for Mill."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.board.common.rules.squares import file_of, rank_of
from truhla.lessons.lesson import AIM, HOW, TWIST, Lesson, after, before, offered, opening
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    if entry.family == "mill":
        yield from _mill(game)
        return
    if entry.family == "draughts":
        yield from _draughts(entry.id, game)
    elif entry.family == "races":
        yield after(
            "Moved",
            _("Hops can be chained in one move, and you may stop after any of them."),
            lambda it: len(it.route) > 2,
            "chain",
        )
        yield after(
            "Moved",
            _("A piece that is hopped over stays where it is. Line your pieces up for long hops."),
            _far,
            "hop",
        )
    else:
        yield from _duels(entry.id)
    yield after("Passed", _("Whoever has no move misses the turn."))
    yield before("pick", _("Tap one of your pieces to see where it can go, then tap the place."))


def _far(moved: Any) -> bool:
    start, end = moved.route[:2]
    return max(abs(file_of(start) - file_of(end)), abs(rank_of(start) - rank_of(end))) > 1


def _draughts(name: str, game: Any) -> Iterator[Lesson]:
    style = game.style()
    if not style.kings_fly:
        king = _("A man on the far row becomes a king, which steps and jumps backwards too.")
    elif name == "english-draughts":
        king = _("A king! It goes any distance, along diagonals, rows and columns.")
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
    if name in ("giveaway", "italian-draughts"):
        yield after("Moved", TWIST, lambda it: it.victims, "taken")
    else:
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


def _may_capture(now: Any) -> bool:
    return any("x" in action for action in now.legal)


def _duels(name: str) -> Iterator[Lesson]:
    match name:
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
            yield opening(HOW, TWIST)
            yield after(
                "Moved",
                _("A piece that is closed in is taken. Five taken pieces win too."),
                lambda it: it.victims,
            )
            yield before(
                "hop",
                _(
                    "You may also hop straight over an opponent next to you. "
                    "A row may run diagonally too."
                ),
            )
        case "wolf-and-sheep":
            yield opening(TWIST, AIM)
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
                "Moved", _("You may hop over one opponent, but never over your own kind."), _far
            )
            yield before("back", _("Only an animal that cannot go forward may go back."))


def _mill(game: Any) -> Iterator[Lesson]:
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
            _("With only three men left, you may jump to any free point."),
            lambda now: now.state.men(now.state.turn) == 3,
        )
    yield offered(
        "-", _("All your men are placed. Now slide one along a line to the next free point.")
    )
    yield after("Removed", _("A mill can be opened and closed again, and takes a man each time."))
