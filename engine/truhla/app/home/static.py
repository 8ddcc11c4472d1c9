"""The pages that are rendered at build time, so that they work before Python has started."""

import re
from collections.abc import Iterable
from unicodedata import combining, normalize

from truhla.app.home.entrances import entrances
from truhla.app.settings.screen import offline_state
from truhla.app.ui.devices import too_old
from truhla.app.ui.elements import Child, Node, el, icon, page, round_link
from truhla.app.ui.luck import luck_words
from truhla.app.ui.parts import bar, picture, print_button
from truhla.core.languages import LANGUAGES
from truhla.entry import Entry, Heading, Tile
from truhla.registry import TILES
from truhla.text import Texts, language, unbroken

_ = Texts(__name__)

MINUTES = (10, 20, 30)
AGES = (4, 5, 6, 8, 10)
MOST_PLAYERS = 8


def shell_parts(tiles: Iterable[str]) -> dict[str, Node]:
    return {
        "catalogue": _catalogue(sorted((TILES[it] for it in tiles), key=lambda it: it[0].number)),
        "starting": el("aside.starting", el("label", _("Unpacking the chest…"), el("slot"))),
        "waiting": el("main.page.narrow", bar("Truhla", "#/")),
        "unsaved": el(
            "p.notice.bad.floating",
            _(
                "This device is not storing the game. "
                "You can play on, but before you close the page, save a backup in the settings."
            ),
            role="alert",
        ),
        "unsupported": _failure(too_old()),
        "download": _failure(
            _("A file did not arrive whole. The first visit needs a connection; later ones do not.")
        ),
        "crash": _failure(
            _("Something went wrong inside the app. Your games are stored as they last stood.")
        ),
    }


def game_parts(tile_id: str, gist: Node, diagram: Node, sections: list[Node]) -> dict[str, Node]:
    """`gist` is the three lines that open the rules, and `sections` are the rest."""
    from truhla.app.printing.rulebook import sheet_link  # only the build needs it

    entry, tile = TILES[tile_id]
    name, setup = tile.name(language()), f"#/game/{tile.id}"
    number = _("Game no. {n}", n=entry.number)
    rules = el("a.link", icon("book"), _("Full rules"), href=f"#/rules/{tile.id}")
    watch = el("a.link", icon("play"), _("Watch"), href=f"#/watch/{tile.id}")
    shown = [watch] if entry.table.has_bots else []
    intro = el("div.intro", picture(tile.id), el("div.gist", gist, el("div.row", rules, *shown)))
    facts = _("{facts} · from age {n}", facts=_facts(entry, tile), n=tile.age)
    facts += f" · {luck_words(tile)}" if tile.times else ""
    play = el("div.launch", el("a.big", _("Play"), href=setup, data_back=True))
    return {
        "setup": el(
            "main.page", bar(name, "#/", subtitle=facts), el("div.setup", intro, el("slot"))
        ),
        "gist": el("div.gist", gist),
        **{f"gist-{nth}": el("span", *line[2:]) for nth, line in enumerate(gist[2:])},
        "diagram": diagram,
        "article": el("article.rules", page(tile.id, "gist"), diagram, el("slot"), *sections),
        "rules": el(
            "main.page.narrow",
            bar(name, setup, print_button(), subtitle=number),
            *shown,
            page(tile.id, "article"),
            sheet_link(tile.id),
            play,
        ),
    }


def _failure(why: str) -> Node:
    return el(
        "main.page.narrow.failure",
        el("h1", _("Truhla cannot run")),
        el("p", why, role="alert"),
        el("pre", el("slot")),
        el("button.big", _("Try again"), reloads=True),
        data_testid="failure",
    )


def heading_names(headings: Iterable[Heading]) -> dict[Heading, str]:
    """Each heading once, in the order that they are listed."""
    return {it: it.name(language()) for it in sorted(headings, key=lambda it: it.place)}


