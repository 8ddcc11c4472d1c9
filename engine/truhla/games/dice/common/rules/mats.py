"""Beer mats: they are taken until none is left, then handed on until one seat has them all."""

from dataclasses import dataclass

from truhla.core.events import Event, Tell
from truhla.core.options import Number
from truhla.games.dice.common.rules.rounds import added

MATS = Number(6, 1, 30, offered=(3, 4, 6, 8, 10))


@dataclass(frozen=True, slots=True)
class MatTaken(Event):
    concludes = True
    giver: int | None
    """The seat that gives the mat, or None for the pile."""


@dataclass(frozen=True, slots=True)
class WentSafe(Event):
    """The seat has nothing left to lose, and leaves the game."""


def still_in(held: tuple[int, ...], total: int) -> tuple[int, ...]:
    """Everyone while the pile lasts, and then the seats that hold some of it."""
    return tuple(seat for seat, count in enumerate(held) if count or sum(held) < total)


def tell_who_is_safe(
    before: tuple[int, ...], after: tuple[int, ...], total: int, tell: Tell
) -> None:
    playing = still_in(after, total)
    for seat in still_in(before, total):
        if seat not in playing:
            tell(WentSafe(seat))


def take_mat(
    held: tuple[int, ...], mats: int, loser: int, giver: int | None, tell: Tell
) -> tuple[int, ...]:
    """The loser gets one from the pile or, once that is gone, from the giver."""
    giver = giver if sum(held) == mats else None
    tell(MatTaken(loser, giver))
    after = added(held if giver is None else added(held, giver, -1), loser, 1)
    if after[loser] < mats:
        tell_who_is_safe(held, after, mats, tell)
    return after


def all_but_the_loser(held: tuple[int, ...]) -> tuple[int, ...]:
    """The seats that hold less than the most. If all hold the same, there are none."""
    return tuple(seat for seat, count in enumerate(held) if count < max(held))
