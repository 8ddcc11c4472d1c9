"""No level loses to the one below, and master beats easy.

Each seed is played once with the higher level in each seat, so that luck and the first move cancel.
Alone, both levels play the same seed and their scores are compared.
"""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from math import ceil
from statistics import fmean

from benchmark.figures import Figure
from benchmark.playing import Allowance, contest, play
from truhla.bots.bot import RandomBot
from truhla.cli.arena.intervals import Estimate, mean, share
from truhla.cli.arena.playing import points
from truhla.entry import Entry
from truhla.registry import catalog, find

NAME = "ladder"
RUNGS = ("medium-easy", "hard-medium", "master-hard", "master-easy")


def climb(games: Sequence[str], asked: Namespace) -> Iterator[Figure]:
    """In those games, or else in all that have choices."""
    entries = [find(game) for game in games] or [it for it in catalog() if it.bot is not RandomBot]
    for entry in entries:
        for rung in asked.rung or RUNGS:
            yield _compare(entry, rung, asked)


def _compare(entry: Entry, rung: str, asked: Namespace) -> Figure:
    higher, lower = rung.split("-")
    game = contest(entry, asked, 0).game
    rounds = ceil((asked.games or 20) / max(2, game.players))
    seeds, allowance = range(asked.seed, asked.seed + rounds), Allowance.of(asked)

    def result(seed: int, seat: int, level: str) -> float:
        match = contest(entry, asked, seed)
        play(match, seat, level, lower, allowance)
        if game.players > 1:
            return points(match, seat)
        return -match.scores[0] if game.low_wins else match.scores[0]

    if game.players == 1:
        estimate = mean([result(seed, 0, higher) - result(seed, 0, lower) for seed in seeds])
        par, form, sample = 0.0, "{:+.2f}", f"lead in score over {rounds} seeds"
    else:
        seats, games = range(game.players), rounds * game.players
        estimate = _paired([fmean(result(it, s, higher) for s in seats) for it in seeds], games)
        par, form = len(game.side(0)) / game.players, "{:.1%}"
        sample = f"{games} games, par {par:.0%}"
    verdict = "stronger" if estimate.low > par else "weaker" if estimate.high < par else "not apart"
    failed = verdict != "stronger" if rung == "master-easy" else verdict == "weaker"
    what = f"{entry.id}: {higher} against {lower}"
    return Figure(what, estimate, form=form, note=f"{sample}: {verdict}", failed=failed)


def _paired(rounds: Sequence[float], games: int) -> Estimate:
    value, low, high = mean(rounds)
    if low == high:  # rounds that all end alike show no spread, which is not to say there is none
        return share(value * games, games)
    return Estimate(value, max(0, low), min(1, high))
