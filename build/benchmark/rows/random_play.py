"""Moves a second in random games of draughts, as a multiple of py-draughts'.

Both list the legal moves, play one and test for the end, in alternating rounds of CPU time.
"""

from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

import truhla
from benchmark.figures import Figure
from benchmark.installing import peer
from truhla.cli.arena.intervals import mean

BOARDS = {"american": "AmericanBoard", "russian": "RussianBoard"}
ROUNDS = 15


def measure(asked: Namespace) -> Iterator[Figure]:
    for preset, board in BOARDS.items():
        engines = partial(_ours, preset), partial(_theirs, getattr(peer("draughts"), board))
        rounds = [
            [_speed(engine, asked.games or 100, asked.seed + number) for engine in engines]
            for number in range(ROUNDS + 1)
        ][1:]  # the first warms both up
        ours, theirs = map(fmean, zip(*rounds, strict=True))
        ratio = mean([we / they for we, they in rounds])
        note = f"{ours:,.0f} against {theirs:,.0f} moves a second"
        yield Figure(f"{preset} draughts", ratio, at_least=1, form="{:.2f}×", note=note)


def _speed(engine: Callable[[Random], int], games: int, seed: int) -> float:
    random, start = Random(seed), process_time()
    return sum(engine(random) for _ in range(games)) / (process_time() - start)


def _ours(preset: str, random: Random) -> int:
    match, moves = truhla.Match("draughts", preset=preset, seed=0), 0
    while legal := match.legal():
        match.play(random.choice(legal))
        moves += 1
    return moves


def _theirs(new_board: Any, random: Random) -> int:
    board, moves = new_board(), 0
    while (legal := board.legal_moves) and not board.is_draw:
        board.push(random.choice(legal))
        moves += 1
    return moves
