"""The catalogue and the rules. Both are static pages; only the games in progress are added."""

from typing import Any

from truhla.app.chores import Counting
from truhla.app.cupboard import PLAYING
from truhla.app.elements import Node, do, el, icon, page
from truhla.app.records import KeptGame
from truhla.app.screens.hosting import night_banner, own_games
from truhla.app.screens.keeping import dismiss, warnings
from truhla.app.screens.parts import notice, picture
from truhla.app.seating import names
from truhla.app.visit import Message, Screen, Visit
from truhla.catalogue import TILES
from truhla.text import Texts, language

_ = Texts("app")

MOST_BANNERS = 3
_MINUTE, _HOUR, _DAY = 60_000, 3_600_000, 86_400_000


class Home(Counting):
    def __init__(self, visit: Visit, *, lost: bool = False) -> None:
        super().__init__(visit)
        self.lost = lost

    def draw(self) -> Node:
        shown = self.visit.cupboard.games(PLAYING)[:MOST_BANNERS]
        night = night_banner(self.visit.cupboard)
        return page(
            "shell",
            "catalogue",
            notice(_("Nothing is at that address, but all the games are here."))
            if self.lost
            else None,
            *warnings(self.visit),
            el("div.banners", night, *map(self._banner, shown)) if shown or night else None,
            unfinished_link(self.visit),
            own_games(self.visit.cupboard),
        )

    def _banner(self, game: KeptGame) -> Node:
        called = names(game.sitters)
        line = _("{name} to play · {when}", name=called[game.turn], when=ago(self.visit, game.time))
        words = el(
            "span.words",
            el("small", state_of(game) + " · " + ", ".join(called)),
            el("b", TILES[game.tile][1].name(language())),
            el("span", line),
        )
        action = el("span.pill", _("Continue"))
        return el(
            "button.banner",
            picture(game.tile),
            words,
            action,
            onClick=do("resume", game.id),
            key=game.id,
        )

    def command(self, command: list[Any], message: Message) -> None:
        match command:
            case ["open", str(tile)]:
                self.visit.go(f"#/game/{tile}")
            case ["dismiss", str(name)]:
                dismiss(self.visit, name)
            case ["resume", str(game)]:
                resume(self.visit, game)


class RulesPage(Screen):
    def __init__(self, visit: Visit, tile: str) -> None:
        super().__init__(visit)
        self.tile = tile

    def render(self) -> Node:
        return page(self.tile, "rules")


def resume(visit: Visit, game_id: str, *, leaving_no_trail: bool = False) -> None:
    """Open an unfinished game, which displaces any other that its players have in progress."""
    if game := visit.cupboard.game(game_id):
        visit.cupboard.keep(game)
        visit.play(game, replace=leaving_no_trail)


def state_of(game: KeptGame, *, replaced: bool = False) -> str:
    if game.practice:
        return _("Practice")
    if replaced:
        return _("Replaced game")
    return _("In progress") if game.played else _("Not begun")


def unfinished_link(visit: Visit) -> Node | None:
    count = len(visit.cupboard.unfinished())
    words = _("All unfinished games ({n})", n=count)
    return el("a.link", icon("history"), words, href="#/games") if count else None


def ago(visit: Visit, time: int) -> str:
    offset = visit.utc_offset * _MINUTE
    days = (visit.now + offset) // _DAY - (time + offset) // _DAY
    if visit.now - time < _HOUR:
        return _("a moment ago")
    if days < 2:
        return _("yesterday") if days else _("today")
    return _.plural("{n} day ago", "{n} days ago", days)
