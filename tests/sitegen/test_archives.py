"""The engine's archives, read by the page's loader in the page's Python."""

import base64
import zlib

import pytest

from sitegen.archives import CORE, SUFFIX, archive_of, engine_archives
from sitegen.bytecode import run_in_pyodide
from sitegen.library import standard_library
from sitegen.texts import compile_catalogues

RUN_STEPS = """
import base64, sys
from archives import Archives

def main(given):
    files = {name: base64.b64decode(content) for name, content in given["files"].items()}
    opened, results, names = [], {}, {}
    def read_archive(name):
        opened.append(name)
        return files[name]
    sys.meta_path.insert(0, Archives(files["core.bin"], read_archive))
    for step, code in given["steps"].items():
        exec(code, names)
        results[step] = {"opened": sorted(opened), "value": names.pop("value", None)}
        opened.clear()
    return results
"""
STEPS = {
    "start": "import truhla.app.worker; from truhla.core.resources import read_resource",
    "names": "value = [entry.tile.name('cs') for entry in truhla.catalog()]",
    "game": "value = len(truhla.Match('mill').legal())",
    "table": "value = len(read_resource('truhla.games.dice.sheets.bots', 'yatzy-free.bin'))",
    "missing": """
value = []
for attempt in (lambda: read_resource("truhla", "no.txt"), lambda: __import__("truhla.no")):
    try:
        attempt()
    except Exception as error:
        value.append(type(error).__name__)
""",
}


@pytest.fixture(scope="module")
def results():
    """For each step in turn, the archives that it opened and the value that it set."""
    compile_catalogues()
    files = engine_archives()
    files[CORE + SUFFIX] = zlib.decompress(files[CORE + SUFFIX])
    encoded = {name: base64.b64encode(content).decode() for name, content in files.items()}
    return run_in_pyodide(RUN_STEPS, {"files": encoded, "steps": STEPS}, standard_library())


def test_each_archive_is_opened_only_when_it_is_needed(results):
    assert results["start"]["opened"] == []
    assert results["names"]["opened"] == []
    assert "Mlýn" in results["names"]["value"]
    assert results["game"]["value"] == 24
    assert set(results["game"]["opened"]) - {"families/board-common.bin"} == {
        "families/board-mill.bin"
    }
    assert results["table"]["value"] > 200_000
    tables = [it for it in results["table"]["opened"] if it.startswith("tables/")]
    assert tables == ["tables/dice-sheets-yatzy-free.bin"]
    assert results["missing"] == {
        "opened": [],
        "value": ["FileNotFoundError", "ModuleNotFoundError"],
    }


def test_a_new_family_gets_an_archive_without_being_listed():
    assert archive_of("truhla/games/dice/new/rules/game.pyc") == "families/dice-new"
    assert archive_of("truhla/games/dice/new/entries.pyc") == CORE
