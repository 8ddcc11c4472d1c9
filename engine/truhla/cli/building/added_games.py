"""Adds the games of installed packages to a copy of the built site. It needs no Node."""

import hashlib
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict

from truhla.app.setup.house_rules import HouseRules
from truhla.cli.building.copying import write_files
from truhla.cli.building.inventory import describe
from truhla.cli.building.layout import MICROPIP, SERVICE_WORKER, split_facts, with_facts
from truhla.cli.building.page_imports import check_imports, library_modules
from truhla.cli.building.pages import listing_files, tile_files
from truhla.cli.building.wheels import wheel_of
from truhla.entry import Entry
from truhla.lessons import lessons_of
from truhla.registry import (
    ADDED,
    TILES,
    Source,
    cause_of,
    installed,
    left_out,
    list_in_app,
    tiles_of,
    unlist,
)

PAGE = "index.html"
NOT_GAMES = ("shell", "print", "book")
"""These stand for other pages, where an address or a file's name has a game's id."""


class AddedPackage(TypedDict):
    """As in web/modules.d.ts."""

    url: str
    wheel: str
    sources: list[Source]


@contextmanager
def with_added_games(site: Path) -> Iterator[Path]:
    """The site with every installed game that can run in it. It says which cannot, and why."""
    with TemporaryDirectory(prefix="truhla-") as folder:
        files, sources = _pages_of_games(site)
        if not sources:
            yield site
            return
        copy = Path(folder) / "site"
        shutil.copytree(site, copy, copy_function=shutil.copyfile)
        listed = [it for it in TILES if it in ADDED or (site / f"pictures/{it}.json").exists()]
        write_files(copy, files | listing_files(listed))
        _tell_the_scripts(copy, list(_write_wheels(copy, sources)), list(files))
        print(f"Added games: {', '.join(ADDED)}", file=sys.stderr)
        yield copy


def _pages_of_games(site: Path) -> tuple[dict[str, bytes], list[Source]]:
    files: dict[str, bytes] = {}
    sources, library = [], library_modules(site)
    for source, entries in installed().games.items():
        list_in_app(source, entries)
        try:
            files |= _checked_pages(source, entries, site, library)
        except (Exception, SystemExit) as error:  # noqa: BLE001 - it may raise anything
            unlist(tiles_of(entries))
            print(f"truhla: {left_out(source, cause_of(error))}", file=sys.stderr)
        else:
            sources.append(source)
    return files, sources


def _checked_pages(
    source: Source, entries: list[Entry], site: Path, library: set[str]
) -> dict[str, bytes]:
    """All that the page will load is loaded here first, where its author can read the error."""
    package, tiles = source.module.partition(".")[0], list(tiles_of(entries))
    files: dict[str, bytes] = {}
    if not hasattr(import_module(package), "__path__"):
        raise ValueError(f"{package} must be a package, with its rules pages in its folder")
    for tile in tiles:
        if tile in NOT_GAMES or (site / f"pages/{tile}.json").exists():
            raise ValueError(f"The id {tile!r} is that of one of the app's own pages")
        house = HouseRules.usual(tile)
        house.entry.bot(house.game)
        house.entry.adviser(house.game)
        lessons_of(house.entry, house.game)
        files |= tile_files(tile)
    listing_files(tiles)
    check_imports(package, library)
    return files


def _write_wheels(site: Path, sources: Sequence[Source]) -> Iterator[AddedPackage]:
    for name, group in groupby(sources, lambda it: it.distribution):
        own = list(group)
        wheel, content = wheel_of(name, [it.module for it in own])
        url = f"python/added/{wheel.partition('-')[0]}.zip"
        write_files(site, {url: content})
        yield {"url": url, "wheel": wheel, "sources": own}


def _tell_the_scripts(site: Path, packages: list[AddedPackage], pages: list[str]) -> None:
    """The page learns what to install, and the service worker what to keep.

    The page's script gets a new name, since that is how the two know each other's version.
    """
    before, worker = split_facts((site / SERVICE_WORKER).read_bytes())
    wheels = [f"python/{MICROPIP}", *(it["url"] for it in packages)]
    added = {"files": [describe(site, it) for it in wheels], "packages": packages}
    old = before["bundle"]
    script = with_facts("ADDED", added, (site / old).read_bytes())
    new = f"app-{hashlib.sha256(script).hexdigest()[:8].upper()}.js"
    (site / old).unlink()
    page = (site / PAGE).read_bytes().replace(old.encode(), new.encode())
    write_files(site, {new: script, PAGE: page})
    kept = {it["url"] for it in before["files"]} - {old} | {new, *wheels, *pages}
    after = before | {"files": [describe(site, it) for it in sorted(kept)], "bundle": new}
    write_files(site, {SERVICE_WORKER: with_facts("SITE", after, worker)})