def _catalogue(tiles: list[tuple[Entry, Tile]]) -> Node:
    games = len({entry.id for entry, _tile in tiles})
    tagline = _.plural("{n} game for the whole family", "{n} games for the whole family", games)
    search = el(
        "input",
        type="search",
        filter="words",
        placeholder=_("Find a game"),
        aria_label=_("Find a game"),
    )
    masthead = el(
        "header.masthead",
        el("img", src="icon.svg", alt="", width=56, height=56),
        el("div.title", el("h1", "Truhla"), el("p", tagline)),
        el("label.search", icon("search"), search),
        round_link("settings", _("Settings"), "#/settings"),
    )
    known = sorted((it for it in tiles if it[1].best_known), key=lambda it: it[1].best_known)
    kinds = {it.id: name for it, name in heading_names(it[0].kind for it in tiles).items()}
    shelves = [(_("Best known"), known)] + [
        (name, [it for it in tiles if it[0].shelf == shelf and it not in known])
        for shelf, name in heading_names(it[0].shelf for it in tiles).items()
    ]
    nothing = el("p.nothing", _("No game fits. Try another word or fewer filters."))
    return el(
        "main.page.catalogue",
        masthead,
        _filters(kinds),
        el(
            "shelves",
            entrances(),
            el("slot"),
            *(_shelf(name, shelf) for name, shelf in shelves if shelf),
            nothing=nothing,
        ),
        el("footer", offline_state()),
    )


def _shelf(name: str, tiles: list[tuple[Entry, Tile]]) -> Node:
    return el("section", el("h2", name), el("ul.tiles", *(_tile(*it) for it in tiles)))


def _filters(kinds: dict[str, str]) -> Node:
    def choice(name: str, label: str, choices: dict[str, str]) -> Child:
        options = (el("option", words, value=tag) for tag, words in {"": label, **choices}.items())
        return el("select.chip", *options, filter=name, aria_label=label)

    chips = (
        el("button.chip", name, filter="kind", value=kind)
        for kind, name in {"": _("All"), **kinds}.items()
    )
    counts = range(1, MOST_PLAYERS + 1)
    return el(
        "nav.filters",
        el("div.row", *chips),
        el(
            "div.row",
            choice(
                "players", _("How many"), {f"for-{n}": _players(range(n, n + 1)) for n in counts}
            ),
            choice("minutes", _("How long"), {f"in-{n}": _("Up to {n} min", n=n) for n in MINUTES}),
            choice(
                "age",
                _("Age"),
                {f"age-{n}": _.plural("Youngest is {n}", "Youngest is {n}", n) for n in AGES},
            ),
            choice(
                "luck",
                _("Luck"),
                {
                    "luck-2": _("Pure luck"),
                    "luck-1": _("Luck and thought"),
                    "luck-0": _("Pure thought"),
                },
            ),
            choice("order", _("Order"), {"book": _("As in the book")}),
        ),
        aria_label=_("Filters"),
    )


def _tile(entry: Entry, tile: Tile) -> Node:
    tags = [
        "book",
        entry.kind.id,
        f"luck-{tile.luck}",
        *(f"for-{n}" for n in _seats(entry, tile)),
        *(f"in-{n}" for n in MINUTES if tile.minutes <= n),
        *(f"age-{n}" for n in AGES if tile.age <= n),
    ]
    link = el(
        "a.tile",
        picture(tile.id),
        el("b", unbroken(tile.name(language()))),
        el("small", _facts(entry, tile)),
        el("span.number", str(entry.number)),
        href=f"#/game/{tile.id}",
    )
    words = " ".join(map(searchable, (*map(tile.name, LANGUAGES), tile.id, *tile.aliases)))
    return el(
        "li", link, searchable={"number": entry.number, "words": words, "tags": tags}, key=tile.id
    )


def searchable(words: str) -> str:
    """Without case, accents or punctuation, as the page makes what is typed."""
    plain = "".join(it for it in normalize("NFD", words.lower()) if not combining(it))
    return " ".join(re.findall(r"[a-z0-9]+", plain))


def _seats(entry: Entry, tile: Tile) -> range:
    ranges = [entry.players_for(it) for it in ([tile.preset] if tile.preset else entry.presets)]
    return range(min(it[0] for it in ranges), max(it[-1] for it in ranges) + 1)


def _players(seats: range) -> str:
    if len(seats) == 1:
        return _.plural("{n} player", "{n} players", seats[0])
    return _.plural("{fewest}–{n} players", "{fewest}–{n} players", seats[-1], fewest=seats[0])


def _facts(entry: Entry, tile: Tile) -> str:
    players = _players(_seats(entry, tile))
    return _("{players} · {n} min", players=players, n=tile.minutes) if tile.times else players
