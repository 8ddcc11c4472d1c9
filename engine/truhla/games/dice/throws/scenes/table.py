"""The table of the games in which a turn is nothing but throws."""

from abc import abstractmethod
from typing import ClassVar, TypeVar

from truhla.games.dice.common.scenes.cup import Cup
from truhla.games.dice.common.scenes.race import Lane, race
from truhla.games.dice.common.scenes.race_table import (
    LINGER_MS,
    RaceLayout,
    RaceTable,
    turn_caption,
)
from truhla.games.dice.common.scenes.round_words import tap_the_cup
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.throws.rules.throwing import State, Throwing, Turn
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn, shown_turn
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.games.dice.throws.scenes.words import ThrowWords, thrown
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment, Player
from truhla.scenes.scene import Scene

G = TypeVar("G", bound=Throwing)

_NOBODY = (Player("", 0, 0), Player("", 1, 1))


class ThrowsTable(RaceTable[G, State]):
    """A game paints its `scenery`, and `perform`s a turn in front of it."""

    words = ThrowWords
    example: ClassVar[Turn]
    """The turn on the tile and in the diagram."""
    example_score: ClassVar[int] = 0

    @abstractmethod
    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        """Lay out the turn, which may have no throws yet, and act out its last throw."""

    @abstractmethod
    def arithmetic(self, shown: ShownTurn) -> str:
        """How the result of a turn that has begun is worked out, such as "5 + 4 = 9"."""

    def remark(self, shown: ShownTurn) -> str:
        """What there is to say about the turn, after the thrower's name."""
        return ""

    @abstractmethod
    def need(self, at: Moment[State]) -> str:
        """What the seat to throw needs, if that can be said yet."""

    @abstractmethod
    def lanes(self, at: Moment[State], shown: ShownTurn) -> list[Lane]: ...

    @abstractmethod
    def title(self, at: Moment[State]) -> str: ...

    def news(self, at: Moment[State]) -> str:
        return ""

    def steps(self) -> int:
        """How many whole steps the race has, or 0 if it is not run in steps."""
        return 0

    def after_turn(self, stage: TurnStage, at: Moment[State], layout: RaceLayout) -> None:
        """Draw anything that needs more than the shown turn, once that has been acted out."""

    def hint(self, at: Moment[State]) -> str:
        return self.need(at) or (tap_the_cup() if at.may_throw else "")

    def act_out(self, stage: Stage, at: Moment[State], layout: RaceLayout, cup: Cup) -> None:
        scene, shown, news = stage.scene, shown_turn(at), self.news(at)
        stage = TurnStage(stage, shown, cup.sprite)
        self.perform(stage, shown)
        self.after_turn(stage, at, layout)
        self._caption(scene, layout.caption, shown)
        race(scene, layout.race, self.title(at), news, self.lanes(at, shown), self.steps())
        if news:
            stage.sound("chips")
        scene.linger = LINGER_MS * (shown.ended + bool(news))

    def illustrate(self, stage: Stage) -> None:
        self.perform(TurnStage(stage, self._shown_example), self._shown_example)

    def example_result(self) -> str:
        return self.arithmetic(self._shown_example)

    @property
    def _shown_example(self) -> ShownTurn:
        ended = self.game.is_finished(self.example)
        return ShownTurn(0, self.example, ended, _NOBODY, score=self.example_score)

    def _caption(self, scene: Scene, box: Box, shown: ShownTurn) -> None:
        if not shown.turn.throws:
            self.opening_caption(scene, box)
            if shown.naming:
                scene.describe(thrown(shown.naming))
            return
        who = ": ".join(filter(None, (shown.player.name, self.remark(shown))))
        made = self.arithmetic(shown)
        scene.draw(f"caption@{shown.begun}", box, turn_caption(box, shown.player, who, made))
        if all(shown.turn.last):
            scene.describe(thrown(shown.turn.last))
        scene.describe(f"{who}. {made}")
