"""A game that has come in a link. Nothing is stored until someone chooses to play on."""

import os
from dataclasses import replace
from typing import Any

from truhla.app.branches import holds
from truhla.app.cupboard import PLAYING
from truhla.app.elements import Node, do, el
from truhla.app.fields import Unreadable
from truhla.app.links import unpack
from truhla.app.records import KeptGame
from truhla.app.screens.glance import Glance, offer
from truhla.app.screens.mending import cut_short
from truhla.app.screens.parts import bar, notice
from truhla.app.screens.result import result_sheet
from truhla.app.seating import names
from truhla.app.sitting import Sitting
from truhla.app.visit import Message, Screen, Visit
from truhla.text import Texts, all_of

_ = Texts("sharing")


def open_link(visit: Visit, link: str) -> Screen:
    try:
        return SharedGame(visit, unpack(link))
    except Unreadable as cause:
        return BadLink(visit, str(cause))


class SharedGame(Glance):
    def __init__(self, visit: Visit, sitting: Sitting) -> None:
        super().__init__(visit, sitting)
        self.result = "shown"

    def _rival(self) -> KeptGame | None:
        """The game that the same players have in progress here."""
        kept = self.sitting.kept
        games = self.visit.cupboard.games(PLAYING, kept.tile)
        return next((it for it in games if it.group == kept.group), None)

    def command(self, command: list[Any], message: Message) -> None:
        match command:
            case ["play on"]:
                self._adopt()
            case ["result", str(state)]:
                self.result = state
            case ["again"]:
                self.visit.go(f"#/game/{self.sitting.kept.tile}")

    def _adopt(self) -> None:
        visit, sitting, rival = self.visit, self.sitting, self._rival()
        turn = sitting.place(sitting.match.turn)
        # A game that has been away and come back further on is still the same game.
        game = rival if rival and holds(sitting.kept, rival) else sitting.kept
        game = replace(game, id=game.id or os.urandom(8).hex(), save=sitting.kept.save)
        visit.cupboard.keep(replace(game, turn=turn, time=visit.now))
        visit.effects["persist"] = True
        visit.go(f"#/play/{game.tile}", replace=True)

    def render(self) -> Node:
        sitting, rival = self.sitting, self._rival()
        if sitting.match.actor is None:
            result = result_sheet(self.visit, sitting, self.moment, self.result, ())
            return self.table(_("A shared game"), None, result if self.size else None)
        words = [_("A shared game: {names}", names=all_of(names(sitting.kept.sitters)))]
        action = _("Play on")
        if sitting.refused:
            words.append(cut_short(sitting))
        if rival and holds(sitting.kept, rival):
            words.append(_("You have this game here too. Carry it on from the link’s last move?"))
        elif rival:
            action = _("Replace my game")
            words.append(
                _(
                    "These players already have a game in progress here. "
                    "If this one replaces it, you can still bring it back."
                )
            )
        keep = el("a.link", _("Keep mine"), href=f"#/play/{sitting.kept.tile}", data_back=True)
        return self.table("", offer(words, action, do("play on"), keep if rival else None))


class BadLink(Screen):
    def __init__(self, visit: Visit, cause: str) -> None:
        super().__init__(visit)
        self.cause = cause

    def render(self) -> Node:
        words = _("This link cannot be opened, and nothing has changed. {cause}", cause=self.cause)
        return el(
            "main.page.narrow",
            bar(_("A shared game"), "#/"),
            notice(words, bad=True),
            el("a.big", _("All the games"), href="#/", data_back=True),
        )
