"""Lessons for the games on squared paper."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.paper.bots.lines import Position
from truhla.games.paper.rules.battleships import Battleships
from truhla.games.paper.rules.five_in_a_row import FiveInARow
from truhla.lessons.lesson import Lesson, Now, after, before
from truhla.text import Texts

_ = Texts(__name__)


def lessons(_entry: Entry, game: Any) -> Iterator[Lesson]:
    return _of_lines(game) if isinstance(game, FiveInARow) else _of_ships(game)


def _of_lines(game: FiveInARow) -> Iterator[Lesson]:
    def must_block(now: Now) -> bool:
        position = Position.of(game, now.state)
        return bool(position.dangers and not position.fives)

    def must_stop(now: Now) -> bool:
        position = Position.of(game, now.state)
        calm = not (position.dangers or position.fives or position.has_double())
        return calm and position.passed().has_double()

    block = _("Look out! Your opponent needs only one more mark. Take that square yourself.")
    yield before("block", block, must_block)._replace(near="moved")
    stop = _(
        "Look out! Your opponent could soon threaten in two places at once. Get in the way now."
    )
    yield before("stop", stop, must_stop)._replace(near="moved")
    if game.exact:
        too_long = _("One mark too many: that line does not count, and the game goes on.")
        yield after("Marked", too_long, lambda it: it.overlong)


def _of_ships(game: Battleships) -> Iterator[Lesson]:
    yield after(
        "Fired",
        _("Sunk! No other ship may touch it, so all round it is water."),
        lambda it: it.sunk,
        "sunk",
    )
    yield after(
        "Fired",
        _("A flame is a hit. The ship goes on up, down, left or right."),
        lambda it: it.hit and not it.sunk,
        "hit",
    )
    yield after(
        "Fired",
        _("Waves mean water: no ship there, and the other player has a go."),
        lambda it: not it.hit,
        "water",
    )
    yield before(
        "fire",
        _("The fleets are hidden. Tap a square on the sheet with the yellow edge to fire."),
        lambda now: not game.placing(now.state),
    )._replace(near="")
