"""`truhla build` with packages of games installed. e2e/test_wheel.py plays one in the browser."""

import json
from zipfile import ZipFile

import pytest

from support.packages import install_magpie, run_python, uninstall
from truhla.cli.building.copying import write_files
from truhla.cli.building.inventory import inventory
from truhla.cli.building.layout import split_facts, with_facts
from truhla.cli.building.zips import pack_solid

BUILD = "from truhla import cli; cli.SITE = cli.Path('built'); cli.main(['build', 'www'])"
IN_THE_LIBRARY = ("typing.pyc", "collections/__init__.pyc")


def appended(path, text):
    return lambda files: files.update({path: files[path] + text})


def saved_on_windows_in_english_only(files):
    del files["locale/cs.po"], files["pages/cs/plain.md"]
    files["pages/en/plain.md"] = "\ufeff" + files["pages/en/plain.md"].replace("\n", "\r\n")


BROKEN = {
    "ludo": (lambda _files: None, "Two games have the id 'ludo'"),
    "print": (lambda _files: None, "'print' is that of one of the app's own pages"),
    "pageless": (lambda files: files.pop("pages/en/pageless.md"), "pageless.md"),
    "needy": (appended("rules.py", "import statistics"), "imports statistics, which the page"),
    "garbled": (appended("locale/cs.po", "Straka"), "of locale/cs.po is not as in a .po file"),
    "typo": (appended("rules.py", "def"), "SyntaxError"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A site with just what the build reads of it, and the packages."""
    folder = tmp_path_factory.mktemp("added")
    site = folder / "built"
    files = {
        "index.html": b'<script src="app-A.js">',
        "app-A.js": b"run()",
        "pages/ludo.json": b"{}",
        "pictures/ludo.json": b"{}",
        "python/library.bin": pack_solid(dict.fromkeys(IN_THE_LIBRARY, b"")),
    }
    listings = ("pages/shell-cs.json", "pages/shell-en.json", "pages/print.json")
    write_files(site, files | dict.fromkeys(listings, b"{}"))
    worker = with_facts("SITE", {"files": inventory(site), "bundle": "app-A.js"}, b"keep()")
    write_files(site, {"service-worker.js": worker, "python/micropip.zip": b"micropip"})
    install_magpie(folder, "good", "magpie", appended("rules.py", "import math, collections"))
    install_magpie(folder, "plain", "plain", saved_on_windows_in_english_only)
    for game, (change, _cause) in BROKEN.items():
        install_magpie(folder, f"with_{game}", game, change)
    return folder


def test_games_are_added_broken_ones_are_named_and_all_goes_with_its_package(folder):
    done, www = run_python(folder, "-c", BUILD), folder / "www"
    assert done.returncode == 0, done.stderr
    *complaints, last = done.stderr.splitlines()
    assert last == "Added games: magpie, plain"
    assert len(complaints) == len(BROKEN)
    for game, (_change, cause) in BROKEN.items():
        assert [it for it in complaints if f"with_{game} " in it and cause in it], game

    shelves = (www / "pages/shell-cs.json").read_text("utf-8")
    for words in ("#/game/ludo", "#/game/magpie", "#/game/plain", "Straka", "Naše vlastní hry"):
        assert words in shelves
    assert "needy" not in shelves
    own, plain = (json.loads((www / f"pages/{it}.json").read_bytes()) for it in ("magpie", "plain"))
    assert plain["en gist"] == own["en gist"] != own["cs gist"]
    assert "Throw two dice" in str(plain["cs gist"])

    site, _script = split_facts((www / "service-worker.js").read_bytes())
    unlisted = ("service-worker.js", ".truhla-files")
    assert site["files"] == [it for it in inventory(www) if it["url"] not in unlisted]
    assert (www / "index.html").read_text() == f'<script src="{site["bundle"]}">'
    added, script = split_facts((www / site["bundle"]).read_bytes())
    assert script == b"run()"
    assert [it["wheel"] for it in added["packages"]] == [
        "good-1.0-py3-none-any.whl",
        "plain-1.0-py3-none-any.whl",
    ]
    with ZipFile(www / added["packages"][0]["url"]) as wheel:
        assert "good/pages/cs/magpie.md" in wheel.namelist()
        assert not [it for it in wheel.namelist() if it.endswith(".pyc")]

    for name in ("good", "plain"):
        uninstall(folder, name)
    assert run_python(folder, "-c", BUILD).returncode == 0
    assert inventory(www)[1:] == inventory(folder / "built")
