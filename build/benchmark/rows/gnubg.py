"""Modern backgammon, each level's errors as GNU Backgammon judges them at 2 plies.

A level plays itself for points, with the cube. PR is 500 times the mean equity that is lost on an
unforced move or a close cube decision. `master` has the positions that a browser gets through.
"""

from argparse import Namespace
from collections.abc import Iterator

import truhla
from benchmark.figures import Figure
from benchmark.playing import Allowance, play
from peers.gnubg import Verdict, judge
from truhla.cli.arena.intervals import mean

MOVES = 800
TARGETS = {"master": (None, 3), "hard": (5, 9), "medium": (13, 19), "easy": (25, 35)}


def measure(asked: Namespace) -> Iterator[Figure]:
    for level in TARGETS:
        yield rating(level, asked)


def rating(level: str, asked: Namespace) -> Figure:
    verdicts: list[Verdict] = []
    allowance = Allowance.of(asked, 2500)
    while len(verdicts) < asked.games if asked.games else sum(it.moves for it in verdicts) < MOVES:
        seed = asked.seed + len(verdicts)
        match = truhla.Match("backgammon", preset="modern", seed=seed, options={"cube": True})
        play(match, 0, level, level, allowance)
        verdicts.append(judge(match))
    moves, cubes, lost = map(sum, zip(*verdicts, strict=True))
    rate, usual = lost / (moves + cubes), (moves + cubes) / len(verdicts)
    # Games differ in length, so each counts by how far it is from the rate.
    games = [500 * (rate + (it.lost - rate * (it.moves + it.cubes)) / usual) for it in verdicts]
    note = f"{moves} moves and {cubes} cube decisions, {allowance}"
    return Figure(f"backgammon: the PR of {level}", mean(games), *TARGETS[level], "{:.1f}", note)
