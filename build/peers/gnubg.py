"""Has GNU Backgammon judge games of modern backgammon, at 2 plies and with the cube."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import truhla

PLIES = 2
_SET_UP = (
    "set display off",
    "set threads 1",
    f"set analysis chequerplay evaluation plies {PLIES}",
    f"set analysis cubedecision evaluation plies {PLIES}",
    "set analysis luck off",
)


class Verdict(NamedTuple):
    """On both sides together."""

    moves: int
    """The unforced ones."""
    cubes: int
    """The close decisions, and all doubles and answers."""
    lost: float
    """In points, as if the cube were at 1."""


def judge(match: truhla.Match) -> Verdict:
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if program is None:
        raise ValueError("GNU Backgammon is missing. On Debian: apt-get install gnubg")
    with TemporaryDirectory() as home:
        Path(home, "game.mat").write_text(truhla.write_games([match]), "utf-8")
        commands = (*_SET_UP, "import mat game.mat", "analyse match", "show statistics match")
        answer = subprocess.run(
            [program, "--tty", "--quiet", "--no-rc"],
            input="\n".join(commands) + "\n",
            cwd=home,
            env={**os.environ, "HOME": home, "LC_ALL": "C", "LANGUAGE": "C"},
            capture_output=True,
            text=True,
            check=True,
        ).stdout
    lost = _both(answer.partition("Overall statistics")[2], "Error total EMG")
    moves, cubes = (round(_both(answer, it)) for it in ("Unforced moves", "Close or actual cube"))
    return Verdict(moves, cubes, -lost)


def _both(statistics: str, label: str) -> float:
    """The sum of a line's two columns, without what stands in brackets."""
    line = re.search(f"^{label}.*", statistics, re.MULTILINE)
    if line is None:
        raise RuntimeError(f"gnubg has not said {label!r}:\n{statistics}")
    return sum(map(float, re.findall(r"[-+]?[\d.]+", re.sub(r"\(.*?\)", "", line[0]))))
