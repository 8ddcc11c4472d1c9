"""Guests: viewers besides the page, which are phones, each with its own seat, size and language."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from truhla.app.play.viewer_screen import ViewerScreen
from truhla.app.session.session import Session
from truhla.app.session.viewer import Viewer
from truhla.app.ui.messages import BoardMessage, Do, ViewerReply
from truhla.scenes.moment import Moment, faced


class GuestViewer(Viewer):
    def moment(self, since: int | None = None) -> Moment[Any]:
        """A phone has its own side of the board nearest."""
        at, seats = super().moment(since), self.seats
        return faced(at, seats[0]) if seats else at


class Guests:
    """The guests at one table, by name."""

    def __init__(self, page: ViewerScreen) -> None:
        self._page = page
        self.screens: dict[str, ViewerScreen] = {}

    def join(
        self,
        session: Session,
        name: str,
        places: Collection[int],
        language: str,
        size: tuple[float, float],
    ) -> None:
        """A guest that asks for another's place, or for one that is not there, gets no screen."""
        from truhla.app.play.guest_screen import GuestScreen

        if set(places) <= session.page.places:
            context = replace(self._page.context, asked_language=language, effects={})
            self.screens[name] = GuestScreen(context, session, GuestViewer(session, places))
            self.screens[name].size = size

    def leave(self, session: Session, name: str) -> None:
        if screen := self.screens.pop(name, None):
            session.remove(screen.viewer)

    def follow(self, session: Session) -> None:
        """Keep their places in another game."""
        for screen in self.screens.values():
            screen.attach(session, GuestViewer(session, screen.viewer.places))

    def receive(self, name: str, message: Do | BoardMessage) -> None:
        screen = self.screens[name]
        screen.context.unchanged, screen.context.now = False, self._page.context.now
        with screen.context.speaking():
            if message["type"] != "do":
                screen.board(message)
                return
            screen.command(message["command"], message)
        if message["command"] == ["begin"]:
            self._begin(message)

    def _begin(self, message: Do) -> None:
        """With everybody on a phone, the game begins once they have all read the first lesson."""
        page, seated = self._page, (it for it in self.screens.values() if it.viewer.seats)
        if page.held and not page.viewer.seats and not any(it.held for it in seated):
            page.context.unchanged = False
            page.command(["begin"], message)

    def replies(self) -> dict[str, ViewerReply]:
        """For those whose screens have something new."""
        replies = {}
        for name, screen in self.screens.items():
            if screen.context.effects or not screen.context.unchanged:
                replies[name] = screen.reply()
            screen.context.unchanged = True
        return replies
