"""The table of a running total: the seats round a stage on which the total nears its line."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import ClassVar, TypeVar, cast

from truhla.core.events import Faces, Rolled
from truhla.games.dice.common.scenes.cup import Cup, lay_felt
from truhla.games.dice.common.scenes.ring import Place, lay_place, ring
from truhla.games.dice.common.scenes.tray import LOW_CUP_WIDTH
from truhla.games.dice.total.rules.running import Counted, RunningTotal, State
from truhla.games.dice.total.scenes.words import At, TotalWords, sum_of
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import INK, PAPER, faded
from truhla.scenes.props.dice import die
from truhla.scenes.props.prompt import PROMPT_HEIGHT, prompt, whose_turn
from truhla.scenes.props.seats import plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, rect, text
from truhla.scenes.table import Table
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=RunningTotal)

STEP_MS = 340
"""For counting one die."""
RIBBON_HEIGHT = 28
_FELT_HEIGHT = (116, 150)


class TotalTable(Table[G, State]):
    has_choices = False
    lesson_dice: ClassVar[Faces]

    @abstractmethod
    def perform(self, scene: Scene, at: At, stage: Box, places: Sequence[Place]) -> None:
        """Show the total on the stage, and act out the last throw."""

    @abstractmethod
    def holding(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        """What the seat has won, or has left to lose."""

    @abstractmethod
    def still(self, scene: Scene, stage: Box) -> None:
        """The stage just short of its line, for the tile and the diagram."""

    @abstractmethod
    def moral(self) -> str:
        """The diagram's caption."""

    def headline(self, at: At) -> str:
        return whose_turn(at)

    def choices(self, scene: Scene, at: At, middle: Box) -> None:
        """Offer `at.legal`, in the games that have any."""

    def draw(self, scene: Scene, at: At) -> None:
        places, middle = ring(scene, at)
        said = cast("TotalWords[G]", self.words(self.game))
        top, rest = middle.cut_top(PROMPT_HEIGHT - 8)
        least, most = _FELT_HEIGHT
        tray, stage = rest.cut_bottom(max(least, min(most, rest.height * 0.3)), 6)
        prompt(scene, at, top, self.headline(at), "" if at.over else said.need(at))

        lay_felt(scene, tray)
        beside, field = tray.inset(11).cut_right(LOW_CUP_WIDTH)
        cup = Cup(scene, at, beside, self.game.chance(at.state).dice)
        if rolled := at.latest(Rolled):
            in_a_row = field.width / len(rolled.faces) / 1.32
            cup.spill(rolled.faces, field, min(52, in_a_row) if len(rolled.faces) > 1 else 64)
        self.perform(scene, at, stage, places)

        if counted := at.latest(Counted):
            last, told = at.log[-1], f"{at.name(counted.seat)}: {sum_of(counted)}"
            words = told if last == counted else said.tell(last, at) or told
            strip = stage.inset(12, 5).cut_bottom(RIBBON_HEIGHT - 4)[0]
            scene.draw(f"ribbon-{len(at.log)}", strip, _ribbon(strip, words), layer=3)
        scene.describe(_("The total is {n}", n=at.state.total))
        for seat, place in enumerate(places):
            plate(scene, at, seat, place.plate)
            lay_place(scene, at, seat, place)
            self.holding(scene, at, seat, place.things)
            scene.describe(said.standing(at, seat))
        self.choices(scene, at, rest)

    def picture(self, scene: Scene) -> None:
        self.still(scene, tile_stage(scene))

    def diagram(self, scene: Scene) -> None:
        self.still(scene, scene.box)
        strip = scene.box.inset(12, 5).cut_bottom(RIBBON_HEIGHT - 4)[0]
        scene.draw("moral", strip, _ribbon(strip, self.moral()), layer=3)
        for nth, face in enumerate(self.lesson_dice):
            spot = scene.box.at(0.92, 0.74).shifted(dy=-38 * nth)
            scene.put(f"die-{nth}", die(face), spot, 0.52, 10 - 14 * nth, layer=4)


def tile_stage(scene: Scene) -> Box:
    """Its round corners and the room for its ribbon lie outside the tile."""
    return scene.box.inset(-10, -2).cut_top(scene.box.height + RIBBON_HEIGHT + 2)[0]


def _ribbon(strip: Box, words: str) -> Iterator[Shape]:
    strip = strip.centre.box(min(strip.width, 40 + 8.6 * len(words)), strip.height)
    yield rect(strip, faded(PAPER, 0.95), strip.height, shadow=1.5)
    yield text(words, strip.centre, 15, INK, font="display", fit=strip.width - 20)


def shown_total(at: At) -> int:
    """A total that ended a round stays in sight until the next throw."""
    counted = at.latest(Counted)
    return counted.now if counted else 0


def steps(at: At) -> list[int]:
    """The total before the throw that has just fallen, and after each of its dice."""
    counted = at.happened(Counted)
    if not counted:
        return []
    sign = 1 if counted.now > counted.was else -1
    return list(accumulate((sign * face for face in counted.faces), initial=counted.was))


@art(130, 70)
def figure(total: int, colour: str) -> Iterator[Shape]:
    yield text(str(total), ORIGIN, 64, colour, font="display")


def count_along(scene: Scene, sprite: Sprite, totals: Sequence[int], colour: str) -> None:
    """Let the large figure count die by die, and move the clock past it."""
    if not totals:
        return
    track = sprite.starts(scene.clock, art=figure(totals[0], colour))
    for total in totals[1:]:
        track.wait(STEP_MS * 0.4).to(
            STEP_MS * 0.2, scale=sprite.scale * 1.14, art=figure(total, colour)
        )
        scene.sound("tick", track.time)
        track.to(STEP_MS * 0.4, scale=sprite.scale)
    scene.clock = track.time


def fitted(stage: Box, width: float, height: float) -> tuple[Point, float]:
    """The centre and the scale of art of that size, above the stage's ribbon."""
    room = stage.inset(4).cut_bottom(RIBBON_HEIGHT - 4)[1]
    return room.centre, min(room.width / width, room.height / height)
