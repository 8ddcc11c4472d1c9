"""A game that has come in a link. Nothing is stored until someone chooses to play on."""

from dataclasses import replace
from typing import Any

from truhla.app.arrival import Arrival
from truhla.app.cupboard import FINISHED
from truhla.app.elements import Node, do, el
from truhla.app.fields import Unreadable
from truhla.app.links import Linked, unpack
from truhla.app.players import profiles_of
from truhla.app.screens.glance import Glance, offer
from truhla.app.screens.home import resume
from truhla.app.screens.mending import cut_short
from truhla.app.screens.parts import bar, notice
from truhla.app.screens.result import result_sheet
from truhla.app.seating import names
from truhla.app.visit import Message, Screen, Visit
from truhla.text import Texts, all_of

_ = Texts("sharing")


def open_link(visit: Visit, link: str) -> Screen:
    try:
        return SharedGame(visit, unpack(link))
    except Unreadable as cause:
        return BadLink(visit, str(cause))


class SharedGame(Glance):
    def __init__(self, visit: Visit, linked: Linked) -> None:
        super().__init__(visit, linked.sitting)
        self.linked, self.result = linked, "shown"
        self.finished: bool | None = None
        """Whether this device has seen the game to its end, once the archive has said."""
        kept = self.sitting.kept
        self.sitting.kept = replace(kept, sitters=visit.cupboard.roster.labelled(kept.sitters))
        self.sitting.profiles = profiles_of(visit.cupboard, kept.sitters)
        self.key = f"{FINISHED}/{kept.id}"
        visit.index(self.key)

    def indexed(self, prefix: str, found: list[str] | int) -> None:
        if prefix == self.key and isinstance(found, list):
            self.finished = self.key in found

    @property
    def arrival(self) -> Arrival:
        return Arrival(self.visit.cupboard, self.linked, finished=bool(self.finished))

    def command(self, command: list[Any], message: Message) -> None:
        visit = self.visit
        match command:
            case _ if visit.opening:  # a second finger, before the table is shown
                pass
            case ["play on"]:
                visit.effects["persist"] = True
                visit.play(self.arrival.take(visit.now), replace=True)
            case ["mine", str(game)]:
                resume(visit, game, leaving_no_trail=True)
            case ["result", str(state)]:
                self.result = state
            case ["again"]:
                visit.go(f"#/game/{self.sitting.kept.tile}")

    def render(self) -> Node:
        sitting, arrival = self.sitting, self.arrival
        if self.finished is None:
            return self.table("", None)
        if sitting.match.actor is None and arrival.kind not in ("further", "parted"):
            result = result_sheet(self.visit, sitting, self.moment, self.result, ())
            return self.table(_("A shared game"), None, result if self.size else None)
        words = [_("A shared game: {names}", names=all_of(names(sitting.kept.sitters)))]
        if sitting.refused:
            words.append(cut_short(sitting))
        return self.table("", self._offer(words, arrival))

    def _offer(self, words: list[str], arrival: Arrival) -> Node:
        mine, action, other = arrival.mine or arrival.rival, _("Play on"), None
        if mine and arrival.kind != "further":
            other = el("button.link", _("Keep mine"), onClick=do("mine", mine.id))
        if arrival.kind == "earlier":
            words.append(_("This game has gone on here since. From the link it is only practice."))
            action = _("Practise from here")
            if mine:
                practise = el("button.link", action, onClick=do("play on"))
                return offer(words, _("Continue my game"), do("mine", mine.id), practise)
        elif arrival.kind == "further":
            words.append(_("You have this game here too. Carry it on from the link’s last move?"))
            action = _("See how it ended") if self.sitting.match.actor is None else action
        elif mine:
            action = _("Replace my game")
            words.append(
                _(
                    "These players already have a game in progress here. "
                    "If this one replaces it, you can still bring it back."
                )
            )
        if self.sitting.kept.practice:
            words.append(_("It is a practice game, and counts in no records."))
        if self.visit.forgetful and not mine:
            words.append(_("If you use the installed app, paste the link there, in the settings."))
        return offer(words, action, do("play on"), other)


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
