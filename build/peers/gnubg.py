"""Modern backgammon against GNU Backgammon at 0 plies, in single games without the cube.

Truhla throws the dice and keeps the board. The peer is only asked for its best move, in a match to
one point, so that it too plays to win and not for gammons.
"""

import os
import re
import shutil
from collections import Counter
from itertools import pairwise
from subprocess import PIPE, STDOUT, Popen
from tempfile import TemporaryDirectory

import truhla
from truhla.core.events import Faces
from truhla.games.backgammon.rules.backgammon import ModernMoves
from truhla.games.backgammon.rules.board import BAR, OFF, Position, Step, Way

SET_UP = (
    "set automatic game off",
    "set automatic roll off",
    "set player 0 human",
    "set player 1 human",
    "set cube use off",
    "set display off",
    "set evaluation chequerplay type evaluation",
    "set evaluation chequerplay evaluation plies 0",
    "set evaluation chequerplay evaluation cubeful off",
    "set evaluation chequerplay evaluation noise 0",
    "new match 1",
    "set turn 1",
)
_LAST_COMMAND, _LAST_ANSWER = "show prompt", "The prompt is set"
"""A question that changes nothing, and whose answer shows that all before it are answered."""
_BEST = re.compile(r"1\. Cubeless 0-ply +(.+?) +(?:Eq\.|MWC):")
_NAMED = {"bar": BAR, "off": OFF}
_MOVES = ModernMoves()


def duel(games: int, level: str, seconds: float) -> Counter[str]:
    """How many seeded games the level has "won" and "lost". It opens every other one."""
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if program is None:
        raise ValueError("GNU Backgammon is missing. On Debian: apt-get install gnubg")
    with TemporaryDirectory() as home:
        command = [program, "--tty", "--quiet", "--no-rc"]
        plain = {**os.environ, "HOME": home, "LC_ALL": "C", "LANGUAGE": "C"}
        with Popen(command, stdin=PIPE, stdout=PIPE, stderr=STDOUT, env=plain, text=True) as peer:
            _ask(peer, *SET_UP)
            return Counter(_play(peer, number, level, seconds) for number in range(games))


def _play(peer: Popen[str], number: int, level: str, seconds: float) -> str:
    match, seat = truhla.Match("backgammon", preset="modern", seed=number), number % 2
    while (actor := match.actor) is not None:
        if actor == truhla.CHANCE:
            match.throw()
        elif actor == seat:
            match.play(truhla.choose(match, level, seconds, seed=match.length + 1000 * number))
        else:
            way = _best_way(peer, match.state.position, match.state.thrown.faces)
            for action in [str(step) for step in way] or match.legal():
                match.play(action)
    return "won" if seat in match.winners else "lost"


def _best_way(peer: Popen[str], position: Position, faces: Faces) -> Way:
    ways = _MOVES.reachable(position, faces)
    if len(ways) == 1:
        return next(iter(ways.values()))
    mine, theirs = position
    points = (mine[point] - theirs[BAR - point] for point in range(1, BAR))
    board = " ".join(map(str, (mine[BAR], *points, theirs[BAR])))
    answer = _ask(peer, f"set board simple {board}", f"set dice {faces[0]} {faces[1]}", "hint 1")
    best = _BEST.search(answer)
    if best is None or (ending := _after(position, best[1])) not in ways:
        raise RuntimeError(f"gnubg gave no legal move:\n{answer}")
    return ways[ending]


def _after(position: Position, move: str) -> Position:
    """A move is written like `bar/22* 13/10*/7 8/5(2)`, with a stop wherever a man hits."""
    for path, times in re.findall(r"([\w/]+)(?:\((\d)\))?", move.replace("*", "")):
        stops = [_NAMED[it] if it in _NAMED else int(it) for it in path.split("/")]
        for start, end in list(pairwise(stops)) * int(times or 1):
            position = _MOVES.after(position, Step(start, end, start - end))
    return position


def _ask(peer: Popen[str], *commands: str) -> str:
    assert peer.stdin
    assert peer.stdout
    print(*commands, _LAST_COMMAND, sep="\n", file=peer.stdin, flush=True)
    lines: list[str] = []
    for line in peer.stdout:
        if _LAST_ANSWER in line:
            return "".join(lines)
        lines.append(line)
    raise RuntimeError(f"gnubg has stopped:\n{''.join(lines)}")
