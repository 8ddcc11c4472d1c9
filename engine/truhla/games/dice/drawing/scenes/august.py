"""August and Augusta: two portraits, each drawn when its throw comes."""

from collections.abc import Iterator
from typing import Any

from truhla.games.dice.common.scenes.pencil import FIGURE, Stroke, Strokes, oval
from truhla.games.dice.drawing.rules.august import AugustAndAugusta, Couple
from truhla.games.dice.drawing.rules.race import Marked, State
from truhla.games.dice.drawing.scenes.paper import small_die
from truhla.games.dice.drawing.scenes.sheets import ExampleThrow, SheetsTable
from truhla.games.dice.drawing.scenes.words import At, RaceWords
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import Point
from truhla.scenes.palette import ACCENT, GOLD, INK, SEATS, lighter
from truhla.scenes.shapes import Shape, ellipse, group, path, text
from truhla.text import Texts

_ = Texts(__name__)

_HIS, _HERS = Point(-30, -11), Point(30, -11)
_HEART = SEATS[7].shape
_EYES = (oval(-4.5, -3, 0.5, 0.8), oval(4.5, -3, 0.5, 0.8))
_AUGUST = tuple(
    Stroke(d, _HIS, width=1.8)
    for d in (
        "M-11 -11C-17 18 17 18 11 -11",
        "M-17 -11L17 -11L10 -11L11 -29L-11 -29L-10 -11",
        *_EYES,
        "M-10 1C-8 8 -2 5 0 2C2 5 8 8 10 1",
        "M0 17L-9 13L-9 22L9 13L9 22L0 17",
    )
)
_AUGUSTA = tuple(
    Stroke(d, _HERS, width=1.8)
    for d in (
        oval(0, -3, 12, 14),
        "M-12 -4C-6 -6 -2 -9 0 -14C2 -9 6 -6 12 -4",
        "M-6 -16C-12 -32 12 -32 6 -16",
        *_EYES,
        "M-4 4C-2 7 2 7 4 4",
        "M-13 16C-14 24 -5 25 -5 19C-5 27 5 27 5 19C5 25 14 24 13 16",
    )
)


class AugustWords(RaceWords[AugustAndAugusta]):
    def need(self, at: At) -> str:
        august, augusta = at.state.sheets[at.turn]
        if august:
            return _("A sum of 7 wins!")
        return _("A double wins!") if augusta else _("Needs a double or a sum of 7")

    def marking(self, event: Marked, at: At) -> str:
        if event.now.august != event.was.august:
            return _("A double! {name} draws August", name=at.name(event.seat))
        return _("Seven! {name} draws Augusta", name=at.name(event.seat))

    def progress(self, sheet: Couple) -> str:
        if all(sheet):
            return _("August and Augusta")
        if any(sheet):
            return _("only August") if sheet.august else _("only Augusta")
        return _("neither of them")

    def outcome(self, at: At) -> str:
        return _("The first to throw both a double and a seven.")


class AugustTable(SheetsTable[AugustAndAugusta]):
    words = AugustWords
    ground = "#7b3358"
    tint = "#f7ecd8"

    def strokes(self, sheet: Couple) -> Strokes:
        return _AUGUST * sheet.august + _AUGUSTA * sheet.augusta

    def dotted(self, state: State[Any], seat: int) -> Strokes:
        august, augusta = state.sheets[seat]
        return self.strokes(Couple(not august, not augusta))

    def printed(self) -> Art:
        return _frames()

    def lesson(self) -> ExampleThrow:
        caption = _("A double is August, and a sum of 7 is Augusta")
        return ExampleThrow(Couple(august=True), (3, 4), Couple(august=True, augusta=True), caption)


@art(*FIGURE)
def _frames() -> Iterator[Shape]:
    yield path("M-30-49L0-58 30-49", stroke=lighter(ACCENT, 0.3), width=1.2)
    yield group([path(_HEART, ACCENT)], (0, -54), 0.75)
    for centre in (_HIS, _HERS):
        yield ellipse(centre, 26.5, 38, "#fffefa", stroke=GOLD, width=4)
        yield ellipse(centre, 26.5, 38, stroke="#fff1c4", width=1.4, dash=(0.1, 3.6))
    for side in (-1, 1):
        yield small_die(4).placed((_HIS.x + 9.5 * side, 43), 0.64)
    yield text("= 7", (_HERS.x, 43), 18, INK, font="display")
