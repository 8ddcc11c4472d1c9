"""Packages of games, laid out as pip would install them, and a Python that sees them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/magpie"


def install(folder, name, files):
    """`files` are those of the package `name`, whose entry point is its `entries`."""
    info = f"{name}-1.0.dist-info"
    written = {f"{name}/{path}": text for path, text in {"__init__.py": "", **files}.items()}
    written[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n"
    written[f"{info}/entry_points.txt"] = f"[truhla.games]\npebbles = {name}.entries\n"
    for path, text in written.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode())


def install_magpie(folder, name, game, change=lambda _files: None):
    """The example under another name and id, with whatever `change` does to its files."""
    source = EXAMPLE / "truhla_magpie"
    files = {
        path.relative_to(source).as_posix().replace("magpie", game): path.read_text("utf-8")
        for path in source.rglob("*")
        if path.suffix in (".py", ".po", ".md")
    }
    entries = files["entries.py"].replace("truhla_magpie", name)
    files["entries.py"] = entries.replace('"magpie"', f'"{game}"')
    change(files)
    install(folder, name, files)


def uninstall(folder, name):
    shutil.rmtree(folder / f"{name}-1.0.dist-info")


def bare_python(folder):
    """A command and its options, for a Python with only Truhla and what is in the folder."""
    paths = os.pathsep.join((str(folder), str(ROOT / "engine")))
    environment = os.environ | {"PYTHONPATH": paths, "PYTHONUTF8": "1"}
    return [sys.executable, "-S"], {"env": environment, "cwd": folder, "encoding": "utf-8"}


def run_python(folder, *arguments):
    python, options = bare_python(folder)
    return subprocess.run([*python, *arguments], capture_output=True, check=False, **options)
