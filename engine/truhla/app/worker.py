"""Where the page talks to Python: a JSON message in, a JSON reply out."""

import json
from functools import cache

from truhla import text
from truhla.app.play.opening import open_table
from truhla.app.play.preview import take_preview
from truhla.app.play.table import TableScreen
from truhla.app.routes import main_screen
from truhla.app.storage.store import PLAYING, Store
from truhla.app.ui.addresses import parts_of
from truhla.app.ui.context import Context, Screen
from truhla.app.ui.messages import Message, Open, Reply
from truhla.core.languages import LANGUAGES
from truhla.registry import TILES

FAMILY = ("suggest", "night", "players", "player", "dice")
"""The screens that a review leads back to."""

_compact = json.JSONEncoder(separators=(",", ":")).encode


class App:
    """Turns addresses into screens, and hands each message to the one that is open."""

    context: Context
    screen: Screen

    def receive(self, message: Message) -> Reply:
        if message["type"] == "open":
            self._open(message)
        context = self.context
        context.now, context.utc_offset = message["now"], message["utcOffset"]
        context.unchanged = False
        text.speak(context.language)
        self._seated = getattr(self.screen, "session", None) if self._place else None
        self._from_the_page(message)
        self._count()
        self.screen = screen = self.screen.replacement or self.screen
        if isinstance(screen, TableScreen):
            context.effects["game"] = screen.session.saved.id
        if context.phones:
            context.phones.follow(screen)  # first, as the page's alarm depends on their frames
        return {**screen.reply(), "store": context.store.take_writes()}

    def _from_the_page(self, message: Message) -> None:
        match message["type"]:
            case "open" | "route":
                self._route(message["address"], message.get("game"))
            case "do":
                self.screen.command(message["command"], message)
            case "read":
                self.screen.received(message["prefix"], message["records"])
            case "index":
                self.screen.indexed(message["prefix"], message["found"])
            case "other-tab":
                from truhla.app.play.other_tab import catch_up

                self.screen = catch_up(self.context, self.screen, message)
            case "preview":
                take_preview(self.screen)
            case "size" | "tap" | "tick" | "alarm":
                self.screen.board(message)
            case "link" if self.context.phones:
                self.context.unchanged = True
                self.context.phones.hear(message)

    def _count(self) -> None:
        if self.context.store.put_away:
            from truhla.app.stats.outcomes import count_put_away

            count_put_away(self.context.store, self._seated)

    def _open(self, message: Open) -> None:
        query = message["query"]
        try:
            seed = int(query.get("seed", ""))
        except ValueError:
            seed = None
        self.context = Context(
            Store(message["records"]),
            message["browserLanguage"],
            query["lang"] if query.get("lang") in LANGUAGES else None,
            seed,
            query.get("speed") == "instant",
            message.get("forgetful", False),
            build=message.get("build", ""),
        )
        self._place: tuple[str, ...] | None = None

    def _route(self, address: str, game: str | None) -> None:
        kind, tile, panel = parts_of(address)
        game, self.context.opening = self.context.opening or game, ""
        if (kind, tile) != self._place:
            if self._place:
                self.screen.close()
                if self._place[0] != kind:
                    self.context.came_from = "#/" + "/".join(filter(None, self._place))
            self.screen = self._screen(kind, tile, game)
            self._place = (kind, tile)
        self.screen.open(panel)

    def _screen(self, kind: str, tile: str, game: str | None) -> Screen:
        context = self.context
        if kind == "play" and tile in TILES:
            if games := context.store.games(PLAYING, tile):
                return open_table(context, next((it for it in games if it.id == game), games[0]))
            context.go(f"#/game/{tile}", replace=True)
            kind = "game"
        if kind == "review":
            from truhla.app.review.screen import StoredReview

            listed = self._place if self._place and self._place[0] in FAMILY else ()
            return StoredReview(context, tile, "#/" + "/".join(filter(None, listed)))
        context.store.clear_finished()
        self._count()
        return main_screen(context, kind, tile)


@cache
def _app() -> App:
    return App()


def handle(message: str) -> str:
    reply = _app().receive(json.loads(message))
    if frame := reply.get("frame"):
        # The page only passes art on to the painter, which is far quicker done with texts.
        frame["arts"] = {key: _compact(art) for key, art in frame["arts"].items()}
    return _compact(reply)
