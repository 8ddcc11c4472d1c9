"""Five in a Row: master finds every win by up to eight fours, and defends against one.

A prover that tries every square judges each position, and the master's answer to it.
"""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from random import Random

import truhla
from benchmark.figures import Figure, exactly
from benchmark.playing import Allowance
from benchmark.rows.lines_against_hard import NODES
from peers.four_chains import Prover, Square, square_of
from truhla.bots.bot import Effort, finish
from truhla.games.paper.bots.chains import Chains, fours_in
from truhla.games.paper.bots.lines import Position
from truhla.games.paper.rules.five_in_a_row import FiveInARow, State

FOURS = 8
_MARKS = range(20, 37)
_MIDDLE = [f"{letter}{row}" for letter in "defghijkl" for row in range(4, 13)]
_MOST_MOVES = 1500


def position(seed: int) -> truhla.Match:
    """Marks are strewn, and then moved one by one for as long as that makes a chain no shorter.

    The seed picks the length to aim at, whose chain it is, and whether longer lines count.
    """
    random, game = Random(seed), FiveInARow(options={"exact": seed % 5 == 4})
    wanted, longest = 2 + seed % (FOURS - 1), -1
    marks = random.sample(_MIDDLE, random.choice(_MARKS))
    for _ in range(_MOST_MOVES):
        moved = list(marks)
        moved[random.randrange(len(marks))] = random.choice(
            [it for it in _MIDDLE if it not in marks]
        )
        sides = (game.grid.named(" ".join(moved[seat::2])) for seat in (0, 1))
        sheet = Position.of(game, State(tuple(sides), len(marks) % 2))
        sheet = sheet.passed() if seed % 2 else sheet
        if not any((*sheet.own[:2], *sheet.other[:2])) and not sheet.passed().has_double():
            fours = fours_in(finish(Chains(Effort("master", nodes=NODES)).shortest(sheet)))
            if fours >= longest:
                marks, longest = moved, fours
        elif longest < 0:
            marks = moved
        if longest >= wanted:
            break
    match = truhla.Match("five-in-a-row", options=game.options)
    for name in marks:
        match.play(name)
    return match


def verdict(match: truhla.Match, allowance: Allowance) -> tuple[str, int, bool] | None:
    """What the position asks for, with how many fours, and whether the master does it."""
    prover, seat = Prover(match.history, exact=bool(match.game.options["exact"])), match.turn

    def chosen() -> Square:
        seconds, nodes = allowance
        return square_of(truhla.choose(match, "master", seconds=seconds, nodes=nodes, seed=1))

    if fours := prover.fewest(seat, FOURS):
        return "wins", fours, prover.wins_with(chosen(), seat, fours)
    if fours := prover.fewest(1 - seat, FOURS):
        if prover.defends_with(chosen(), seat, FOURS):
            return "defences", fours, True
        if any(prover.defends_with(square_of(it), seat, FOURS) for it in match.legal()):
            return "defences", fours, False
    return None


def measure(asked: Namespace) -> Iterator[Figure]:
    seeds, allowance = (
        range(asked.seed, asked.seed + (asked.games or 70)),
        Allowance.of(asked, NODES),
    )
    found = [it for n in seeds if (it := verdict(position(n), allowance))]
    for kind in ("wins", "defences"):
        lengths = Counter(fours for it, fours, _done in found if it == kind)
        missed = sum(not done for it, _fours, done in found if it == kind)
        note = f"of {lengths.total()}, by fours {dict(sorted(lengths.items()))}, {allowance}"
        yield Figure(f"five-in-a-row: {kind} missed", exactly(missed), None, 0, "{:.0f}", note)
