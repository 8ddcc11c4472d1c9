"""A language is only catalogues, pages and word lists.

A copy of the engine is given a made-up one, which is English in capitals, under Esperanto's code.
"""

import json
import os
import shutil
import subprocess
import sys

from babel.messages.pofile import write_po

from sitegen.sources import ROOT
from sitegen.texts import forms, translations

CONVENTIONS = {
    "this language's own name": "Shouting",
    "between thousands": "'",
    "decimal point": "·",
    "per cent": "%{n}",
}
SCRIPT = """
import json, sys
from pathlib import Path
from sitegen.texts import compile_catalogues
compile_catalogues()

import truhla
from truhla.cli.building.pages import write_pages
from support.seated import Browser, words_in
from truhla import text
from truhla.coach.figures import decimal, percent
from truhla.games.charades.scenes.pictures import has_picture

write_pages(Path("site"), ["charades"])
browser = Browser(None, "#/settings")
browser.do("set", "language", value="eo")
settings = words_in(browser.tree)
match = truhla.Match("charades", options={"language": "eo"}, seed=1)
word = match.game.chance(match.state).pool[0]
text.speak("eo")
print(json.dumps([settings, [decimal(1234.5), percent(0.28), word, has_picture("KOČKA")]]))
"""


def shouted(text):
    parts = text.replace("}", "{").split("{")
    return "".join(f"{{{it}}}" if nth % 2 else it.upper() for nth, it in enumerate(parts))


def translate(engine):
    for file in engine.glob("**/locale/eo.po"):
        catalogue = translations(file)
        for message in filter(lambda it: it.id, catalogue):
            loud = tuple(map(shouted, forms(message.id)))
            message.string = loud if message.pluralizable else loud[0]
            if message.context == "tile":
                message.string += "ISSIMO"
            message.string = CONVENTIONS.get(message.context, message.string)
        with file.open("wb") as output:
            write_po(output, catalogue)
    charades = engine / "games/charades"
    for source in [*charades.glob("pages/en/*"), *charades.glob("words/cs/*")]:
        target = source.parents[1] / "eo" / source.name
        target.parent.mkdir(exist_ok=True)
        lines = source.read_text("utf-8").splitlines()
        if source.name == "pictures.txt":
            lines = [f"{it.split(' = ')[0]} = {it.split(' = ')[1].upper()}" for it in lines]
        else:
            lines = [it if it.startswith("[") else shouted(it) for it in lines]
        target.write_text("\n".join(lines), "utf-8")


def test_a_third_language_needs_no_code(tmp_path):
    for name in ("engine", "build"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("site"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    paths = os.pathsep.join(["engine", "build", str(ROOT / "tests")])

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": paths}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment)

    run("-m", "sitegen.texts", "eo")
    translate(tmp_path / "engine/truhla")
    settings, small_things = json.loads(run("-c", SCRIPT))

    assert "AS IN THE BROWSER Čeština English Shouting" in settings
    assert small_things == ["1'234·5", "%28", "KOČKA", True]
    pages = {it.stem: it.read_text("utf-8") for it in (tmp_path / "site/pages").iterdir()}
    assert '"CHARADESISSIMO"' in pages["shell-eo"]
    assert '"Charades","CHARADESISSIMO"]' in pages["shell-cs"]  # for the search
    assert "ON THE ENVELOPE" in json.dumps(json.loads(pages["charades"])["eo gist"])
