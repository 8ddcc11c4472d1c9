"""The common dice table: the scores, a stage for the game's scenery and the cup.

Subclasses differ in how they show the scores. `RaceTable` has a lane for each seat, while the games
for chips and those with one running total seat the players round the stage.
"""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from truhla.core.chance import Throw
from truhla.core.game import Game
from truhla.games.dice.common.scenes.cup import Cup
from truhla.games.dice.common.scenes.stage import VIEW, Stage
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.props.prompt import prompt, whose_turn
from truhla.scenes.scene import Scene
from truhla.scenes.table import Table


@dataclass(frozen=True)
class Layout:
    """Where the parts are that every dice table has. A subclass adds its own."""

    stage: Box
    cup: Box


G = TypeVar("G", bound=Game[Any])
S = TypeVar("S")
L = TypeVar("L", bound=Layout)


class DiceTable(Table[G, S], Generic[G, S, L]):
    has_choices = False
    view: ClassVar[Box] = VIEW
    """The rectangle that the game's scenery is drawn for."""

    @abstractmethod
    def arrange(self, scene: Scene, at: Moment[S]) -> L:
        """Share the scene out, and lay what is under everything else, such as the felt."""

    @abstractmethod
    def act_out(self, stage: Stage, at: Moment[S], layout: L, cup: Cup) -> None:
        """Show the dice, the scenery and the scores, and animate what has just happened."""

    @abstractmethod
    def illustrate(self, stage: Stage) -> None:
        """Show a typical moment, for the tile and the diagram."""

    @abstractmethod
    def hint(self, at: Moment[S]) -> str:
        """What the seat in turn is to do, or needs. It is not asked once the game is over."""

    def headline(self, at: Moment[S]) -> str:
        return whose_turn(at)

    def offer_choices(self, scene: Scene, at: Moment[S], layout: L) -> None:
        """Add the targets for `at.legal`, unless `act_out` has put them on the stage."""

    def stage(self, scene: Scene, area: Box, *, animated: bool = False) -> Stage:
        return Stage(scene, area, self.view, animated=animated)

    def tile_stage(self, scene: Scene) -> Stage:
        return self.stage(scene, scene.box)

    def cup(self, scene: Scene, at: Moment[S], box: Box) -> Cup:
        due = self.game.chance(at.state)
        return Cup(scene, at, box, due.dice if isinstance(due, Throw) else 0)

    def draw(self, scene: Scene, at: Moment[S]) -> None:
        layout = self.arrange(scene, at)
        cup = self.cup(scene, at, layout.cup)
        self.act_out(self.stage(scene, layout.stage, animated=bool(at.events)), at, layout, cup)
        prompt(scene, at, self.headline(at), "" if at.over else self.hint(at))
        self.offer_choices(scene, at, layout)

    def picture(self, scene: Scene) -> None:
        self.illustrate(self.tile_stage(scene))
