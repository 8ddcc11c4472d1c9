"""What the tables of the pure throws share: the stage with its caption, the cup and the race."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar, NamedTuple, Self, TypeVar

from truhla.games.dice.common.scenes.cup import Cup
from truhla.games.dice.common.scenes.round_words import tap_the_cup
from truhla.games.dice.common.scenes.tray import LOW_CUP_WIDTH, felt
from truhla.games.dice.throws.rules.throwing import State, Throwing, Turn
from truhla.games.dice.throws.scenes.race import FOOT, HEADING, Lane, race
from truhla.games.dice.throws.scenes.show import Show, on_show
from truhla.games.dice.throws.scenes.stage import ACTION, Stage
from truhla.games.dice.throws.scenes.words import ThrowWords, thrown
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment, Player
from truhla.scenes.palette import ACCENT, CARD, INK, PENCIL
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.prompt import PROMPT_HEIGHT, prompt, whose_turn
from truhla.scenes.props.seats import likeness
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, rect, text
from truhla.scenes.table import Table

G = TypeVar("G", bound=Throwing)

_MARGIN = 7
_MOUNT = 5
_CAPTION = 46
_FELT_RIM = 6
_LOW_LANE = 25
_LINGER_MS = 900
_NOBODY = (Player("", 0, 0), Player("", 1, 1))


class Layout(NamedTuple):
    page: Box
    """The stage and its caption, mounted on card."""
    race: Box
    felt: Box
    prompt: Box
    cup: Box

    @classmethod
    def of(cls, scene: Scene, lanes: int) -> Self:
        box, frame = scene.box.inset(_MARGIN), HEADING + FOOT
        if scene.upright:
            spare = box.height - box.width * 0.9 - _CAPTION - 116 - frame
            least = lanes * min(_LOW_LANE, box.height / 28)
            standings, rest = box.cut_top(frame + min(max(spare, least), 56 * lanes), _MARGIN)
            page_height = min(rest.height - 116, rest.width * 1.2 + _CAPTION)
            page, cloth = rest.cut_top(page_height, _MARGIN)
            cup, beside = cloth.inset(_FELT_RIM + 2).cut_right(LOW_CUP_WIDTH)
            words = beside.centre.shifted(-1, 4).box(beside.width - 12, PROMPT_HEIGHT + 24)
            return cls(page, standings, cloth, words, cup.inset(0, 3))
        width = min(box.width - (296 if lanes <= 4 else 336), (box.height - _CAPTION) * 1.35)
        page, side = box.cut_left(width, _MARGIN)
        standings, cloth = side.cut_top(min(side.height - 196, frame + 84 * lanes), _MARGIN)
        words, below = cloth.inset(_FELT_RIM + 8, _FELT_RIM + 5).cut_top(PROMPT_HEIGHT, 5)
        return cls(page, standings, cloth, words, below.centre.box(170, min(below.height, 190)))

    @property
    def stage(self) -> Box:
        return self.page.inset(_MOUNT).cut_bottom(_CAPTION - _MOUNT)[1]

    @property
    def caption(self) -> Box:
        return self.page.cut_bottom(_CAPTION)[0].inset(10, 0)


class Theatre(Table[G, State]):
    """A game paints its `scenery`, and `perform`s a turn in front of it."""

    words = ThrowWords
    has_choices = False
    example: ClassVar[Turn]
    """The turn on the tile and in the diagram."""
    example_score: ClassVar[int] = 0
    close_up: ClassVar[Box] = Box(-60, 4, 480, 312)
    """The part of the stage that the tile shows."""

    @staticmethod
    @abstractmethod
    def scenery() -> Iterator[Shape]: ...

    @abstractmethod
    def perform(self, stage: Stage, show: Show) -> None:
        """Lay out the turn, which may have no throws yet, and act out its last throw."""

    @abstractmethod
    def gist(self) -> str:
        """The game in a line."""

    @abstractmethod
    def reckoning(self, show: Show) -> str:
        """The arithmetic of a turn that has begun."""

    def remark(self, show: Show) -> str:
        """What there is to say about it, after the thrower's name."""
        return ""

    @abstractmethod
    def need(self, at: Moment[State]) -> str:
        """What the seat to throw needs, if that can be said yet."""

    @abstractmethod
    def lanes(self, at: Moment[State], show: Show) -> list[Lane]: ...

    @abstractmethod
    def title(self, at: Moment[State]) -> str: ...

    def news(self, at: Moment[State]) -> str:
        return ""

    def steps(self) -> int:
        """How many whole steps the race has, or 0 if it is not run in steps."""
        return 0

    def curtain(self, stage: Stage, at: Moment[State], layout: Layout) -> None:
        """Anything that needs more than the turn on show, once that has been acted out."""

    def draw(self, scene: Scene, at: Moment[State]) -> None:
        show = on_show(at)
        lanes = self.lanes(at, show)
        layout = Layout.of(scene, len(lanes))
        scene.draw("page", layout.page, [rect(layout.page, CARD, 14, shadow=3)], layer=-1)
        scene.draw("felt", layout.felt, felt(layout.felt, _FELT_RIM), layer=-1)
        cup = Cup(scene, at, layout.cup, self.game.dice_due(at.state))
        stage = Stage(scene, layout.stage, show, cup.sprite)
        stage.paint(self.scenery, radius=10)
        self.perform(stage, show)
        self.curtain(stage, at, layout)
        self._caption(scene, layout.caption, show)
        news = self.news(at)
        race(scene, layout.race, self.title(at), news, lanes, self.steps())
        if news:
            stage.sound("chips")
        hint = self.need(at) or (tap_the_cup() if at.may_throw else "")
        prompt(scene, at, layout.prompt, whose_turn(at), hint)
        scene.linger = _LINGER_MS * (show.ended + bool(news))

    def picture(self, scene: Scene) -> None:
        self._pose(scene, scene.box, self.close_up)

    def diagram(self, scene: Scene) -> None:
        left, right = scene.box.inset(_MOUNT).cut_left(259, 10)
        made, room = self.reckoning(self._pose(scene, left, radius=10)), right.width - 8
        shapes = [
            rect(scene.box, CARD, 14),
            flower(right.at(0.48, 0.09), 11),
            text(self.gist(), right.at(0.48, 0.42), 15, INK, fit=room, lines=7),
            text(made, right.at(0.48, 0.84), 17, ACCENT, font="display", fit=room, lines=3),
        ]
        scene.draw("page", scene.box, shapes, layer=-1)

    def _pose(self, scene: Scene, box: Box, view: Box = ACTION, radius: float = 0) -> Show:
        ended = self.game.is_finished(self.example)
        show = Show(0, self.example, ended, _NOBODY, score=self.example_score)
        stage = Stage(scene, box, show, view=view)
        stage.paint(self.scenery, radius)
        self.perform(stage, show)
        return show

    def _caption(self, scene: Scene, box: Box, show: Show) -> None:
        if not show.turn.throws:
            gist = text(self.gist(), box.centre, 14, INK, fit=box.width, lines=2)
            scene.draw("gist", box, [gist])
            scene.describe(self.gist())
            if show.naming:
                scene.describe(thrown(show.naming))
            return
        who = ": ".join(filter(None, (show.player.name, self.remark(show))))
        made, words = self.reckoning(show), box.cut_left(36)[1]
        room = words.width
        shapes = [
            likeness(show.player, box.at(0, 0.5).shifted(14), 14),
            text(who, words.at(0, 0.26), 13, PENCIL, font="bold", align="left", fit=room),
            text(made, words.at(0, 0.67), 20, INK, font="display", align="left", fit=room),
        ]
        scene.draw(f"caption@{show.begun}", box, shapes)
        if all(show.turn.last):
            scene.describe(thrown(show.turn.last))
        scene.describe(f"{who}. {made}")
