"""The tote: all stakes go into one pool, which those who backed the winner share."""

from dataclasses import dataclass
from typing import NamedTuple

from truhla.core.events import Event, Tell


class Bet(NamedTuple):
    lane: int
    stake: int


@dataclass(frozen=True, slots=True)
class Staked(Event):
    backer: int
    """A seat or, counting on from the last seat, an onlooker."""
    bet: Bet


@dataclass(frozen=True, slots=True)
class PaidOut(Event):
    backer: int
    chips: int


@dataclass(frozen=True, slots=True)
class StakesReturned(Event):
    """Nobody backed the winner."""


class Tote(NamedTuple):
    purses: tuple[int, ...] = ()
    """Each backer's chips: the seats', then the onlookers'."""
    bets: tuple[Bet, ...] = ()
    pool: int = 0

    @property
    def backer(self) -> int | None:
        """Who bets next, while anyone has still to."""
        return len(self.bets) if len(self.bets) < len(self.purses) else None

    def staked_on(self, lane: int) -> int:
        return sum(bet.stake for bet in self.bets if bet.lane == lane)

    def taking(self, bet: Bet) -> "Tote":
        purses = list(self.purses)
        purses[len(self.bets)] -= bet.stake
        return Tote(tuple(purses), (*self.bets, bet), self.pool + bet.stake)

    def refunded(self) -> "Tote":
        """The tote with the stakes given back, for a race that is not run to its end."""
        purses = list(self.purses)
        for backer, bet in enumerate(self.bets):
            purses[backer] += bet.stake
        return Tote(tuple(purses), self.bets)

    def shares(self, winner: int) -> list[int]:
        """What each backer gets if that lane wins."""
        pool, backing = sum(bet.stake for bet in self.bets), self.staked_on(winner)
        if not backing:
            return [bet.stake for bet in self.bets]
        return [pool * bet.stake // backing if bet.lane == winner else 0 for bet in self.bets]

    def settled(self, winner: int, seat: int, tell: Tell) -> "Tote":
        shares = self.shares(winner)
        if self.staked_on(winner):
            for backer, share in enumerate(shares):
                if share:
                    tell(PaidOut(seat, backer, share))
        elif self.bets:
            tell(StakesReturned(seat))
        purses = tuple(purse + share for purse, share in zip(self.purses, shares, strict=True))
        return Tote(purses, self.bets, self.pool - sum(shares))
