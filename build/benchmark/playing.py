"""Seeded games between levels of bot."""

from argparse import Namespace
from typing import Self

import truhla
from truhla.cli.arena.playing import USUAL_NODES, Limit, play_out
from truhla.entry import Entry


class Allowance(Limit):
    """The limit that the benchmark's arguments ask for."""

    @classmethod
    def of(cls, asked: Namespace, nodes: int = USUAL_NODES) -> Self:
        if asked.seconds is not None:
            return cls(seconds=asked.seconds)
        return cls(nodes=nodes if asked.nodes is None else asked.nodes)


def contest(entry: Entry, asked: Namespace, seed: int) -> truhla.Match:
    """With the seats asked for, or else the fewest that have somebody to beat."""
    seats = entry.players_for(asked.preset)
    players = asked.players or min(max(2, seats[0]), seats[-1])
    return truhla.Match(entry.id, players, asked.preset, seed=seed)


def play(match: truhla.Match, seat: int, level: str, against: str, allowance: Allowance) -> None:
    """To the end, with one level for the seat's side and another for everybody else."""
    side = match.game.side(seat)
    play_out(match, [level if it in side else against for it in range(match.players)], allowance)
