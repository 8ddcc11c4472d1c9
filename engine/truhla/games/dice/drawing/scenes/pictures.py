"""The Louse and Building Houses: their thirteen strokes, and picking a face."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from truhla.core.events import Event
from truhla.games.dice.common.scenes.keys import face_keys
from truhla.games.dice.common.scenes.pencil import FIGURE, Stroke, Strokes, oval
from truhla.games.dice.drawing.rules.pictures import Drawing, Picked
from truhla.games.dice.drawing.rules.race import Marked, State
from truhla.games.dice.drawing.scenes.paper import Layout, small_die
from truhla.games.dice.drawing.scenes.sheets import ExampleThrow, SheetsTable
from truhla.games.dice.drawing.scenes.words import At, RaceWords
from truhla.scenes.art import Art, art
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.prompt import prompt
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, path, star
from truhla.scenes.taps import Play
from truhla.scenes.words import Label, by_the_book
from truhla.text import Texts

_ = Texts(__name__)

LOUSE = (
    Stroke(oval(0, 14, 21, 30)),
    Stroke(oval(0, -31, 15, 14.5)),
    Stroke(oval(-5.5, -33, 1.2, 2)),
    Stroke(oval(5.5, -33, 1.2, 2)),
    Stroke("M-7 -44C-9 -58 -20 -60 -24 -52"),
    Stroke("M7 -44C9 -58 20 -60 24 -52"),
    Stroke("M-18 -2L-35 -12L-47 -1"),
    Stroke("M18 -2L35 -12L47 -1"),
    Stroke("M-21 14L-39 11L-49 26"),
    Stroke("M21 14L39 11L49 26"),
    Stroke("M-18 30L-33 35L-37 52"),
    Stroke("M18 30L33 35L37 52"),
    Stroke("M0 44C-4 52 0 60 7 56"),
)
HOUSE = tuple(
    Stroke(d)
    for d in (
        *("M-38 48L38 48", "M-38 48L-38 -10", "M38 48L38 -10", "M-38 -10L38 -10"),
        *("M-46 -1L0 -54", "M0 -54L46 -1"),
        *("M-27 48L-27 12", "M-27 12L-8 12", "M-8 12L-8 48"),
        *("M6 6L6 27", "M6 6L27 6", "M27 6L27 27", "M6 27L27 27"),
    )
)


class DrawingWords(RaceWords[Drawing]):
    @abstractmethod
    def parts(self) -> Sequence[str]:
        """What each stroke draws, as the object of a sentence."""

    def presets(self) -> Mapping[str, Label]:
        return {
            "book": by_the_book(_("One die.")),
            "quick": Label(_("Quick game"), _("Three dice, and each can draw a stroke.")),
        }

    def house_rules(self) -> Mapping[str, Label]:
        dice = Label(_("Dice"), _("Each die that shows your number draws a stroke."))
        return {"dice": dice, **super().house_rules()}

    def need(self, at: At) -> str:
        part = self.parts()[at.state.sheets[at.turn]]
        return _("A {n} draws {part}", n=at.state.picked[at.turn], part=part)

    def marking(self, event: Marked, at: At) -> str:
        name, count = at.name(event.seat), event.now - event.was
        if count > 1:
            return _.plural("{name} draws {n} stroke", "{name} draws {n} strokes", count, name=name)
        return _("{name} draws {part}", name=name, part=self.parts()[event.was])

    def progress(self, sheet: int) -> str:
        return _("{n} of 13 strokes", n=sheet)

    def tell(self, event: Event, at: At) -> str | None:
        if isinstance(event, Picked):
            return _("{name} picks the {n}", name=at.name(event.seat), n=event.face)
        return super().tell(event, at)


class LouseWords(DrawingWords):
    def parts(self) -> Sequence[str]:
        eyes, feelers, legs = [_("an eye")] * 2, [_("a feeler")] * 2, [_("a leg")] * 6
        return [_("the body"), _("the head"), *eyes, *feelers, *legs, _("the tail")]

    def outcome(self, at: At) -> str:
        return _("The first whole louse, from feelers to tail.")


class HouseWords(DrawingWords):
    def parts(self) -> Sequence[str]:
        walls, roof = [_("a wall")] * 4, [_("half of the roof")] * 2
        return [*walls, *roof, *[_("part of the door")] * 3, *[_("part of the window")] * 4]

    def outcome(self, at: At) -> str:
        return _("The first finished house. The others pay a chip for each missing stroke.")


class DrawingTable(SheetsTable[Drawing]):
    whole: ClassVar[Strokes]

    def strokes(self, sheet: int) -> Strokes:
        return self.whole[:sheet]

    def dotted(self, state: State[Any], seat: int) -> Strokes:
        return self.whole[state.sheets[seat] :]

    def corner(self, at: At, seat: int) -> Art | None:
        return small_die(at.state.picked[seat]) if seat < len(at.state.picked) else None

    def controls(self, scene: Scene, at: At, places: Layout) -> None:
        if not self.game.is_picking(at.state):
            super().controls(scene, at, places)
            return
        headline = _("{name} picks a lucky number", name=at.name(at.turn))
        prompt(scene, at, headline, _("Each time you throw it, you draw a stroke"))
        if at.legal:
            keys = {face: Play(f"pick {face}") for face in range(1, 7)}
            face_keys(scene, places.controls.inset(36, 0), keys)


class LouseTable(DrawingTable):
    words = LouseWords
    whole = LOUSE
    ground = "#6f8f3a"

    def lesson(self) -> ExampleThrow:
        return ExampleThrow(9, (4,), 10, _("Your lucky number draws the next stroke"))


class HouseTable(DrawingTable):
    words = HouseWords
    whole = HOUSE
    ground = "#c8693a"
    ruling = "squared"

    def printed(self) -> Art:
        return _building_plot()

    def lesson(self) -> ExampleThrow:
        return ExampleThrow(8, (3,), 9, _("Your lucky number draws the next stroke"))


@art(*FIGURE)
def _building_plot() -> Iterator[Shape]:
    yield star((-43, -45), 15, "#ffe39a", points=12)
    yield circle((-43, -45), 8, "#ffd45c")
    yield path("M28-42a6 6 0 0 1 6-7a8 8 0 0 1 15 0a4 4 0 0 1 2 7Z", "#d3e5f3")
    yield ellipse((0, 50), 58, 5, "#cfe2ae")
    for x in (-49, 49):
        yield path(f"M{x} 50v-14m0 10l4-4", stroke="#7fa650", width=1.3)
        yield flower((x, 33), 6)
