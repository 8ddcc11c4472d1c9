"""Ludo, one master against three random players."""

from argparse import Namespace
from collections.abc import Iterator

import truhla
from benchmark.figures import Figure
from benchmark.playing import Allowance, play
from truhla.cli.arena.intervals import share
from truhla.cli.arena.playing import RANDOM, points

PLAYERS = 4


def measure(asked: Namespace) -> Iterator[Figure]:
    """The master takes each seat in turn."""
    games, allowance, won = asked.games or 400, Allowance.of(asked), 0.0
    for seed in range(asked.seed, asked.seed + games):
        match, seat = truhla.Match("ludo", PLAYERS, seed=seed), seed % PLAYERS
        play(match, seat, "master", RANDOM, allowance)
        won += points(match, seat)
    note = f"{games} games, {allowance}, par 25%"
    yield Figure("ludo: master against three at random", share(won, games), 0.45, note=note)
