"""Battleships: how many shots each level needs for a random fleet."""

from argparse import Namespace
from collections.abc import Iterator
from random import Random

import truhla
from benchmark.figures import Figure
from truhla.bots.bot import LEVELS, Effort, finish
from truhla.cli.arena.intervals import mean
from truhla.core.events import ignore
from truhla.core.game import View

TARGET = 56


def shots(level: str, seed: int) -> int:
    """Each ship takes any berth that is left. The other seat never gets to fire."""
    match, random = truhla.Match("battleships"), Random(seed)
    while (legal := match.legal())[0].startswith("place"):
        match.play(random.choice(legal))
    game, state, count = match.game, match.state, 0
    bot, effort = match.entry.bot(game), Effort(level, nodes=1000, seed=random.getrandbits(30))
    while game.actor(state) is not None:
        action = finish(bot.choose(View(0, game.view(state, 0)), effort))
        state, count = game.play(state, action, ignore)._replace(turn=0), count + 1
    return count


def measure(asked: Namespace) -> Iterator[Figure]:
    seeds = range(asked.seed, asked.seed + (asked.games or 500))
    for level in LEVELS:
        estimate, most = mean([shots(level, it) for it in seeds]), TARGET * (level == "master")
        note = f"{len(seeds)} fleets"
        yield Figure(f"battleships: {level}'s shots", estimate, None, most or None, "{:.1f}", note)
