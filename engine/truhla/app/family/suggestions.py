"""“What shall we play?” Three games for those who are here and the time that they have."""

from random import Random
from typing import Any

from truhla.app.family.player_picker import PlayerPicker
from truhla.app.family.suggesting import Company, any_small_child, suggest, tried
from truhla.app.stats.rebuild import CountingScreen
from truhla.app.ui.context import Context
from truhla.app.ui.elements import Node, do, el, icon, switch
from truhla.app.ui.luck import luck_words
from truhla.app.ui.messages import Do
from truhla.app.ui.parts import bar, picture
from truhla.registry import TILES
from truhla.text import Texts, language, unbroken

_ = Texts(__name__)

MINUTES = (5, 10, 20, 30, 60)
OFFERED = 3


class Suggestions(CountingScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.party, self.random = PlayerPicker(context), Random(context.seed)
        self.minutes = 20
        self.small_child = any_small_child(context.store, self.party.participants)
        self.seen: set[str] = set()
        self.offered: list[str] = []
        self._offer()

    @property
    def company(self) -> Company:
        return Company(self.party.participants, self.minutes, self.small_child)

    def _offer(self) -> None:
        company = self.company
        if all(it in self.seen for it in TILES if company.suits(it)):
            self.seen = set(self.offered)
        self.offered = suggest(self.context.store, company, OFFERED, self.random, self.seen)
        self.seen.update(self.offered)

    def command(self, command: list[Any], message: Do) -> None:
        store, before = self.context.store, self.party.participants
        match command:
            case ["others"]:
                return self._offer()
            case ["minutes", int(minutes)]:
                self.minutes = minutes
            case ["small child"]:
                self.small_child = message["value"]
            case _ if not self.party.command(command, message):
                return None
        if (now := any_small_child(store, self.party.participants)) != any_small_child(
            store, before
        ):
            self.small_child = now
        self.seen = set()
        return self._offer()

    def draw(self) -> Node:
        times = (
            el(
                "button.chip",
                _("{n} min", n=it),
                aria_pressed=it == self.minutes,
                onClick=do("minutes", it),
            )
            for it in MINUTES
        )
        child = switch(_("Someone cannot read yet"), "", do("small child"), on=self.small_child)
        how_long = el(
            "section.card",
            el("h2", _("How long have you got?")),
            el("div.row.minutes", *times),
            child,
        )
        return el(
            "main.page",
            bar(_("What shall we play?"), "#/"),
            el("div.halves", self.party.draw(levels=False), how_long),
            self._offers(),
        )

    def _offers(self) -> Node:
        if not self.offered:
            why = _("Nothing fits. Try allowing more time.")
            return el(
                "p.nothing",
                why if self.party.participants else _("Tap everyone who is playing."),
                role="status",
            )
        shares, company = tried(self.context.store, self.party.participants), self.company
        cards = []
        for tile in self.offered:
            listed = TILES[tile][1]
            facts = _("{n} min", n=company.takes(tile)) + " · " + luck_words(listed)
            link = el(
                "a.tile",
                picture(tile),
                el("b", unbroken(listed.name(language()))),
                el("small", facts),
                None if shares[tile] else el("span.ribbon", _("Not tried yet")),
                href=f"#/game/{tile}",
            )
            cards.append(el("li", link, key=tile))
        more = sum(map(company.suits, TILES)) > OFFERED
        others = el("button.chip", icon("shuffle"), _("Three others"), onClick=do("others"))
        return el(
            "section.offers",
            el("div.heading", el("h2", _("How about these?")), others if more else None),
            el("ul.tiles", *cards, aria_live="polite"),
        )
