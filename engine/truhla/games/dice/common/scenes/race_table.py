"""The dice table with its scores as a race, and a painted stage with a caption under it."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar

from truhla.core.game import Game
from truhla.games.dice.common.scenes.dice_table import DiceTable, Layout
from truhla.games.dice.common.scenes.race import FOOT, HEADING
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.common.scenes.tray import LOW_CUP_WIDTH, felt
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment, Player
from truhla.scenes.palette import ACCENT, CARD, INK, PENCIL
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.seats import likeness
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, rect, text

G = TypeVar("G", bound=Game[Any])
S = TypeVar("S")

STAGE_CORNER = 10
LINGER_MS = 900
"""Time to read the end of a turn, before a bot goes on."""
_MARGIN = 7
_MOUNT = 5
_CAPTION = 46
_FELT = 108
_FELT_RIM = 6
_LOW_LANE = 25


@dataclass(frozen=True)
class RaceLayout(Layout):
    page: Box
    """The card on which the stage and its caption are mounted."""
    race: Box
    felt: Box

    @classmethod
    def of(cls, scene: Scene, lanes: int) -> Self:
        box, frame = scene.box.inset(_MARGIN), HEADING + FOOT
        if scene.upright:
            spare = box.height - box.width * 0.9 - _CAPTION - _FELT - frame
            least = lanes * min(_LOW_LANE, box.height / 28)
            standings, rest = box.cut_top(frame + min(max(spare, least), 56 * lanes), _MARGIN)
            page_height = min(rest.height - _FELT, rest.width * 1.2 + _CAPTION)
            page, cloth = rest.cut_top(page_height, _MARGIN)
            cup = cloth.centre.box(LOW_CUP_WIDTH + 24, cloth.height - 2 * _FELT_RIM - 6)
        else:
            width = min(box.width - (296 if lanes <= 4 else 336), (box.height - _CAPTION) * 1.35)
            page, side = box.cut_left(width, _MARGIN)
            standings, cloth = side.cut_top(min(side.height - 156, frame + 84 * lanes), _MARGIN)
            inside = cloth.inset(_FELT_RIM + 5)
            cup = inside.centre.box(190, min(inside.height, 190))
        stage = page.inset(_MOUNT).cut_bottom(_CAPTION - _MOUNT)[1]
        return cls(stage, cup, page, standings, cloth)

    @property
    def caption(self) -> Box:
        return self.page.cut_bottom(_CAPTION)[0].inset(10, 0)


class RaceTable(DiceTable[G, S, RaceLayout]):
    close_up: ClassVar[Box] = Box(-60, 4, 480, 312)
    """The part of the stage that the tile shows."""

    @abstractmethod
    def scenery(self) -> Iterator[Shape]:
        """What is painted behind the dice. It covers `stage.BACKDROP`, and never changes."""

    @abstractmethod
    def summary(self) -> str:
        """The game in a line."""

    @abstractmethod
    def example_result(self) -> str:
        """What the turn that `illustrate` shows comes to."""

    def lane_count(self, at: Moment[S]) -> int:
        return self.game.players

    def arrange(self, scene: Scene, at: Moment[S]) -> RaceLayout:
        layout = RaceLayout.of(scene, self.lane_count(at))
        scene.draw("page", layout.page, [rect(layout.page, CARD, 14, shadow=3)], layer=-1)
        scene.draw("felt", layout.felt, felt(layout.felt, _FELT_RIM), layer=-1)
        self.stage(scene, layout.stage).paint(self.scenery, STAGE_CORNER)
        return layout

    def tile_stage(self, scene: Scene) -> Stage:
        stage = Stage(scene, scene.box, self.close_up)
        stage.paint(self.scenery)
        return stage

    def diagram(self, scene: Scene) -> None:
        left, right = scene.box.inset(_MOUNT).cut_left(259, 10)
        stage = self.stage(scene, left)
        stage.paint(self.scenery, STAGE_CORNER)
        self.illustrate(stage)
        result, room = self.example_result(), right.width - 8
        shapes = [
            rect(scene.box, CARD, 14),
            flower(right.at(0.48, 0.09), 11),
            text(self.summary(), right.at(0.48, 0.42), 15, INK, fit=room, lines=7),
            text(result, right.at(0.48, 0.84), 17, ACCENT, font="display", fit=room, lines=3),
        ]
        scene.draw("page", scene.box, shapes, layer=-1)

    def opening_caption(self, scene: Scene, box: Box) -> None:
        """The caption before a turn's first throw."""
        scene.draw("gist", box, [text(self.summary(), box.centre, 14, INK, fit=box.width, lines=2)])
        scene.describe(self.summary())


def turn_caption(box: Box, player: Player, heading: str, result: str) -> Iterator[Shape]:
    """The caption of a turn: the thrower's picture, a small heading, and the result."""
    words = box.cut_left(36)[1]
    room = words.width
    yield likeness(player, box.at(0, 0.5).shifted(14), 14)
    yield text(heading, words.at(0, 0.26), 13, PENCIL, font="bold", align="left", fit=room)
    yield text(result, words.at(0, 0.67), 20, INK, font="display", align="left", fit=room)
