"""The sticker album: a place for each game, by shelf, filled by playing it to its end."""

from truhla.app.home.static import heading_names
from truhla.app.storage.tally import Career, Played
from truhla.app.ui.elements import Node, el, icon
from truhla.app.ui.parts import picture
from truhla.registry import TILES
from truhla.text import Texts, language, unbroken

_ = Texts(__name__)


def stickers(career: Career) -> dict[str, Played]:
    """By tile, so that Prší has a sticker of its own."""
    return {tile: played for tile, played in career.tiles.items() if tile in TILES}


def filled(career: Career) -> Node:
    count, whole = len(stickers(career)), len(TILES)
    words = _.plural("{n} sticker of {whole}", "{n} stickers of {whole}", count, whole=whole)
    gauge = el("span.portion", el("i", style={"width": f"{count / whole:.1%}"}))
    return el("span.filled", gauge, el("small", words))


def album(career: Career, line: str) -> Node:
    earned, pages = stickers(career), []
    for shelf, name in heading_names(entry.shelf for entry, _tile in TILES.values()).items():
        tiles = [it for it, (entry, _tile) in TILES.items() if entry.shelf == shelf]
        count = sum(it in earned for it in tiles)
        whole = count == len(tiles)
        score = el("span.count", icon("award") if whole else None, f"{count} / {len(tiles)}")
        places = (_sticker(it, earned.get(it)) for it in tiles)
        head = el("div.heading", el("h3", name), score)
        tag = "section.leaf.whole" if whole else "section.leaf"
        pages.append(el(tag, head, el("ul", *places), style={"--places": len(tiles)}))
    return el("section.album", el("h2", _("Album")), el("p", line), filled(career), *pages)


def _sticker(tile: str, played: Played | None) -> Node:
    entry, listed = TILES[tile]
    name = el("b", unbroken(listed.name(language())))
    if played is None:
        kind, note = "missing", el("span.unseen", _("not played yet"))
    else:
        kind = "gold" if played.wins else "earned"
        note = el("small", tally_words(played.games, played.wins))
    patch = el(
        "span.patch",
        picture(tile),
        icon("star") if kind == "gold" else None,
        None if played else el("span.number", str(entry.number)),
    )
    return el("li", el(f"a.sticker.{kind}", patch, name, note, href=f"#/game/{tile}"))


def tally_words(games: int, wins: int) -> str:
    played = _.plural("{n} game", "{n} games", games)
    return played + " · " + _.plural("{n} win", "{n} wins", wins) if wins else played
