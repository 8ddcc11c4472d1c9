"""What the family's own records add to the catalogue and to a game's set-up."""

from collections.abc import Sequence

from truhla.app.play.seating import names
from truhla.app.storage.favourites import FAVOURITE, Favourite
from truhla.app.storage.night import NIGHT, Night
from truhla.app.storage.records import Participant
from truhla.app.storage.store import Store
from truhla.app.storage.tally import FAMILY, TALLY, Tally
from truhla.app.ui.context import Context
from truhla.app.ui.elements import Node, do, el, icon
from truhla.app.ui.parts import picture
from truhla.entry import Tile
from truhla.registry import TILES
from truhla.text import Texts, language

_ = Texts(__name__)

MOST_RECENT = 5


def entrances() -> Node:
    """They are the same for everybody, and so are part of the static page."""
    doors = (
        ("suggest", "sparkles", _("What shall we play?"), _("Three games for right now")),
        ("night", "trophy", _("Game night"), _("Several games, one champion")),
        ("players", "sticker", _("Players and albums"), _("Wins, bests and stickers")),
    )
    links = (
        el(
            f"a.entrance.to-{name}",
            el("span.seal", icon(sign)),
            el("span.words", el("b", title), el("small", line)),
            href=f"#/{name}",
        )
        for name, sign, title, line in doors
    )
    return el("div.entrances", *links)


def luck_words(tile: Tile) -> str:
    mixed = _("{n}% luck", n=tile.luck_share)
    return (_("no luck involved"), mixed, _("pure luck"))[tile.luck]


def night_banner(store: Store) -> Node | None:
    night = store.get(NIGHT, Night())
    if not night.coming:
        return None
    words = el(
        "span.words",
        el("small", ", ".join(names(store.roster.labelled(night.participants)))),
        el("b", _("Game night")),
        el("span", f"{night.progress()} · {TILES[night.coming][1].name(language())}"),
    )
    go_on = el("span.pill", _("Continue"))
    return el("a.banner.night", picture(night.coming), words, go_on, href="#/night")


def own_games(store: Store) -> Node | None:
    """One low row of the favourites and the games last played. Each sends `["open", tile]`."""
    hearts = sorted(store.every(Favourite), key=lambda it: it.time)
    liked = [it.tile for it in hearts if it.liked and it.tile in TILES]
    played = store.get(TALLY, Tally()).of(FAMILY).tiles
    others = (it for it in played if it in TILES and it not in liked)
    recent = sorted(others, key=lambda it: -played[it].last)[:MOST_RECENT]
    rows = [
        el(
            "div",
            el("h2", icon(sign), name),
            el("div.row", *map(_shortcut, tiles)),
            data_testid=sign,
        )
        for sign, name, tiles in (
            ("heart", _("Favourites"), liked),
            ("history", _("Recent"), recent),
        )
        if tiles
    ]
    return el("div.own", *rows) if rows else None


def _shortcut(tile: str) -> Node:
    name = el("b", TILES[tile][1].name(language()))
    return el("button.shortcut", picture(tile), name, onClick=do("open", tile), key=tile)


def heart(store: Store, tile: str) -> Node:
    label = _("A favourite")
    return el(
        "button.round.heart",
        icon("heart"),
        aria_label=label,
        title=label,
        aria_pressed=_liked(store, tile),
        onClick=do("favourite"),
    )


def turn_heart(context: Context, tile: str) -> None:
    last = max((it.time for it in context.store.every(Favourite)), default=0)
    turned = Favourite(tile, not _liked(context.store, tile), max(context.now, last + 1))
    context.store.put(f"{FAVOURITE}/{tile}", turned)


def _liked(store: Store, tile: str) -> bool:
    return store.get(f"{FAVOURITE}/{tile}", Favourite(tile)).liked


def night_note(store: Store, tile: str, participants: Sequence[Participant]) -> Node | None:
    """At the set-up of the night's next game: whether it will count."""
    night = store.get(NIGHT, Night())
    if night.coming != tile:
        return None
    words = _("Game night") + " · " + night.progress()
    if not night.is_next(tile, participants, store.roster):
        words = _("With these players, the game does not count for the game night.")
    return el("p.notice", words)
