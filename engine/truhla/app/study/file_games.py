"""The games of the open file: their list at `#/file`, and each one's review at `#/file/<n>`."""

import re
from collections.abc import Iterator
from typing import Any

from truhla.app.review.screen import ReviewScreen
from truhla.app.session.seating import tile_of
from truhla.app.storage.records import LONGEST_NAME, Participant, SavedGame
from truhla.app.study.causes import cause_of
from truhla.app.study.variants import variant_name
from truhla.app.ui.context import Context, Screen
from truhla.app.ui.elements import Child, Node, back_link, do, el, icon, select
from truhla.app.ui.messages import Do
from truhla.app.ui.opened_file import AT_A_TIME, SHOWN_TAGS, OpenedFile
from truhla.app.ui.parts import bar, notice
from truhla.core.record_format import Listed, RecordError
from truhla.match import Match
from truhla.text import Texts, number

_ = Texts(__name__)

_LONGEST_TAG = 80


def try_game(opened: OpenedFile, index: int) -> Match | None:
    """The game, unless it has a fault, which is then noted."""
    try:
        return opened.file.open(index)
    except RecordError as error:
        opened.faults[index] = error
        return None


def file_screen(context: Context, opened: OpenedFile, what: str) -> Screen:
    index = int(what) - 1 if what.isdecimal() and len(what) < 7 else -1
    if index not in range(len(opened.file.games)):
        return GameList(context, opened)
    opened.last = index
    if match := try_game(opened, index):
        return FileReview(context, opened, index, match)
    return BadGame(context, opened, index)


class GameList(Screen):
    def __init__(self, context: Context, opened: OpenedFile) -> None:
        super().__init__(context)
        self.opened = opened

    def command(self, command: list[Any], message: Do) -> None:
        opened = self.opened
        match command:
            case ["search"]:
                opened.query, opened.shown, opened.last = message["value"], AT_A_TIME, None
            case ["more"]:
                opened.shown += AT_A_TIME
            case ["rules"]:
                _read_as(opened, message["value"])
                try_game(opened, 0)

    def render(self) -> Node:
        opened, label = self.opened, _("Player, event, year or number")
        found, count = opened.found(), len(opened.file.games)
        search = el(
            "input",
            type="text",
            value=opened.query,
            maxLength=100,
            autocomplete="off",
            spellcheck=False,
            enterkeyhint="search",
            onInput=do("search"),
            data_testid="search",
        )
        rules = _rules(opened)
        tally = _("Found: {n}", n=len(found)) if opened.query.strip() else ""
        more = el("button.chip.more", _("Show more"), onClick=do("more"))
        rows = el("ol.records", *map(self._row, found[: opened.shown]), data_testid="games")
        return el(
            "main.page.narrow.game-file",
            bar(
                opened.name[:_LONGEST_TAG] or _("Open a game"),
                "#/open",
                subtitle=_.plural("{n} game in the file", "{n} games in the file", count),
            ),
            el("div.card", rules) if rules else None,
            el("label.finder", el("small", label), icon("search"), search),
            el("small" if tally else "small.unseen", tally, role="status"),
            el("followed", rows),
            more if len(found) > opened.shown else None,
        )

    def _row(self, index: int) -> Node:
        game, fault = self.opened.file.games[index], self.opened.faults.get(index)
        facts = _facts(game)
        title = _names(game) or (facts.pop(0) if facts else _("Game {number}", number=index + 1))
        words = el(
            "span.words",
            el("b", title),
            el("small", " · ".join(facts)) if facts else None,
            el("small.fault", cause_of(fault)) if fault else None,
        )
        link = el(
            "a",
            el("span.nth", number(index + 1)),
            words,
            el("span.score", game.tags.get("Result", "")[:7]),
            href=f"#/file/{index + 1}",
            aria_current="true" if index == self.opened.last else None,
        )
        return el("li", link, key=index)


