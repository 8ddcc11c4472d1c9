"""Plays a seeded game between bots to its end."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from truhla.bots.bot import Effort, finish
from truhla.core.game import CHANCE, TABLE
from truhla.core.referee import TAKE_STANDINGS
from truhla.match import Match, think

RANDOM = "random"
USUAL_NODES = 1000
STAND_IN = "medium"
"""The level that acts for a program where people would mime, sing or call out."""
MOST_ACTIONS = 20_000
"""Then the standings decide, as two programs may well move to and fro for ever."""

Player: TypeAlias = str | Callable[[Match], str]
"""A level, `RANDOM`, or a program that gives the acting seat's action."""


class Limit(NamedTuple):
    """For one move. Counted in nodes, a game is the same on any machine."""

    seconds: float | None = None
    nodes: int | None = None

    def __str__(self) -> str:
        return f"{self.seconds} s a move" if self.nodes is None else f"{self.nodes:,} nodes a move"


def play_out(match: Match, players: Sequence[Player], limit: Limit) -> None:
    """`players` are by seat."""
    random = Random(match.seed)
    levels = [it if isinstance(it, str) else STAND_IN for it in players]
    while (actor := match.actor) is not None:
        playing = levels[match.turn] if actor < 0 else players[actor]
        if match.length >= MOST_ACTIONS:
            match.play(TAKE_STANDINGS)
        elif actor == CHANCE:
            match.throw()
        elif actor == TABLE and (call := _first_call(match, levels, random)):
            match.play(call)
        elif not isinstance(playing, str):
            match.play(playing(match))
        elif playing == RANDOM:
            match.play(random.choice(match.legal()))
        else:
            match.play(finish(think(match, Effort(playing, *limit, random.getrandbits(30)))))


def points(match: Match, seat: int) -> float:
    """The seat's side's part of the one point that a finished game gives."""
    winners = match.winners or (range(match.players) if match.players > 1 else ())
    return sum(it in winners for it in match.game.side(seat)) / max(1, len(winners))


def verdict(match: Match, seat: int) -> str:
    """Whether the seat has "won", "drawn" or "lost"."""
    if match.players > 1 and len(match.winners) in (0, match.players):
        return "drawn"
    return "won" if points(match, seat) else "lost"


def _first_call(match: Match, levels: Sequence[str], random: Random) -> str | None:
    """While buzzers are open, the quickest bot acts."""
    bot, legal = match.entry.bot(match.game), match.legal()
    calls = [
        bot.react(match.view(seat), Effort(level, nodes=1000, seed=random.getrandbits(30)))
        for seat, level in enumerate(levels)
        if level != RANDOM
    ]
    heard = [call for call in calls if call and call.action in legal]
    return min(heard).action if heard else None
