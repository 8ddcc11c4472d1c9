"""Mines a year of daily puzzles: `python dev.py make puzzles [draughts] [mill]`.

Seeded self-play offers candidates, and a deeper search keeps those with one answer at each move.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, NamedTuple, Protocol

from generate._combinations import Combinations
from generate._mill_wins import MillWins
from truhla import Match
from truhla.bots.packed import Packed
from truhla.bots.packed_search import _turns
from truhla.puzzles import FILE
from truhla.registry import find

WEEKS, DAYS = 52, 7


class Miner(Protocol):
    game: str

    @property
    def wanted(self) -> Mapping[int, int]:
        """How many puzzles of each number of moves. The longest includes any longer."""

    @property
    def packed(self) -> Packed[Any]: ...

    def candidates(self, random: Random) -> Iterator[tuple[Match, list[int]]]:
        """From one game, the longest first: a start, and the position after each turn."""

    def only_answer(self, state: Any, answer: int, left: int) -> bool:
        """Whether the move to that position, and no other, wins with so many moves left."""


class Found(NamedTuple):
    moves: int
    choices: int
    """How many of the moves are not forced."""
    wrong: int
    """How many wrong moves there are on the way."""
    text: str


MINERS: dict[str, type[Combinations | MillWins]] = {"mill": MillWins, "draughts": Combinations}


def checked(miner: Miner, match: Match, line: list[int]) -> Found | None:
    """The puzzle, if each of the solver's moves is the only answer."""
    moves, widths = (len(line) + 1) // 2, []
    for nth, position in enumerate(line):
        turns = list(_turns(miner.packed, match.state, ()))
        if nth % 2 == 0:
            if not miner.only_answer(match.state, position, moves - nth // 2):
                return None
            widths.append(len(turns) - 1)
        for action in next(it for it in turns if it.position == position).actions:
            match.play(action)
    text = " ".join([match.start_position or "", *match.history])
    return Found(moves, sum(map(bool, widths)), sum(widths), text)


def mine(miner: Miner) -> Iterator[Found]:
    random, left, seen = Random(miner.game), Counter(miner.wanted), set()
    while left.total():
        for match, line in miner.candidates(random):
            size = min((len(line) + 1) // 2, max(left))
            if left[size] and match.position not in seen:
                seen.add(match.position)
                if found := checked(miner, match, line):
                    left[size] -= 1
                    yield found
                    break


def calendar(puzzles: list[Found]) -> list[Found]:
    """Week by week, with the easiest seventh on the Mondays and the hardest on the Sundays."""
    ranked, random = sorted(puzzles), Random(0)
    days = [random.sample(ranked[day * WEEKS : (day + 1) * WEEKS], WEEKS) for day in range(DAYS)]
    return [puzzle for week in zip(*days, strict=True) for puzzle in week]


def main(games: list[str]) -> None:
    for game in games:
        path = Path(import_module(find(game).package).__path__[0]) / FILE
        puzzles = []
        for found in mine(MINERS[game]()):
            puzzles.append(found)
            print(f"{len(puzzles)} {process_time():.0f}s", *found, flush=True)
        path.write_text("".join(f"{it.text}\n" for it in calendar(puzzles)), "ascii")


if __name__ == "__main__":
    main(sys.argv[1:] or list(MINERS))
