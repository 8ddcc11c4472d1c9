"""Yatzy alone: what the tables expect of an empty sheet, and what master makes with them."""

from argparse import Namespace
from collections.abc import Iterator

import truhla
from benchmark.figures import Figure, exactly
from benchmark.playing import Allowance, play
from truhla.bots.bot import finish
from truhla.cli.arena.intervals import mean
from truhla.games.dice.sheets.bots.yatzy_table import yatzy_table
from truhla.games.dice.sheets.rules.yatzy import Yatzy

PUBLISHED = 245.87


def measure(asked: Namespace) -> Iterator[Figure]:
    for preset, optimum in (("modern", PUBLISHED), ("book", None)):
        table = finish(yatzy_table(Yatzy(1, preset).free_holds).finished())
        expected = exactly(table.to_come((None,) * len(Yatzy.boxes)))
        yield Figure(f"{preset}: the table", expected, optimum, optimum, form="{:.2f}")
        scores = []
        for seed in range(asked.seed, asked.seed + (asked.games or 200)):
            match = truhla.Match("yatzy", 1, preset, seed=seed)
            play(match, 0, "master", "master", Allowance.of(asked))
            scores.append(match.scores[0])
        yield Figure(f"{preset}: master", mean(scores), form="{:.1f}", note=f"{len(scores)} games")
