"""Every game in progress and every replaced one, to go on with or to remove."""

from typing import Any

from truhla.app.cupboard import PLAYING, REPLACED
from truhla.app.elements import Node, do, el, icon
from truhla.app.records import KeptGame
from truhla.app.screens.home import ago, resume, state_of
from truhla.app.screens.parts import bar, picture
from truhla.app.seating import names
from truhla.app.visit import Message, Screen, Visit
from truhla.catalogue import TILES
from truhla.text import Texts, language

_ = Texts("unfinished")


class UnfinishedGames(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.asking = ""
        """The id of the game whose removal waits to be confirmed."""

    def command(self, command: list[Any], message: Message) -> None:
        cupboard, asked, self.asking = self.visit.cupboard, self.asking, ""
        match command:
            case ["resume", str(game_id)]:
                resume(self.visit, game_id)
            case ["ask", str(game_id)] if game := cupboard.game(game_id):
                if game.played:
                    self.asking = game_id
                else:
                    cupboard.discard(game)
            case ["remove", str(game_id)] if game_id == asked and (game := cupboard.game(asked)):
                cupboard.discard(game)
            case ["tidy"]:
                for game in self._not_begun():
                    cupboard.discard(game)

    def _not_begun(self) -> list[KeptGame]:
        return [it for it in self.visit.cupboard.unfinished() if not it.played]

    def render(self) -> Node:
        playing, replaced = (self.visit.cupboard.games(it) for it in (PLAYING, REPLACED))
        empty = len(self._not_begun())
        tidy = _("Remove those that nobody has moved in ({n})", n=empty)
        why = _(
            "The same players began another game of the kind. These wait until you remove them."
        )
        return el(
            "main.page.narrow",
            bar(_("Unfinished games"), "#/"),
            None if playing or replaced else el("p.nothing", _("No game is unfinished.")),
            el("ul.unfinished", *map(self._row, playing)) if playing else None,
            el("button.link", tidy, onClick=do("tidy")) if empty > 1 else None,
            el(
                "section.stack",
                el("h2", _("Replaced games")),
                el("p", why),
                el("ul.unfinished", *(self._row(it, replaced=True) for it in replaced)),
            )
            if replaced
            else None,
            el("a.link", icon("share"), _("Open a link that you were sent"), href="#/open"),
        )

    def _row(self, game: KeptGame, *, replaced: bool = False) -> Node:
        name, who = TILES[game.tile][1].name(language()), ", ".join(names(game.sitters))
        state = state_of(game, replaced=replaced)
        state += f" · {ago(self.visit, game.time)}" if game.played else ""
        banner = el(
            "button.banner.small.old" if replaced else "button.banner.small",
            picture(game.tile),
            el("span.words", el("small", state), el("b", name), el("span", who)),
            el("span.pill", _("Bring back") if replaced else _("Continue")),
            onClick=do("resume", game.id),
        )
        label = _("Remove: {name}", name=name) + f", {who}"
        remove = el(
            "button.round", icon("close"), aria_label=label, title=label, onClick=do("ask", game.id)
        )
        return el("li", banner, remove, self._question(game), key=game.id)

    def _question(self, game: KeptGame) -> Node | None:
        if game.id != self.asking:
            return None
        words = el("p", _("Remove this game for good?"), role="alert")
        no = el("button.chip", _("No, keep it"), onClick=do("keep"))
        yes = el("guarded.chip.danger", _("Yes, remove it"), onClick=do("remove", game.id))
        return el("div.notice.asking", words, el("div.row", no, yes))
