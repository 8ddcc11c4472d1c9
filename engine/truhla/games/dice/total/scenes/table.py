"""The dice table for one running total: seats round a stage that shows the total and its limit."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import ClassVar, TypeVar, cast

from truhla.core.events import Faces, Rolled
from truhla.games.dice.common.scenes.cup import Cup, lay_felt
from truhla.games.dice.common.scenes.dice_table import DiceTable, Layout
from truhla.games.dice.common.scenes.ring import Place, lay_place, ring
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.common.scenes.tray import LOW_CUP_WIDTH
from truhla.games.dice.total.rules.running import Counted, RunningTotal, State
from truhla.games.dice.total.scenes.words import At, TotalWords, sum_of
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import INK, PAPER, faded
from truhla.scenes.props.dice import die
from truhla.scenes.props.seats import plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, rect, text
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=RunningTotal)

STEP_MS = 340
"""The time that counting one die takes."""
RIBBON_HEIGHT = 28
_FELT_HEIGHT = (116, 150)


@dataclass(frozen=True)
class TotalLayout(Layout):
    places: tuple[Place, ...]
    field: Box
    """Where the dice fall."""
    middle: Box
    """The stage and the felt together."""


class TotalTable(DiceTable[G, State, TotalLayout]):
    example: ClassVar[Faces]
    """The throw in the diagram."""

    @abstractmethod
    def perform(self, stage: Stage, at: At, places: Sequence[Place]) -> None:
        """Show the total on the stage, and act out the last throw."""

    @abstractmethod
    def holding(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        """Show what the seat has won, or has left to lose."""

    @abstractmethod
    def summary(self) -> str:
        """The diagram's caption."""

    @property
    def _words(self) -> TotalWords[G]:
        return cast("TotalWords[G]", self.words(self.game))

    def hint(self, at: At) -> str:
        return self._words.need(at)

    def stage(self, scene: Scene, area: Box, *, animated: bool = False) -> Stage:
        """The view keeps clear of the ribbon."""
        room = area.inset(4).cut_bottom(RIBBON_HEIGHT - 4)[1]
        return Stage(scene, area, self.view, room=room, animated=animated)

    def tile_stage(self, scene: Scene) -> Stage:
        """Its round corners and the room for its ribbon lie outside the tile."""
        area = scene.box.inset(-10, -2).cut_top(scene.box.height + RIBBON_HEIGHT + 2)[0]
        return self.stage(scene, area)

    def arrange(self, scene: Scene, at: At) -> TotalLayout:
        places, middle = ring(scene, at)
        least, most = _FELT_HEIGHT
        tray, stage = middle.cut_bottom(max(least, min(most, middle.height * 0.3)), 6)
        lay_felt(scene, tray)
        cup, field = tray.inset(11).cut_right(LOW_CUP_WIDTH)
        return TotalLayout(stage, cup, places, field, middle)

    def act_out(self, stage: Stage, at: At, layout: TotalLayout, cup: Cup) -> None:
        scene, said, field = stage.scene, self._words, layout.field
        if rolled := at.latest(Rolled):
            in_a_row = field.width / len(rolled.faces) / 1.32
            cup.spill(rolled.faces, field, min(52, in_a_row) if len(rolled.faces) > 1 else 64)
        self.perform(stage, at, layout.places)

        if counted := at.latest(Counted):
            last, told = at.log[-1], f"{at.name(counted.seat)}: {sum_of(counted)}"
            words = told if last == counted else said.tell(last, at) or told
            strip = stage.area.inset(12, 5).cut_bottom(RIBBON_HEIGHT - 4)[0]
            scene.draw(f"ribbon-{len(at.log)}", strip, _ribbon(strip, words), layer=3)
        scene.describe(_("The total is {n}", n=at.state.total))
        for seat, place in enumerate(layout.places):
            plate(scene, at, seat, place.plate)
            lay_place(scene, at, seat, place)
            self.holding(scene, at, seat, place.things)
            scene.describe(said.standing(at, seat))

    def diagram(self, scene: Scene) -> None:
        self.illustrate(self.stage(scene, scene.box))
        strip = scene.box.inset(12, 5).cut_bottom(RIBBON_HEIGHT - 4)[0]
        scene.draw("moral", strip, _ribbon(strip, self.summary()), layer=3)
        for nth, face in enumerate(self.example):
            spot = scene.box.at(0.92, 0.74).shifted(dy=-38 * nth)
            scene.put(f"die-{nth}", die(face), spot, 0.52, 10 - 14 * nth, layer=4)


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
