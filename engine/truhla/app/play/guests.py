"""Guests: viewers besides the page, such as phones, each with its own seats, size and language."""

from dataclasses import replace
from typing import Any

from truhla.app.play.aids.coach import Coach
from truhla.app.play.aids.fair_play import FairPlay
from truhla.app.play.aids.occasion import Occasion
from truhla.app.play.aids.pace import Pace
from truhla.app.play.aids.real_dice import RealDice
from truhla.app.play.counting.aid import counting
from truhla.app.play.viewer_screen import ViewerScreen
from truhla.app.session.session import Session
from truhla.app.session.viewer import Viewer
from truhla.app.ui.context import Context
from truhla.app.ui.messages import BoardMessage, Do, Join, ViewerReply
from truhla.core.languages import LANGUAGES

GUEST_COMMANDS = ("take", "undo", "result", "hint", "face", "erase", "sum")
"""Those that bear only on a guest's own seats. The rest, such as changing seats, are the page's."""


class GuestScreen(ViewerScreen):
    aid_kinds = (Pace, FairPlay, Coach, Occasion, RealDice, counting)

    def command(self, command: list[Any], message: Do) -> None:
        if command and command[0] in GUEST_COMMANDS:
            super().command(command, message)


class Guests:
    """The guests at one table, by the names that the page gives them."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.screens: dict[str, GuestScreen] = {}

    def join(self, session: Session, message: Join) -> None:
        """A guest that asks for another's place, or for one that is not there, gets no screen.

        One that joins again, as after a reload, starts afresh.
        """
        name, places = message["guest"], set(message["places"])
        own = self.screens[name].viewer.places if name in self.screens else set()
        if not places <= session.page.places | own or message["language"] not in LANGUAGES:
            return
        self.leave(session, name)
        context = replace(self._context, asked_language=message["language"], effects={})
        screen = self.screens[name] = GuestScreen(context, session, Viewer(session, places))
        screen.size = (message["width"], message["height"])

    def leave(self, session: Session, name: str) -> None:
        if screen := self.screens.pop(name, None):
            session.remove(screen.viewer)

    def follow(self, session: Session) -> None:
        """Keep their places in another game."""
        for screen in self.screens.values():
            screen.attach(session, Viewer(session, screen.viewer.places))

    def receive(self, name: str, message: Do | BoardMessage) -> None:
        if not (screen := self.screens.get(name)):
            return
        screen.context.unchanged = False
        with screen.context.speaking():
            if message["type"] == "do":
                screen.command(message["command"], message)
            else:
                screen.board(message)

    def replies(self) -> dict[str, ViewerReply]:
        """For those whose screens have something new."""
        replies = {}
        for name, screen in self.screens.items():
            if screen.context.effects or not screen.context.unchanged:
                replies[name] = screen.reply()
            screen.context.unchanged = True
        return replies
