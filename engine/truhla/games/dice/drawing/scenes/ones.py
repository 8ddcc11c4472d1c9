"""Twenty-One Ones: a tally in fives."""

from collections.abc import Iterator, Mapping
from functools import cache
from math import ceil, sqrt
from typing import Any

from truhla.core.events import Event
from truhla.games.dice.common.scenes.pencil import FIGURE, Stroke, Strokes
from truhla.games.dice.drawing.rules.ones import ThrowsAgain, TwentyOneOnes
from truhla.games.dice.drawing.rules.race import Marked, State
from truhla.games.dice.drawing.scenes.paper import small_die
from truhla.games.dice.drawing.scenes.sheets import ExampleThrow, SheetsTable
from truhla.games.dice.drawing.scenes.words import At, RaceWords
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import ACCENT, lighter
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, rect, text
from truhla.scenes.words import Label, by_the_book
from truhla.text import Texts

_ = Texts(__name__)

_BUNDLE = ("M-13 -12L-14 12", "M-4 -13L-5 12", "M5 -12L4 13", "M14 -12L13 12", "M-19 8L19 -8")
_BUNDLE_ROOM = (48, 33)
_TALLY = ORIGIN.box(100, 100)


class OnesWords(RaceWords[TwentyOneOnes]):
    def presets(self) -> Mapping[str, Label]:
        return {
            "book": by_the_book(_("First to 21 ones.")),
            "quick": Label(_("Quick game"), _("First to 7 ones.")),
        }

    def house_rules(self) -> Mapping[str, Label]:
        together = _("Everyone’s ones add up, and whoever throws the last one wins.")
        return {"target": Label(_("Ones to win")), "shared": Label(_("Count together"), together)}

    def need(self, at: At) -> str:
        lacking = self.game.lacking(at.state, at.turn)
        if lacking == 1:
            return _("A {n} wins!", n=1)
        return _.plural(
            "{n} one to go. A 6 throws again", "{n} ones to go. A 6 throws again", lacking
        )

    def marking(self, event: Marked, at: At) -> str:
        return _("A one! {name} now has {n}", name=at.name(event.seat), n=event.now)

    def progress(self, sheet: int) -> str:
        return _.plural("{n} one", "{n} ones", sheet)

    def tell(self, event: Event, at: At) -> str | None:
        if isinstance(event, ThrowsAgain):
            return _("A six! {name} throws again", name=at.name(event.seat))
        return super().tell(event, at)

    def outcome(self, at: At) -> str:
        if self.game.shared:
            return _("The last of the ones that everyone counted together.")
        return _("The first to throw all the ones.")


class OnesTable(SheetsTable[TwentyOneOnes]):
    words = OnesWords
    ground = "#d9a521"
    tint = "#fdf1cf"

    def strokes(self, sheet: int) -> Strokes:
        return _tally(self.game.target)[:sheet]

    def dotted(self, state: State[Any], seat: int) -> Strokes:
        return _tally(self.game.target)[state.sheets[seat] :][: self.game.lacking(state, seat)]

    def printed(self) -> Art:
        return _border(self.game.target)

    def corner(self, at: At, seat: int) -> Art | None:
        return small_die(1)

    def count(self, state: State[Any], seat: int) -> str:
        return str(state.sheets[seat]) if self.game.shared else super().count(state, seat)

    def lesson(self) -> ExampleThrow:
        ones = ceil(self.game.target * 0.8)
        return ExampleThrow(
            ones - 1, (1,), ones, _("Every one is a stroke, and a six throws again")
        )


def _cells(target: int) -> list[Box]:
    """A box for each bundle of five, and a last one for the target."""
    count = ceil(target / 5) + 1
    across = max(1, round(sqrt(count * _BUNDLE_ROOM[1] / _BUNDLE_ROOM[0])))
    return _TALLY.grid(across, ceil(count / across))


@cache
def _tally(target: int) -> Strokes:
    cells = _cells(target)
    scale = min(cells[0].width / _BUNDLE_ROOM[0], cells[0].height / _BUNDLE_ROOM[1])
    width = 2.7 * min(1.2, scale)
    return tuple(
        Stroke(_BUNDLE[it % 5], cells[it // 5].centre, scale, width) for it in range(target)
    )


@art(*FIGURE)
def _border(target: int) -> Iterator[Shape]:
    frame = _TALLY.inset(-5)
    yield rect(frame, "#fffefa", 8, stroke=lighter(ACCENT, 0.45), width=1.2)
    yield rect(frame.inset(-2.6), radius=10, stroke=lighter(ACCENT, 0.3), width=1.6, dash=(0.1, 4))
    last = _cells(target)[-1]
    size = min(last.height, last.width * 0.7) * 0.85
    yield text(str(target), last.centre, size, "#e3b95f", font="display", fit=last.width)
    for across in (0, 1):
        yield flower(frame.at(across, 0).shifted(1 - 2 * across, 1), 7)
