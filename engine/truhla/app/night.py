"""Game night: a series of games for one party, with points for the places."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from truhla.app.fields import field, listed
from truhla.app.records import KeptGame, Record, Sitter
from truhla.app.seating import group_of
from truhla.catalogue import TILES
from truhla.text import Texts

_ = Texts("family")

NIGHT = "night"


@dataclass(frozen=True, slots=True)
class Night(Record):
    sitters: tuple[Sitter, ...] = ()
    tiles: tuple[str, ...] = ()
    points: tuple[tuple[int, ...], ...] = ()
    """For each game so far, by place."""
    last: str = ""
    """The id of the last game that counted."""
    time: int = 0
    """Of the last change."""

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Self:
        sitters, tiles = Sitter.read_all(fields), listed(fields, "tiles", str, TILES)
        possible = range(1, len(sitters) + 1)
        points = tuple(
            listed({"points": it}, "points", int, possible, len(sitters))
            for it in field(fields, "points", list)[: len(tiles)]
        )
        time = field(fields, "time", int, range(2**53))
        return cls(sitters, tiles if sitters else (), points, field(fields, "last", str), time)

    def merged(self, other: Self) -> Self:
        return other if other.time > self.time else self

    @property
    def coming(self) -> str | None:
        """The next game's tile, unless the night is over or none has begun."""
        return next(iter(self.tiles[len(self.points) :]), None)

    def progress(self) -> str:
        return _("Game {n} of {whole}", n=len(self.points) + 1, whole=len(self.tiles))

    def is_next(self, tile: str, group: str) -> bool:
        return tile == self.coming and group == group_of(self.sitters)

    def awaits(self, game: KeptGame) -> bool:
        """However it was started, the party's next game counts."""
        same = self.is_next(game.tile, game.group) and len(game.sitters) == len(self.sitters)
        return same and game.id != self.last and not game.practice

    def after(self, game: KeptGame, ranks: Sequence[int]) -> Self:
        """The last place takes a point, and each better one a point more."""
        places = dict(zip(_in_order(self.sitters), _in_order(game.sitters), strict=True))
        points = tuple(len(ranks) + 1 - ranks[places[it]] for it in range(len(ranks)))
        time = max(game.time, self.time + 1)
        return replace(self, points=(*self.points, points), last=game.id, time=time)

    @property
    def totals(self) -> list[int]:
        return [sum(it[place] for it in self.points) for place in range(len(self.sitters))]

    def standings(self) -> list[tuple[int, int]]:
        """Each rank with its place, the best first."""
        totals = self.totals
        return sorted((1 + sum(it > own for it in totals), n) for n, own in enumerate(totals))


def _in_order(sitters: Sequence[Sitter]) -> list[int]:
    return sorted(range(len(sitters)), key=lambda it: (sitters[it].key, bool(sitters[it].level)))
