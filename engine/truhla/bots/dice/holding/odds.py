"""How likely a hand is to stand against the seats that have yet to throw."""

from collections import defaultdict
from typing import Any, NamedTuple

from truhla.bots.bot import Thinking
from truhla.bots.dice.holds import Prospects, falls
from truhla.core.events import Faces
from truhla.rules.dice.holding.contests import Contest
from truhla.rules.dice.holds import THROWS
from truhla.rules.dice.rounds import Rank


class Odds(NamedTuple):
    share: dict[Faces, float]
    """The share of single throws that each hand beats, counting a tie as half."""
    tries: tuple[float, ...]
    """By the limit of throws: a turn ends about as high as the best of so many single throws."""

    def beats(self, faces: Faces, limit: int) -> float:
        """The chance that these dice beat one whole turn."""
        return float(self.share[faces] ** self.tries[limit])


_known: dict[tuple[type, bool], Odds] = {}


def odds_of(game: Contest[Any]) -> Thinking[Odds]:
    key = type(game), game.free_holds
    if key not in _known:
        alike: dict[Rank, list[tuple[Faces, float]]] = defaultdict(list)
        for index, fall in enumerate(falls(game.dice)):
            alike[game.strength(fall.faces)].append((fall.faces, fall.chance))
            if index % 64 == 63:
                yield
        share: dict[Faces, float] = {}
        below = 0.0
        for _rank, hands in sorted(alike.items()):
            chance = sum(it for _faces, it in hands)
            share |= {faces: below + chance / 2 for faces, _chance in hands}
            below += chance
        prospects, tries = Prospects(game.holds, share.__getitem__), [0.0]
        for limit in range(1, THROWS + 1):
            # The best of n throws beats n in n + 1 of them, on average.
            mean = yield from prospects.throwing((), limit)
            tries.append(mean / (1 - mean))
        _known[key] = Odds(share, tuple(tries))
    return _known[key]
