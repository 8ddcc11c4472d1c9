"""A model of a small child against easy, in the board games with captures or threats.

The child takes a win or a capture that is on offer. One turn in three it also looks at what the
other could take in reply, and one in three at what it could itself take next. Otherwise it moves at
random. In Hasami Shogi, instead of looking for a capture, it makes its row longer. No real child
has been measured, so this is a guide to "about half" and no target.
"""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

import truhla
from benchmark.figures import Figure, share_of, tally
from truhla.core.events import ignore
from truhla.core.game import Game
from truhla.games.board.duels.rules.hasami_shogi import AXES, HasamiShogi

GAMES = {
    "draughts": "czech",
    "giveaway": "book",
    "mill": "standard",
    "encirclement": "book",
    "hasami-shogi": "five",
    "wolf-and-sheep": "book",
    "toads-and-frogs": "book",
}
_WIN = 100


def measure(asked: Namespace) -> Iterator[Figure]:
    seeds = range(asked.seed, asked.seed + (asked.games or 100))
    for game in GAMES:
        results = Counter(play(game, seed) for seed in seeds)
        estimate, what = share_of(results), f"{game}: the child's points"
        yield Figure(what, estimate, note=tally(results))


def play(game: str, seed: int, moods: Sequence[str] = ("hasty", "wary", "scheming")) -> str:
    match, random, seat = truhla.Match(game, preset=GAMES[game]), Random(seed), seed % 2
    while match.actor is not None:
        if match.actor == seat:
            match.play(_choice(match, random, moods))
        else:
            match.play(truhla.choose(match, "easy", nodes=1000, seed=random.getrandbits(30)))
    return "drawn" if not match.winners else "won" if seat in match.winners else "lost"


def _choice(match: truhla.Match, random: Random, moods: Sequence[str]) -> str:
    game, state, legal = match.game, match.state, match.legal()
    random.shuffle(legal)
    mood = random.choice(moods)
    if mood == "scheming":
        hope = _row if isinstance(game, HasamiShogi) else partial(_hope, random=random)
        return max(legal, key=lambda it: (_lead(game, state, it, 1), hope(game, state, it)))
    return max(legal, key=lambda it: _lead(game, state, it, 1 + (mood == "wary")))


def _row(game: Any, state: Any, action: str) -> float:
    """The length of the seat's longest row off its home rank, after the action."""
    seat = game.turn(state)
    pieces = game.play(state, action, ignore).sides[seat] & ~game.opening[seat]

    def length(firsts: int, way: int) -> int:
        return 1 + length(firsts & firsts >> way, way) if firsts else 0

    return max(length(pieces, way) for way in AXES)


def _hope(game: Game[Any], state: Any, action: str, random: Random) -> float:
    """The lead after the seat's next turn, should the other move at random."""
    seat, state = game.turn(state), game.play(state, action, ignore)
    while game.actor(state) == 1 - seat:
        state = game.play(state, random.choice(sorted(game.legal(state))), ignore)
    if game.actor(state) is None:
        return 0
    return max(_lead(game, state, it, 1) for it in game.legal(state))


def _lead(game: Game[Any], state: Any, action: str, turns: int) -> float:
    """The acting seat's, so many turns on."""
    seat, after = game.turn(state), game.play(state, action, ignore)
    actor, standings = game.actor(after), game.standings(after)
    if actor is None:
        return _WIN * ((seat in game.winners(after)) - (1 - seat in game.winners(after)))
    if actor == seat:
        return max(_lead(game, after, it, turns) for it in game.legal(after))
    if turns > 1:
        return -max(_lead(game, after, it, turns - 1) for it in game.legal(after))
    return standings[seat] - standings[1 - seat]
