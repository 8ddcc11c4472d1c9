"""Which games suit those who are here and the time that they have."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from truhla.app.cupboard import Cupboard
from truhla.app.players import profile_of
from truhla.app.records import Sitter
from truhla.app.tally import FAMILY, TALLY, Tally
from truhla.catalogue import TILES

BEFORE_READING = 5
"""Games for this age and under need no reading."""
WITHOUT_BOTS = "charades"


class Company(NamedTuple):
    sitters: Sequence[Sitter]
    minutes: int
    small_child: bool = False

    def takes(self, tile: str) -> int | None:
        """The minutes that the game takes them, if it seats them all. One alone may get a bot."""
        (entry, listed), count = TILES[tile], len(self.sitters)
        if count == 1 and count not in listed.times:
            return self._replace(sitters=[*self.sitters, Sitter(level="easy")]).takes(tile)
        if entry.family == WITHOUT_BOTS and any(it.level for it in self.sitters):
            return None
        return listed.times.get(count)

    def suits(self, tile: str) -> bool:
        minutes = self.takes(tile)
        simple = not self.small_child or TILES[tile][1].age <= BEFORE_READING
        return minutes is not None and minutes <= self.minutes and simple


def any_small_child(cupboard: Cupboard, sitters: Sequence[Sitter]) -> bool:
    return any((profile := profile_of(cupboard, it)) and profile.cannot_read for it in sitters)


def tried(cupboard: Cupboard, sitters: Sequence[Sitter]) -> dict[str, float]:
    """The share of those present who have played each tile. A guest goes by the family."""
    tally = cupboard.get(TALLY, Tally())
    careers = [
        tally.of(cupboard.roster.main_id(it.player) or FAMILY).tiles
        for it in sitters
        if not it.level
    ] or [{}]
    return {tile: sum(tile in it for it in careers) / len(careers) for tile in TILES}


def suggest(
    cupboard: Cupboard, company: Company, count: int, random: Random, seen: Collection[str] = ()
) -> list[str]:
    """Games that suit: first those not yet seen, then the least tried, and of different kinds."""
    shares = tried(cupboard, company.sitters)
    left = [it for it in TILES if company.suits(it)]
    random.shuffle(left)
    chosen: list[str] = []

    def drawback(tile: str) -> tuple[bool, float, int]:
        entry, others = TILES[tile][0], [TILES[it][0] for it in chosen]
        alike = sum(1 + (it.group == entry.group) for it in others if it.family == entry.family)
        slight = (company.takes(tile) or 0) * 5 < company.minutes
        return tile in seen, shares[tile], alike + 2 * slight

    while left and len(chosen) < count:
        chosen.append(min(left, key=drawback))
        left.remove(chosen[-1])
    return chosen
