"""The guide shows examples/magpie. Moved into a family, it passes the catalogue's tests."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import indent

from support.packages import EXAMPLE
from truhla.registry import TILES

ROOT = Path(__file__).parents[1]
GUIDE = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
FAMILY = re.search(r"Magpie would join `(.+?)`", GUIDE)[1]
ENTRY = re.search(r"(?ms)^```text\n(dice_game.*?)^```$", GUIDE)[1]
BLOCKS = dict(re.findall(r"(?ms)^### \d\. [^\n]*, in `(.+?)`$.*?^```\w+\n(.*?)^```$", GUIDE))
"""What the guide puts in each file, by its path in the example."""
OTHER_KINDS = ("Luck", "Alike", "Guess", "Race")
"""From `support.plain_dice_games`. They take the guide's pages without the marks."""

PLAYED = """
import pytest

from support.seated import Browser, words_in
from truhla.registry import TILES


@pytest.mark.parametrize(
    ("language", "name", "rule", "stop"),
    [
        ("en", "Magpie", "The magpie’s sum", "Stop · +15"),
        ("cs", "Straka", "Stračí součet", "Končím · +15"),
    ],
)
def test_magpie_is_set_up_and_played(language, name, rule, stop):
    assert TILES["magpie"][1].name(language) == name
    browser = Browser(address="#/game/magpie", lang=language)
    browser.go("#/game/magpie/house-rules")
    assert rule in words_in(browser.tree)

    example = ["roll 4 5", "again", "roll 1 5"]
    browser = Browser.at_table("magpie", "Eva", "@hard", actions=example, lang=language)
    targets = {it["label"]: it["id"] for it in browser.frame["targets"]}
    browser.tap(targets[stop])
    assert browser.match.scores == (15, 0)
    while not browser.find("result"):
        browser.step(lambda targets: targets[-1])
    assert "Eva" in words_in(browser.find("result"))
"""


def install(project):
    for folder in ("engine", "build", "tests/support", "tests/catalogue"):
        shutil.copytree(ROOT / folder, project / folder, ignore=shutil.ignore_patterns("site"))
    for file in ("pyproject.toml", "tests/conftest.py"):
        shutil.copy(ROOT / file, project / file)
    family = project / FAMILY
    # A reader who has followed the guide has the game already, and a second would clash with it.
    if "magpie" not in TILES:
        package = EXAMPLE / "truhla_magpie"
        shutil.copy(package / "rules.py", family / "rules/magpie.py")
        shutil.copytree(package / "pages", family / "pages", dirs_exist_ok=True)
        texts = (package / "locale/cs.po").read_text("utf-8").partition('\nmsgctxt "heading"')[0]
        with (family / "locale/cs.po").open("a", encoding="utf-8") as file:
            file.write(f"\n{texts}")
        add_entry(family, ENTRY)
    for number, kind in enumerate(OTHER_KINDS, 1001):
        tile = f'Tile("plain-{kind.lower()}", "Magpie")'
        add_entry(family, f'dice_game({number}, {tile}, "support.plain_dice_games:{kind}"),\n')
        for page in family.glob("pages/*/magpie.md"):
            plain = re.sub(r"\{.*?\}", "7", page.read_text("utf-8"))
            page.with_stem(f"plain-{kind.lower()}").write_text(plain, "utf-8")
    (project / "tests/catalogue/test_played.py").write_text(PLAYED, "utf-8")


def add_entry(family, lines):
    file = family / "entries.py"
    others = file.read_text("utf-8").removesuffix(")\n")
    file.write_text(f"{others}{indent(lines, '    ')})\n", "utf-8")


def test_the_guide_shows_the_whole_example_which_is_under_sixty_lines():
    files = {
        path.relative_to(EXAMPLE).as_posix(): path.read_text("utf-8")
        for path in EXAMPLE.rglob("*")
        if path.suffix in (".py", ".po", ".md", ".toml") and path.stat().st_size
    }
    assert files == BLOCKS
    code = (text for path, text in files.items() if not path.endswith(".md"))
    assert sum(bool(line) for text in code for line in text.splitlines()) < 60


def test_games_with_rules_alone_are_playable_and_pass_the_catalogues_tests(tmp_path):
    install(tmp_path)
    chosen = "magpie or (plain- and not test_pages) or (test_texts and daring)"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "tests/catalogue", "-k", chosen, "--record", "-qrp"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(("engine", "build", "tests"))},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    for wanted in ("test_magpie_is_set_up_and_played[cs", "test_tables.py", "test_texts.py"):
        assert wanted in run.stdout
    for game in ("magpie", *(f"plain-{it.lower()}" for it in OTHER_KINDS)):
        assert re.search(rf"PASSED tests/catalogue/test_coach_truth.*\[{game}", run.stdout)
