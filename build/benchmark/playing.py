"""Seeded games between levels of bot."""

from argparse import Namespace
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Self

import truhla
from truhla.bots.bot import Effort, finish
from truhla.entry import Entry
from truhla.match import think

RANDOM = "random"


class Allowance(NamedTuple):
    """For one move. Counted in nodes, a game is the same on any machine."""

    seconds: float | None = None
    nodes: int | None = None

    @classmethod
    def of(cls, asked: Namespace, nodes: int = 1000) -> Self:
        if asked.seconds is not None:
            return cls(seconds=asked.seconds)
        return cls(nodes=nodes if asked.nodes is None else asked.nodes)

    def __str__(self) -> str:
        return f"{self.seconds} s a move" if self.nodes is None else f"{self.nodes:,} nodes a move"


def contest(entry: Entry, asked: Namespace, seed: int) -> truhla.Match:
    """With the seats asked for, or else the fewest that have somebody to beat."""
    seats = entry.players_for(asked.preset)
    players = asked.players or min(max(2, seats[0]), seats[-1])
    return truhla.Match(entry.id, players, asked.preset, seed=seed)


def play(match: truhla.Match, seat: int, level: str, against: str, allowance: Allowance) -> None:
    """To the end, with one level for the seat's side and another for everybody else."""
    side, random = match.game.side(seat), Random(match.seed)
    levels = [level if it in side else against for it in range(match.players)]
    while (actor := match.actor) is not None:
        playing = levels[match.turn if actor < 0 else actor]
        if actor == truhla.CHANCE:
            match.throw()
        elif actor < 0 and (call := _first_call(match, levels, random)):
            match.play(call)
        elif playing == RANDOM:
            match.play(random.choice(match.legal()))
        else:
            match.play(finish(think(match, Effort(playing, *allowance, random.getrandbits(30)))))


def points(match: truhla.Match, seat: int) -> float:
    """The seat's side's part of the one point that a finished game gives."""
    winners = match.winners or (range(match.players) if match.players > 1 else ())
    return sum(it in winners for it in match.game.side(seat)) / max(1, len(winners))


def _first_call(match: truhla.Match, levels: Sequence[str], random: Random) -> str | None:
    """While buzzers are open, the quickest bot acts."""
    bot, legal = match.entry.bot(match.game), match.legal()
    calls = [
        bot.react(match.view(seat), Effort(level, nodes=1000, seed=random.getrandbits(30)))
        for seat, level in enumerate(levels)
        if level != RANDOM
    ]
    heard = [call for call in calls if call and call.action in legal]
    return min(heard).action if heard else None
