"""The one door between the page and Python: a JSON message in, a JSON reply out."""

import json
from functools import cache

from truhla import text
from truhla.app.addresses import parts_of
from truhla.app.cupboard import PLAYING, Cupboard
from truhla.app.screens.home import Home, RulesPage
from truhla.app.screens.rare import rare_screen
from truhla.app.screens.settings import SettingsScreen
from truhla.app.screens.setup import SetUp
from truhla.app.screens.table import TableScreen, open_table
from truhla.app.still import take_still
from truhla.app.visit import Message, Screen, Visit
from truhla.catalogue import TILES

FAMILY = ("suggest", "night", "players", "player", "dice")
"""The screens that a review leads back to."""

_compact = json.JSONEncoder(separators=(",", ":")).encode


class App:
    """Turns addresses into screens, and hands each message to the one that is open."""

    visit: Visit
    screen: Screen

    def receive(self, message: Message) -> Message:
        if message["type"] == "open":
            self._open(message)
        visit = self.visit
        visit.now, visit.utc_offset = message["now"], message["utcOffset"]
        text.speak(visit.language)
        self._sitting = getattr(self.screen, "sitting", None) if self._place else None
        match message["type"]:
            case "open" | "route":
                self._route(message["address"], message.get("game"))
            case "do":
                self.screen.command(message["command"], message)
            case "read":
                self.screen.received(message["prefix"], message["records"])
            case "index":
                self.screen.indexed(message["prefix"], message["found"])
            case "elsewhere":
                from truhla.app.screens.elsewhere import caught_up

                self.screen = caught_up(visit, self.screen, message)
            case "still":
                take_still(self.screen)
            case _:
                self.screen.board(message)
        self._count()
        self.screen = self.screen.heir or self.screen
        text.speak(visit.language)
        screen = self.screen.render()
        if isinstance(self.screen, TableScreen):
            visit.effects["game"] = self.screen.sitting.kept.id
        effects, visit.effects = visit.effects, {}
        return {
            "store": visit.cupboard.take_writes(),
            "screen": screen,
            "language": visit.language,
            "sound": visit.cupboard.settings.sound and not visit.instant,
            "pace": visit.pace,
            **effects,
        }

    def _count(self) -> None:
        if self.visit.cupboard.put_away:
            from truhla.app.outcomes import count_put_away

            count_put_away(self.visit.cupboard, self._sitting)

    def _open(self, message: Message) -> None:
        query = message["query"]
        try:
            seed = int(query.get("seed", ""))
        except ValueError:
            seed = None
        self.visit = Visit(
            Cupboard(message["records"]),
            message["browserLanguage"],
            query["lang"] if query.get("lang") in text.LANGUAGES else None,
            seed,
            query.get("speed") == "instant",
            message.get("forgetful", False),
        )
        self._place: tuple[str, ...] | None = None

    def _route(self, address: str, game: str | None) -> None:
        """`game` is the id of the one that this entry of the browser's history last showed."""
        kind, tile, panel = parts_of(address)
        game, self.visit.opening = self.visit.opening or game, ""
        if (kind, tile) != self._place:
            if self._place:
                self.screen.close()
            self.screen = self._screen(kind, tile, game)
            self._place = (kind, tile)
        self.screen.open(panel)

    def _screen(self, kind: str, tile: str, game: str | None) -> Screen:
        visit = self.visit
        if kind == "play" and tile in TILES:
            if games := visit.cupboard.games(PLAYING, tile):
                return open_table(visit, next((it for it in games if it.id == game), games[0]))
            visit.go(f"#/game/{tile}", replace=True)
            kind = "game"
        if kind == "review":
            from truhla.app.screens.review import StoredReview

            listed = self._place if self._place and self._place[0] in FAMILY else ()
            return StoredReview(visit, tile, "#/" + "/".join(filter(None, listed)))
        visit.cupboard.clear_finished()
        self._count()
        if kind == "game" and tile in TILES:
            return SetUp(visit, tile)
        if kind == "rules" and tile in TILES:
            return RulesPage(visit, tile)
        if kind == "settings":
            return SettingsScreen(visit)
        return rare_screen(visit, kind, tile) or Home(visit, lost=bool(kind))


@cache
def _app() -> App:
    return App()


def handle(message: str) -> str:
    reply = _app().receive(json.loads(message))
    if frame := reply.get("frame"):
        # The page only passes art on to the painter, which is far quicker done with texts.
        frame["arts"] = {key: _compact(art) for key, art in frame["arts"].items()}
    return _compact(reply)
