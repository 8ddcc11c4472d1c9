"""Lessons for backgammon and its cousins."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.backgammon.rules.board import BACK, BAR, OFF, STOCK
from truhla.lessons.lesson import Lesson, after, before, double, offered
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    name, modern = entry.id, game.preset == "modern"
    if name == "toccadille":
        yield after(
            "Struck", _("A hit uses up its die, and one man can be hit only once in a throw.")
        )
    yield after(
        "Moved",
        _("A hit! The lone man goes to the bar. Two men on a point are safe."),
        lambda it: it.hit,
        "hit",
    )
    yield after(
        "Moved",
        _("A man on the bar must come in again before any other moves."),
        lambda it: it.start == BAR,
        "bar",
    )
    yield after(
        "Moved",
        _("A die bears off a man exactly that far from the end. If too high, the rearmost."),
        lambda it: it.end == OFF,
        "off",
    )
    yield after("TurnedOver", _("The dice turn over: their underside may be played twice as well."))
    if modern:
        yield double(_("A double is played four times."))
    elif name == "zigzag":
        yield double(_("Here a double is just two moves."))
    else:
        yield double(_("A double! Play it in full, and you throw again."))
    if modern or name == "zigzag":
        yield after(
            "Lost", _("A die that cannot be played is lost. Two opposing men close a point.")
        )
    else:
        yield after(
            "Lost",
            _("A die that cannot be played is lost. If it is the lower, the higher goes too."),
        )
    yield offered(
        "double", _("The cube doubles the stake. Your opponent must accept, or give the game up.")
    )
    yield before(
        "move", _("Each die moves one man. Tap a man or drag it; one man may use both dice.")
    )
    yield after(
        "Moved",
        _("The little dice on the rim show where each number enters."),
        lambda it: it.start == STOCK,
        "enter",
    )
    if name == "toccadille":
        yield after(
            "Moved",
            _("On the way to the point with your shield, your men must stand alone."),
            lambda it: it.end > BACK,
            "back",
        )
    if name != "toccadille":
        yield after(
            "Moved",
            _("This man is home. The number by your name is how far your men still have to go."),
            lambda it: it.end <= 6,
            "home",
        )
