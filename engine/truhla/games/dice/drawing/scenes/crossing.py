"""Up, Down on a big wheel, and the Lucky House with a number in each window."""

from collections.abc import Iterator
from typing import ClassVar

from truhla.games.dice.common.scenes.pencil import FIGURE, Strokes
from truhla.games.dice.drawing.rules.crossing import Crossed, UpDown
from truhla.games.dice.drawing.rules.race import Marked
from truhla.games.dice.drawing.scenes.digits import crosses, digits
from truhla.games.dice.drawing.scenes.paper import CORNER
from truhla.games.dice.drawing.scenes.sheets import ExampleThrow, SheetsTable
from truhla.games.dice.drawing.scenes.words import At, RaceWords, crossed_of_six, crosses_out
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, PENCIL, lighter
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.seats import mark
from truhla.scenes.shapes import Shape, circle, ellipse, group, line, linear, path, rect
from truhla.text import Texts, one_of

_ = Texts(__name__)

_FACES = range(1, 7)
_HUB = Point(0, -5)
_CABINS = tuple(Point(0, -41).turned(60 * nth - 120).shifted(*_HUB) for nth in range(6))
_CABIN_COLOURS = ("#e58a7c", "#f0c566", "#86bb98", "#86aede", "#b99ad3", "#f0a868")
_WINDOWS = tuple(Point(x, y) for y in (5, 36) for x in (-31, 0, 31))
_LEAF = "M0 0C-11-6-5-14 0-8 5-14 11-6 0 0Z"


class UpDownWords(RaceWords[UpDown]):
    def need(self, at: At) -> str:
        sheet = at.state.sheets[at.turn]
        left = one_of([str(face) for face in _FACES if face not in sheet])
        if not sheet:
            return _("Any throw crosses a number out")
        return _("A {n} wins!", n=left) if len(sheet) == 5 else _("Needs {faces}", faces=left)

    def marking(self, event: Marked, at: At) -> str:
        (face,), name = event.was ^ event.now, at.name(event.seat)
        if face in event.was:
            return _("{name} writes the {n} back", name=name, n=face)
        if event.owner != event.seat:
            return _("{name} crosses out the {n} next door", name=name, n=face)
        return crosses_out(name, face)

    def progress(self, sheet: Crossed) -> str:
        return crossed_of_six(len(sheet))

    def outcome(self, at: At) -> str:
        return _("The first with all six numbers crossed out.")


class CrossingTable(SheetsTable[UpDown]):
    words = UpDownWords
    spots: ClassVar[tuple[Point, ...]]

    def strokes(self, sheet: Crossed) -> Strokes:
        return digits(_FACES, self.spots) + crosses(sorted(sheet), self.spots)


class UpDownTable(CrossingTable):
    spots = _CABINS
    ground = "#3f8fb0"
    tint = "#eef5f8"

    def printed(self) -> Art:
        return _big_wheel()

    def lesson(self) -> ExampleThrow:
        caption = _("A number that is already crossed out has to be written back")
        return ExampleThrow(frozenset({1, 3, 4, 6}), (3,), frozenset({1, 4, 6}), caption)


class LuckyHouseTable(CrossingTable):
    spots = _WINDOWS
    ground = "#2f7d55"

    def printed(self) -> Art:
        return _cottage()

    def corner(self, at: At, seat: int) -> Art | None:
        return _next_door(at.players[self.game.left_of(seat)].look)

    def lesson(self) -> ExampleThrow:
        caption = _("Cross out your throw. If it is gone, cross it out next door")
        return ExampleThrow(frozenset({1, 5}), (6,), frozenset({1, 5, 6}), caption)


@art(CORNER, CORNER)
def _next_door(look: int) -> Iterator[Shape]:
    """An arrow that points to the neighbour in whose house a seat crosses out."""
    yield path("M-14 0h9m-3-3l3 3-3 3", stroke=PENCIL, width=1.4)
    yield mark(look, (6, 0), 6.5)


@art(*FIGURE)
def _big_wheel() -> Iterator[Shape]:
    iron = "#b4a58c"
    yield ellipse((0, 56), 44, 3.5, "#cfe2ae")
    yield line([(-30, 56), _HUB, (30, 56)], stroke=iron, width=3)
    for radius, width in ((41, 2.2), (20, 1)):
        yield circle(_HUB, radius, stroke=iron, width=width)
    for nth in range(12):
        end = Point(0, -41).turned(30 * nth).shifted(*_HUB)
        yield line([_HUB, end], stroke=iron, width=0.8)
        yield circle(end, 2.2, GOLD)
    yield circle(_HUB, 10, CARD, stroke=iron, width=1)
    yield flower(_HUB, 8.5)
    for spot, colour in zip(_CABINS, _CABIN_COLOURS, strict=True):
        cabin = [
            rect(Box(-13.5, -11, 27, 24), "#fffefa", 7, stroke=colour, width=1.8),
            path("M-16-10Q0-22 16-10Z", colour),
        ]
        yield group(cabin, spot)


@art(*FIGURE)
def _cottage() -> Iterator[Shape]:
    timber = "#a9794a"
    yield ellipse((0, 54), 58, 4, "#cfe2ae")
    yield rect(Box(24, -52, 10, 24), "#c98a6b", 1)
    yield rect(Box(-49, -14, 98, 68), "#f5e3bd", 2, stroke=timber, width=1.2)
    tiles = linear((0, -58), (0, -12), lighter(ACCENT, 0.3), lighter(ACCENT, 0.1))
    yield path("M-57-12L0-59 57-12Z", tiles, stroke=lighter(ACCENT, 0.1), width=2)
    yield path("M-42-20h84M-31-29h62M-20-38h40", stroke="#ffffff55", width=1.2, dash=(5, 3))
    yield circle((0, -31), 13, CARD)
    clover = [group([path(_LEAF, "#3f9a5c")], turn=45 + 90 * nth) for nth in range(4)]
    yield group(clover, (0, -31), 0.95)
    for spot in _WINDOWS:
        yield rect(spot.box(25, 26), "#fffefa", 3, stroke=timber, width=1.4)
