"""Renders the catalogue, the rules and the tiles' pictures to static JSON."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from sitegen.pictures import compact
from truhla import text
from truhla.app.home.catalogue import catalogue
from truhla.app.home.static import game_parts, shell_parts
from truhla.app.printing.rulebook import print_parts
from truhla.app.setup.house_rules import HouseRules
from truhla.app.ui.elements import Node, el
from truhla.app.ui.faults import fault_parts
from truhla.app.ui.rules_page import for_players, gist_part, sections_part
from truhla.core.languages import LANGUAGES
from truhla.registry import TILES
from truhla.scenes.frame import Framer, Json
from truhla.scenes.scene import Scene
from truhla.scenes.table import DIAGRAM, PICTURE

TYPICAL_PLAYERS = 4
"""The static rules, and so the printed rulebook, are worded for so many, or the nearest."""


def write_pages(site: Path, only: Sequence[str] = ()) -> None:
    """`only` names games or tiles, for a quick build of just those."""
    tiles = [tile for tile, (entry, _) in TILES.items() if not only or {tile, entry.id} & set(only)]
    spoken = text.language()
    # A game's file has every language, whose diagrams are so alike that they compress as one.
    games: dict[str, dict[str, dict[str, Node]]] = {name: {} for name in (*tiles, "print")}
    for language in LANGUAGES:
        text.speak(language)
        shell = {language: {"catalogue": catalogue(tiles)} | shell_parts() | fault_parts()}
        _write(site / "pages" / f"shell-{language}.json", _by_lines(shell))
        games["print"][language] = print_parts(tiles)
        for tile in tiles:
            games[tile][language] = game_page(tile)
    for tile, pages in games.items():
        _write(site / "pages" / f"{tile}.json", _by_lines(pages))
    text.speak(LANGUAGES[0])  # One picture serves every language, so it should have no words.
    for tile in tiles:
        _write(site / "pictures" / f"{tile}.json", _compact(tile_picture(tile)))
    text.speak(spoken)


def game_page(tile: str) -> dict[str, Node]:
    house = HouseRules.usual(tile)
    game = for_players(house.game, TYPICAL_PLAYERS)
    gist, sections = gist_part(tile, game), sections_part(tile, game)
    diagram = _drawn(house.entry.table(house.game).diagram, DIAGRAM)
    return game_parts(tile, gist, el("picture.diagram", frame=diagram, key=tile), sections)


def tile_picture(tile: str) -> Json:
    house = HouseRules.usual(tile)
    return _drawn(house.entry.table(house.game).picture, PICTURE)


def _drawn(draw: Callable[[Scene], None], size: tuple[int, int]) -> Json:
    scene = Scene(*size)
    draw(scene)
    return compact(Framer().frame(scene))


def _by_lines(languages: dict[str, dict[str, Node]]) -> str:
    """JSON with a line for each part, from which web/src/pages.js takes only those it needs."""
    lines = (
        f'"{language} {name}":{_compact(part)}'
        for language, parts in languages.items()
        for name, part in parts.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}"


def _compact(content: object) -> str:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":"))


def _write(file: Path, content: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(content, "utf-8", newline="")
