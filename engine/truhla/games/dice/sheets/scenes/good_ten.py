"""The table of A Good Ten: a page of times tables, with abacus beads for each multiplier."""

from collections.abc import Iterator

from truhla.core.events import Rolled
from truhla.games.dice.common.scenes.cup import Cup, lay_felt
from truhla.games.dice.common.scenes.round_words import tap_the_cup
from truhla.games.dice.sheets.rules.sheet import GoodTen, Sheet, State
from truhla.games.dice.sheets.scenes.paper import BALLPOINT, Paper, slot
from truhla.games.dice.sheets.scenes.sheet import SheetTable, Thrown, empty_slot
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PENCIL, WOOD, darker, faded
from truhla.scenes.props.dice import die
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, line, radial, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_BEADS = 10
_SUM_HEIGHT = 34


class GoodTenTable(SheetTable[GoodTen]):
    colour = "#2f7a55"
    rows = 5

    def share(self, room: Box, *, upright: bool) -> tuple[Box, Box]:
        if upright:
            return room.cut_bottom(max(160, room.height * 0.27), 7)
        return room.cut_left(room.width * 0.42, 9)

    def tray(self, scene: Scene, at: Moment[State], box: Box) -> Thrown:
        rest = lay_felt(scene, box)
        if scene.upright:
            stand, rest = rest.cut_right(96)
        else:
            stand, rest = rest.cut_bottom(140)
            stand = stand.centre.box(116, stand.height)
        below, field = rest.cut_bottom(_SUM_HEIGHT)
        last = at.latest(Rolled)
        Cup(scene, at, stand, 3).spill(last.faces if last else (), field)
        if last:
            total = f"{' + '.join(map(str, last.faces))} = {sum(last.faces)}"
            scene.draw(
                f"sum-{at.throws}",
                below,
                [text(total, below.centre, 26, HIGHLIGHT, font="display")],
            )
        if at.legal:
            return Thrown(_("Choose what to multiply the {n} by", n=sum(at.state.turn.faces)))
        return Thrown(tap_the_cup() if at.may_throw else "")

    @classmethod
    def printed(cls, paper: Paper) -> Iterator[Shape]:
        for multiplier, cell in enumerate(paper.cells, 1):
            working = _working(cell)
            yield empty_slot(cell, cls.colour)
            yield circle(working.at(0, 0.5).shifted(13), 13, cls.colour)
            yield text(str(multiplier), working.at(0, 0.5).shifted(13), 16, CARD, font="display")
            yield text("×", working.at(0.33, 0.5), 17, PENCIL, font="bold")
            yield line(
                [working.at(0.44, 0.9), working.at(0.78, 0.9)],
                stroke=faded(PENCIL, 0.6),
                width=1,
                dash=(1, 3),
            )
            yield text("=", working.at(0.9, 0.5), 17, PENCIL, font="bold")
            yield from _beads(working.shifted(dy=23).inset(2, 9), multiplier)

    def margin_notes(self, paper: Paper, sheet: Sheet, look: int) -> Iterator[Shape]:
        for multiplier, (cell, points) in enumerate(zip(paper.cells, sheet, strict=True), 1):
            if points:
                yield text(
                    str(points // multiplier),
                    _working(cell).at(0.61, 0.5),
                    20,
                    BALLPOINT,
                    font="display",
                )

    def preview(self, scene: Scene, paper: Paper, box: int, worth: int, throw: int) -> None:
        super().preview(scene, paper, box, worth, throw)
        spot = _working(paper.cells[box]).at(0.61, 0.5)
        ghost = text(str(worth // (box + 1)), spot, 18, faded(PENCIL, 0.6), font="display")
        scene.draw(f"factor-{throw}-{box}", spot.box(30), [ghost])

    def picture(self, scene: Scene) -> None:
        box, frame = scene.box, Box(14, 14, 126, 102)
        shapes = [rect(box, radial(box.centre, 130, "#dfeccb", "#b3cf9a"))]
        for count, wire in zip((2, 4, 7, 10), frame.inset(9, 8).rows(4), strict=True):
            shapes += _beads(wire.inset(0, 2.5), count)
        shapes.append(rect(frame, radius=6, stroke=WOOD, width=8))
        shapes.append(text("×10", (171, 54), 25, INK, font="display"))
        scene.draw("abacus", box, shapes)
        for nth, (face, x, y) in enumerate(((6, 112, 34), (5, 146, 104), (6, 180, 96))):
            scene.put(f"die-{nth}", die(face), Point(x, y), 0.48, 13 * nth - 10)

    def diagram(self, scene: Scene) -> None:
        paper = Paper.within(scene.box.inset(3).cut_top(-68)[1], 1, self.rows)
        paper = paper._replace(page=scene.box.inset(3), heading=scene.box.inset(3).cut_top(2)[0])
        self.lay_sheet(scene, paper, (5, None, None, 32, 50, None, None, 120, None, None), 0)
        for box in (1, 2, 5, 6, 8, 9):
            self.preview(scene, paper, box, 16 * (box + 1), 0)


def _working(cell: Box) -> Box:
    """The part of a row that is left of the product."""
    return Box(cell.x + 4, cell.centre.y - 19, slot(cell).x - cell.x - 6, 26)


def _beads(wire: Box, count: int) -> Iterator[Shape]:
    """The beads on a wire. They change colour at five, as on a school abacus."""
    yield line([wire.at(0, 0.5), wire.at(1, 0.5)], stroke="#a8946a", width=1.2)
    pitch = wire.width / _BEADS
    for nth in range(count):
        colour, spot = ACCENT if nth < 5 else GOLD, wire.at(0, 0.5).shifted(pitch * (nth + 0.5))
        yield ellipse(
            spot, pitch * 0.47, wire.height / 2, colour, stroke=darker(colour, 0.4), width=0.6
        )
        yield circle(
            spot.shifted(-pitch * 0.13, -wire.height * 0.17), wire.height * 0.11, "#ffffff88"
        )
