"""A family's folder holds everything of its games, and shared code names none of them."""

import ast
import re
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import truhla
from generate.measures import measured_module
from support.seated import participants
from truhla.app.family.suggesting import Company
from truhla.lessons import lessons_of
from truhla.registry import TILES

ENGINE = Path(truhla.__file__).parent
PACKAGES = {entry.package for entry in truhla.catalog()}
FOLDERS = {Path(import_module(it).__path__[0]) for it in PACKAGES}
NAMES = {
    *TILES,
    *(entry.family for entry in truhla.catalog()),
    *(folder.name for folder in FOLDERS),
}
HOMONYMS = {"dice", "throws", "splash", "division", "multiply"}
"""Also the names of a way to throw, a sound, a sign and a skill."""


def names_in(source):
    """The ids of games and the names of families that are texts of their own, or in a path."""
    found = {it for it in PACKAGES if re.search(rf"{re.escape(it)}\b", source)}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and node.value in NAMES - HOMONYMS:
            found.add(node.value)
        elif isinstance(node, ast.Compare) and ast.unparse(node.left).endswith((".family", ".id")):
            found |= NAMES & {it.value for it in ast.walk(node) if isinstance(it, ast.Constant)}
    return found


def test_shared_code_names_no_game_and_no_family():
    shared = [it for it in ENGINE.rglob("*.py") if not FOLDERS & set(it.parents)]
    named = {
        it.relative_to(ENGINE).as_posix(): names
        for it in shared
        if (names := names_in(it.read_text("utf-8")))
    }
    assert list(named) == ["games/__init__.py"], named  # It lists the families.


def test_the_search_for_names_finds_ids_paths_and_comparisons():
    assert names_in("BEST = ('ludo', 'best')") == {"ludo"}
    assert names_in("import truhla.games.cards.rules") == {"truhla.games.cards"}
    assert names_in("entry.shelf.id in ('throws', 'other')") == {"throws"}
    assert names_in("button('throws')") == set()


def test_each_family_keeps_its_measures_as_they_are_written():
    for package in PACKAGES:
        tiles = {it.id: it for entry, it in TILES.values() if entry.package == package}
        kept = {it: (tile.luck_share, tile.times) for it, tile in tiles.items() if tile.times}
        first, fresh, written = next(iter(tiles)), (30, {2: 7}), {}
        exec(measured_module(package, {first: fresh, "another": fresh}), written)
        assert written["MEASURES"] == kept | {first: fresh}


def test_a_game_without_measures_or_lessons_is_suggested_and_taught(monkeypatch):
    entry, tile = TILES["silly-one"]
    new = replace(tile, id="new", package="truhla.games.dice")
    entry = replace(entry, tile=new)
    monkeypatch.setitem(TILES, "new", (entry, new))
    assert (new.times, new.minutes) == ({}, 10)
    assert Company(participants("Eva", "Kuba"), 10).suits("new")
    assert not Company(participants(*"ABCDEFGHI"), 10).suits("new")
    assert [it.key for it in lessons_of(entry, entry.rules(2))] == ["opening"]