class FileReview(ReviewScreen):
    """The names stay text: its participants have no player's id, and the game is not stored."""

    moves_first = True

    def __init__(self, context: Context, opened: OpenedFile, index: int, match: Match) -> None:
        self.opened, self.number = opened, index
        study, given = match.entry.study(match.game), dict(enumerate(match.names))
        names = (
            given.get(seat, "").strip()[:LONGEST_NAME] or (study.side(seat) if study else "")
            for seat in range(match.players)
        )
        who = tuple(map(Participant, names))
        over = match.actor is None
        saved = SavedGame("", tile_of(match), who, 0, match.dumps(), 0, over, 0, practice=True)
        super().__init__(context, saved, _list_or_start(opened), unfinished=True)

    def command(self, command: list[Any], message: Do) -> None:
        if command == ["rules"]:
            _read_as(self.opened, message["value"])
            self.replacement = file_screen(self.context, self.opened, str(self.number + 1))
        else:
            super().command(command, message)

    def exported(self) -> Match:
        return self.session.match

    def _bar(self, title: str) -> Node:
        game = self.opened.file.games[self.number]
        return bar(title, self.back, *_neighbours(self.opened, self.number), subtitle=_names(game))

    def _about(self) -> Iterator[Child]:
        match = self.session.match
        if facts := _facts(self.opened.file.games[self.number]):
            yield el("p.facts", " · ".join(facts))
        if match.actor is not None and not self.study:
            yield el("button.chip", icon("play"), _("Play on"), onClick=do("try", match.length))
        if len(self.opened.file.games) == 1:
            yield _rules(self.opened)


class BadGame(Screen):
    def __init__(self, context: Context, opened: OpenedFile, index: int) -> None:
        super().__init__(context)
        self.opened, self.index = opened, index

    def command(self, command: list[Any], message: Do) -> None:
        if command == ["rules"]:
            _read_as(self.opened, message["value"])
            self.replacement = file_screen(self.context, self.opened, str(self.index + 1))

    def render(self) -> Node:
        opened, index = self.opened, self.index
        game, rules, back = opened.file.games[index], _rules(opened), _list_or_start(opened)
        title = _("This game cannot be opened")
        return el(
            "main.page.narrow.game-file",
            bar(title, back, *_neighbours(opened, index), subtitle=_names(game)),
            notice(cause_of(opened.faults[index], numbered=True), bad=True),
            el("div.card", rules) if rules else None,
            el("a.big", _("Choose another game"), href=back, data_back=True),
        )


def _list_or_start(opened: OpenedFile) -> str:
    return "#/file" if len(opened.file.games) > 1 else "#/open"


def _neighbours(opened: OpenedFile, index: int) -> list[Node]:
    """The way to the next game of the list, which leaves Back leading to the list."""
    found = opened.found()
    later = found[found.index(index) + 1 :] if index in found else []
    return [back_link("next", _("Next game"), f"#/file/{it + 1}") for it in later[:1]]


def _names(game: Listed) -> str:
    return " – ".join(it[:LONGEST_NAME] or "?" for it in game.names) if any(game.names) else ""


def _facts(game: Listed) -> list[str]:
    """PDN writes question marks for what is not known."""
    values = (re.sub(r"[.-]\?\?", "", game.tags.get(it, "")[:_LONGEST_TAG]) for it in SHOWN_TAGS)
    return [it for it in values if it.strip("?.-* ")]


def _rules(opened: OpenedFile) -> Node | None:
    if not opened.variant or not opened.variants:
        return None
    names = {str(nth): variant_name(it.game, it.preset) for nth, it in enumerate(opened.variants)}
    control = select(names, str(opened.variants.index(opened.variant)), do("rules"))
    words = el("span.words", el("b", _("Rules")), el("small", _("The record does not name them.")))
    return el("label.guessed", words, control)


def _read_as(opened: OpenedFile, nth: str) -> None:
    for index, variant in enumerate(opened.variants):
        if str(index) == nth:
            opened.read_as(variant)
