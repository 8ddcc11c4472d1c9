"""A stored game with an action that the rules now refuse. It opens at the action before."""

from typing import Any

from truhla.app.play.aids.aid import Aid, Display
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.storage.conflicts import branch
from truhla.app.storage.store import ORIGINAL
from truhla.app.ui.elements import Node, el
from truhla.app.ui.messages import Do
from truhla.app.ui.parts import dismissible
from truhla.scenes.moment import Moment
from truhla.text import Texts

_ = Texts(__name__)


def cut_short(seated: SeatedMatch) -> str:
    return _(
        "This game has a move that the rules now refuse, so it opens after step {n} of {all}.",
        n=seated.match.length,
        all=seated.match.length + seated.refused,
    )


class TruncatedSave(Aid):
    def __init__(self, display: Display) -> None:
        super().__init__(display)
        self.said = ""
        if self.session.refused:
            saved = self.session.saved
            self.context.store.put(f"{ORIGINAL}/{branch(saved).id}", saved)
            safe = _("The original is kept, and goes into backups.")
            self.said = f"{cut_short(self.session)} {safe}"

    def command(self, command: list[Any], message: Do) -> bool:
        if mine := command == ["dismiss", "mended"]:
            self.said = ""
        return mine

    def line(self, at: Moment[Any]) -> Node | None:
        return dismissible("mended", el("p", self.said)) if self.said else None
