"""Knife Fight's battlefield and armies, and what can happen to them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from truhla.core.events import Event

GATES = (1, 31)
"""By seat. They are the two ends of the battlefield."""
CASTLE = 0
"""In place of a field, for a man who waits to enter."""


class Soldier(NamedTuple):
    man: int
    """He keeps this number, and so his name, even when he changes sides."""
    side: int
    field: int


class War(NamedTuple):
    reserves: tuple[tuple[int, ...], ...]
    """By seat, the men who are not in this battle. The first go next."""
    victims: tuple[int, ...]
    """How many enemies each man has shot, by his number."""
    forces: tuple[Soldier, ...] = ()
    dead: tuple[Soldier, ...] = ()
    """Those who still lie beside the track."""
    buried: int = 0
    battle: int = 1
    undecided: int = 0
    """How many battles in a row have been undecided."""
    opener: int = 0
    """Who began this battle or, during a later muster, who is to."""
    mustering: bool = True
    turn: int = 0
    die: int = 0
    second_throw: bool = False
    quiet: int = 0
    """Whole turns since the last shot or prisoner."""
    struck: bool = False
    """Whether this turn has had a shot or a prisoner."""

    def force(self, side: int) -> list[Soldier]:
        return [it for it in self.forces if it.side == side]

    def waiting(self, side: int) -> list[Soldier]:
        return [it for it in self.forces if it.side == side and it.field == CASTLE]

    def army(self, side: int) -> int:
        return len(self.reserves[side]) + len(self.force(side))

    def on_field(self) -> dict[int, Soldier]:
        return {it.field: it for it in self.forces if it.field != CASTLE}


class Order(NamedTuple):
    """One way to spend a throw: a shot if it has a victim, and otherwise a move."""

    soldier: Soldier
    way: tuple[int, ...]
    """The fields that the man, or his shot, passes and ends on."""
    victim: Soldier | None = None

    @property
    def end(self) -> int:
        return self.way[-1]


@dataclass(frozen=True, slots=True)
class Mustered(Event):
    men: int


@dataclass(frozen=True, slots=True)
class Obeyed(Event):
    order: Order


@dataclass(frozen=True, slots=True)
class Captured(Event):
    prisoner: Soldier
    """As he was before he changed sides."""


@dataclass(frozen=True, slots=True)
class HeldOut(Event):
    """A hero has been surrounded, and stays on his side."""

    hero: Soldier


@dataclass(frozen=True, slots=True)
class KnivesDrawn(Event):
    """Two lone enemies have come to stand side by side."""

    field: int
    """The lower of their two fields."""


@dataclass(frozen=True, slots=True)
class BattleEnded(Event):
    battle: int
    winner: int | None


def march(start: int, steps: int, direction: int) -> tuple[int, ...]:
    """The fields that a man steps on. Either gate turns him round."""
    first, last = GATES
    straight = (start + direction * step for step in range(1, steps + 1))
    return tuple(max(2 * first - it, min(it, 2 * last - it)) for it in straight)


def way_in(side: int, steps: int) -> tuple[int, ...]:
    return tuple(GATES[side] + (-step if side else step) for step in range(steps))


def is_surrounded(men: Mapping[int, Soldier], field: int) -> bool:
    return field in men and all(
        beside in men and men[beside].side != men[field].side for beside in (field - 1, field + 1)
    )


def duels(men: Mapping[int, Soldier]) -> set[int]:
    """The lower field of each two enemies who stand side by side, with nobody next to them."""
    return {
        field
        for field, it in men.items()
        if field + 1 in men
        and men[field + 1].side != it.side
        and field - 1 not in men
        and field + 2 not in men
    }
