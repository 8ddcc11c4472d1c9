"""What Yatzy and Marathon share: dice to hold, a box for each face, and the way to the bonus."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from truhla.core.events import Faces
from truhla.games.dice.common.scenes.cup import lay_felt
from truhla.games.dice.common.scenes.holds import HeldDice, Places
from truhla.games.dice.common.scenes.tray import felt
from truhla.games.dice.sheets.rules.sheet import Sheet, State
from truhla.games.dice.sheets.rules.yatzy import BONUS_FROM, UPPER, TwoHalves, upper_sum
from truhla.games.dice.sheets.scenes.paper import BALLPOINT, Paper, offer, printed_die, slot
from truhla.games.dice.sheets.scenes.sheet import SheetTable, Thrown, empty_slot
from truhla.games.dice.sheets.scenes.sheet_words import box_name
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, GOLD, INK, PAPER, PENCIL, faded
from truhla.scenes.props.dice import die
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, line, rect, text
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=TwoHalves)


class TwoHalvesTable(SheetTable[G]):
    patterns: ClassVar[dict[str, Faces]]
    """An example of each box in the lower half, in the sheet's order."""

    def share(self, room: Box, *, upright: bool) -> tuple[Box, Box]:
        if upright:
            return room.cut_bottom(min(230, max(166, room.height * 0.28)), 7)
        return room.cut_left(room.width * 0.465, 9)

    def tray(self, scene: Scene, at: Moment[State], box: Box) -> Thrown:
        rest = lay_felt(scene, box)
        holds = self.game.holds
        dice = HeldDice(scene, at, holds, Places.within(rest.inset(-2, 0), holds.dice))
        hint = dice.hint
        if at.legal and hint:
            hint = _("Tap dice to hold them and throw again, or tap a box to write")
        elif at.legal:
            hint = _("Tap a free box on the sheet")
        held = (str(at.throws), *(it.id for it in dice.placement.aside))
        return Thrown(hint, held)

    @classmethod
    def cell(cls, paper: Paper, box: int) -> Box:
        return paper.cells[box if box < len(UPPER) else cls.rows + box - len(UPPER)]

    @classmethod
    def printed(cls, paper: Paper) -> Iterator[Shape]:
        for box, name in enumerate((*UPPER, *cls.patterns)):
            cell = cls.cell(paper, box)
            left, room = cell.x + 5, slot(cell).x - cell.x - 8
            yield empty_slot(cell, cls.colour)
            if name in UPPER:
                side = min(32, cell.height - 11)
                yield printed_die(box + 1, (left + side / 2, cell.centre.y), side)
                start = (left + side + 7, cell.centre.y)
                yield text(
                    box_name(name),
                    start,
                    15,
                    INK,
                    font="display",
                    align="left",
                    fit=room - side - 7,
                )
                continue
            side = min(18, cell.height * 0.38, room / 6 - 2)
            start = (left, cell.centre.y - side / 2 - 1.5)
            yield text(box_name(name), start, 13.5, INK, font="display", align="left", fit=room)
            below = cell.centre.y + 8
            for nth, face in enumerate(cls.patterns[name]):
                yield printed_die(face, (left + side / 2 + nth * (side + 2), below), side)
            if not cls.patterns[name]:
                yield text(
                    _("the sum of the dice"), (left, below), 11.5, PENCIL, align="left", fit=room
                )

    def margin_notes(self, paper: Paper, sheet: Sheet, look: int) -> Iterator[Shape]:
        """Draw the progress towards the bonus."""
        cell, made = paper.cells[len(UPPER)], upper_sum(sheet)
        earned, missed = made >= BONUS_FROM, None not in sheet[: len(UPPER)]
        place, left = slot(cell), cell.x + 5
        bar = Box(left, cell.centre.y + 4, place.x - left - 6, 8)
        above = cell.centre.y - 7
        yield text(_("Bonus"), (left, above), 13.5, self.colour, font="display", align="left")
        yield text(
            f"{made} / {BONUS_FROM}", (bar.right, above), 13, BALLPOINT, font="bold", align="right"
        )
        yield rect(bar, "#e9dec6", 4)
        if made:
            reached = bar._replace(width=max(8, bar.width * min(1, made / BONUS_FROM)))
            yield rect(reached, GOLD if earned else self.colour, 4)
        if earned:
            yield rect(place, self.colour, 7)
        yield text(
            f"+{self.game.prize}",
            place.centre,
            17,
            CARD if earned else faded(PENCIL, 0.55),
            font="display",
        )
        if missed and not earned:
            yield line([place.at(0.15, 0.7), place.at(0.85, 0.3)], stroke=BALLPOINT, width=2)

    def illustrate(self, scene: Scene, faces: Faces, boxes: tuple[str, ...]) -> None:
        """A diagram: one throw, and what it would make in some of the boxes."""
        room = scene.box.inset(26, 16)
        throw, rest = room.cut_top(58, 6)
        footing, page = rest.cut_bottom(24, 2)
        shapes = [*felt(scene.box), rect(page, CARD, 5, shadow=2)]
        for face, cell in zip(
            faces, throw.centre.box(54 * len(faces), 50).columns(len(faces)), strict=True
        ):
            shapes.append(die(face).placed(cell.centre, 0.76))
        worths = dict(zip(self.game.boxes, self.game.worths(faces), strict=True))
        for name, cell in zip(boxes, page.inset(10, 8).grid(2, 2, 8), strict=True):
            shapes += [
                text(
                    box_name(name),
                    cell.at(0, 0.5),
                    16,
                    INK,
                    font="display",
                    align="left",
                    fit=cell.width - 58,
                ),
                empty_slot(cell, self.colour),
                offer(worths[name]).placed(slot(cell).centre),
            ]
        shapes.append(
            text(_("Choose one box. Each is filled only once"), footing.centre, 14, PAPER)
        )
        scene.draw("choices", scene.box, shapes)
