"""Won endings that master converts against master's defence, before the draw rule.

The pieces are scattered by the seed, and the stronger side moves first. Neither side can capture,
nor close a mill, at once. In Mill the four have no line to themselves with two men on it, since
such a start is often not won at all.
"""

from argparse import Namespace
from collections.abc import Iterator
from random import Random
from typing import Any

import truhla
from benchmark.figures import Figure, share
from benchmark.playing import Allowance
from truhla.bots.bot import Effort, finish
from truhla.core.events import ignore
from truhla.core.game import View
from truhla.games.board.common.rules.squares import DARK, bits, members
from truhla.games.board.draughts.rules import draughts
from truhla.games.board.mill.rules import mill
from truhla.games.board.mill.rules.points import MILLS, POINTS


def measure(asked: Namespace) -> Iterator[Figure]:
    games, allowance = asked.games or 40, Allowance.of(asked, nodes=10_000)
    for game, what in (("draughts", "three kings against one"), ("mill", "seven men against four")):
        won = sum(converts(game, asked.seed + it, allowance) for it in range(games))
        note = f"{won} of {games}, {allowance}"
        yield Figure(f"{game}: {what}", share(won, games), at_least=0.95, note=note)


def converts(name: str, seed: int, allowance: Allowance) -> bool:
    match = truhla.Match(name, preset="standard" if name == "mill" else "american")
    game: Any = match.game
    bot, random = match.entry.bot(game), Random(seed)
    state = _men(game, random) if name == "mill" else _kings(game, random)
    while (seat := game.actor(state)) is not None:
        effort = Effort("master", *allowance, random.getrandbits(30))
        state = game.play(state, finish(bot.choose(View(seat, state), effort)), ignore)
    return 0 in game.winners(state)


def _scattered(squares: int, strong: int, weak: int, random: Random) -> tuple[int, int]:
    chosen = random.sample(list(members(squares)), strong + weak)
    return bits(chosen[:strong]), bits(chosen[strong:])


def _kings(game: draughts.Draughts, random: Random) -> draughts.State:
    while True:
        white, black = _scattered(DARK, 3, 1, random)
        states = [game.set_up(white, black, white | black, turn) for turn in (0, 1)]
        if not any(it.end or game.moves.captures(it.position) for it in states):
            return states[0]


def _men(game: mill.Mill, random: Random) -> mill.State:
    while True:
        sides = _scattered(POINTS, 7, 4, random)
        states = [mill.State(sides, (0, 0), turn, seen=((sides, turn),)) for turn in (0, 1)]
        if any((sides[1] & it).bit_count() > 1 and not sides[0] & it for it in MILLS):
            continue
        if all(game.legal(it) for it in states) and not any(
            game.play(it, action, ignore).taking for it in states for action in game.legal(it)
        ):
            return states[0]
