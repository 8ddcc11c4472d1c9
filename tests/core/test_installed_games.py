"""A package adds games through the entry-point group `truhla.games`."""

import subprocess
import sys
from pathlib import Path

import truhla

RULES = """
from truhla.core.game import Game

class Nim(Game[tuple[int, int]]):
    seats = range(2, 3)

    def start(self):
        return 5, 0

    def actor(self, state):
        return state[1] if state[0] else None

    def turn(self, state):
        return state[1]

    def legal(self, state):
        return [f"take {n}" for n in (1, 2) if n <= state[0]]

    def play(self, state, action, tell):
        return state[0] - int(action[-1]), 1 - state[1]

    def refusal(self, state, action):
        return None

    def scores(self, state):
        return state[1], 1 - state[1]
"""
ENTRIES = """
from truhla.entry import Entry, Tile

ENTRIES = (Entry(1000, Tile({id!r}, "Nim"), rules_at="tiny.rules:Nim"),)
"""


def run_beside_a_package(folder, game_id, script):
    """The package's files are those that pip would install."""
    files = {
        "tiny/__init__.py": "",
        "tiny/rules.py": RULES,
        "tiny/entries.py": ENTRIES.format(id=game_id),
        "tiny-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n",
        "tiny-1.0.dist-info/entry_points.txt": "[truhla.games]\npebbles = tiny.entries\n",
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content)
    paths = [str(folder), str(Path(truhla.__file__).parents[1])]
    command = [sys.executable, "-IS", "-c", f"import sys; sys.path[:0] = {paths!r}\n{script}"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_an_installed_game_is_listed_played_and_saved(tmp_path):
    script = """
import tiny.entries  # It imports truhla, which must not read it while it is half loaded.
import truhla
entry, match = truhla.catalog()[-1], truhla.Match("nim")
for action in ("take 2", "take 2"):
    match.play(action)
match.play(truhla.choose(match))
print(entry.id, entry.family, entry.tile.name("cs"), truhla.Match.loads(match.dumps()).winners)
"""
    done = run_beside_a_package(tmp_path, "nim", script)
    assert done.stdout == "nim pebbles Nim (0,)\n", done.stderr


def test_an_id_that_is_taken_is_refused_with_both_its_owners(tmp_path):
    done = run_beside_a_package(tmp_path, "prsi", "import truhla; truhla.catalog()")
    assert done.stderr.splitlines()[-1] == (
        "ValueError: Two games have the id 'prsi': one in truhla.games.cards and one in tiny"
    )


def test_the_page_looks_for_no_installed_games(tmp_path):
    script = """
import truhla
sys.platform = "emscripten"
print("nim" in [it.id for it in truhla.catalog()], "importlib.metadata" in sys.modules)
"""
    assert run_beside_a_package(tmp_path, "nim", script).stdout == "False False\n"
