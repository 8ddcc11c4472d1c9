"""Robots show a game, with its lessons. Nothing of it is stored."""

from dataclasses import replace
from typing import Any

from truhla.app.play.aids.lessons import Lessons
from truhla.app.play.table import TableScreen
from truhla.app.session.seating import new_game
from truhla.app.session.session import Session
from truhla.app.session.viewer import Viewer
from truhla.app.setup.house_rules import HouseRules
from truhla.app.storage.learnt import Learnt
from truhla.app.storage.records import Participant, SavedGame
from truhla.app.ui.context import Context
from truhla.app.ui.elements import Node, do, el, icon, round_link
from truhla.app.ui.messages import Do
from truhla.app.ui.parts import bar
from truhla.scenes.moment import Moment
from truhla.text import Texts, language

_ = Texts(__name__)


class EveryLesson(Lessons):
    """Gives every lesson, and leaves them all to be given again in play."""

    learnt = Learnt()


class Watcher(Viewer):
    @property
    def shown(self) -> int | None:
        """The watcher looks over the first robot's shoulder."""
        seated = self.seated
        return 0 if seated.table.has_hands and seated.match.actor is not None else None


class WatchScreen(TableScreen):
    aid_kinds = (EveryLesson,)
    viewer_kind = Watcher

    def __init__(self, context: Context, tile: str) -> None:
        self.paused = False
        super().__init__(context, Session(context, _robots_game(context, tile)))

    def _next_game(self, participants: tuple[Participant, ...]) -> SavedGame:
        return _robots_game(self.context, self.tile)

    def command(self, command: list[Any], message: Do) -> None:
        if command == ["pause"]:
            self.paused, self.session.thinking = not self.paused, None
        elif command[0] in ("again", "result", "begin"):
            super().command(command, message)

    @property
    def _halted(self) -> bool:
        return self.paused or super()._halted

    def _bar(self, at: Moment[Any]) -> Node:
        rules = round_link("help", _("Rules"), f"{self.address}/rules")
        name = self.house.tile.name(language())
        return bar(
            name, f"#/game/{self.tile}", rules, subtitle=_("The robots show how it is played")
        )

    @property
    def address(self) -> str:
        return f"#/watch/{self.tile}"

    def _lines(self, at: Moment[Any]) -> list[Node | None]:
        name, label = ("play", _("Go on")) if self.paused else ("pause", _("Pause"))
        pause = el("button.chip", icon(name), label, onClick=do("pause"), data_testid="pause")
        play = el("a.big", _("Play"), href=f"#/game/{self.tile}", data_back=True)
        return [el("div.watching", pause, play)]


def _robots_game(context: Context, tile: str) -> SavedGame:
    """It has no id, so the store does not keep it."""
    house = HouseRules.usual(tile)
    robots = [Participant(level="medium")] * max(2, house.seats[0])
    return replace(new_game(tile, house.rules, robots, 0, context.seed, context.now), id="")
