"""Bots for the games in which a round's hands are compared."""

from collections.abc import Sequence
from typing import Any, TypeVar

from truhla.bots.bot import Thinking
from truhla.core.events import Faces
from truhla.games.dice.common.bots.reach import Reach, reach_of
from truhla.games.dice.common.bots.turn_solver import SharedWork
from truhla.games.dice.common.bots.win_chances import (
    chances_of_most,
    chances_of_most_rounds,
    ends_of_round,
    normalised,
    weighted_mean,
)
from truhla.games.dice.common.rules.rounds import Rank, added, highest, lowest
from truhla.games.dice.holding.bots.holding import HoldingBot, Table
from truhla.games.dice.holding.rules.contests import (
    POOL,
    ChicagoTwo,
    Contest,
    Max,
    MaxAndMoritz,
    ThreePairs,
)
from truhla.games.dice.holding.rules.turn import round_proper

G = TypeVar("G", bound=Contest[Any])


class ContestBot(HoldingBot[G]):
    def strength(self, faces: Faces) -> Rank:
        return self.game.strength(faces)

    def beaten(self, state: Table) -> bool:
        marks = (state.turns[seat] for seat in self.game.singled_out(state))
        return any(self.game.rank(state.turn) < self.game.rank(it) for it in marks)

    def suffices(self, state: Table) -> bool:
        game, rank = self.game, self.game.rank(state.turn)
        if game.seeks_lowest(state):
            return any(rank > game.rank(it) for it in state.done)
        last = len(state.done) == len(state.order) - 1
        return last and all(rank > game.rank(it) for it in state.done)

    def throwing(self, state: Table) -> Thinking[float]:
        yield from self._reach().finished()
        return (yield from super().throwing(state))

    def worths(self, state: Table) -> Thinking[dict[str, float]]:
        yield from self._reach().finished()
        return (yield from super().worths(state))

    def _reach(self) -> SharedWork[Reach]:
        return reach_of(type(self.game), self.game.holds, self.game.strength)

    def ends(self, state: Table, *, low: bool) -> list[tuple[float, tuple[int, ...]]]:
        """The ways the round can end: each one's chance, and the seats that are highest, or lowest.

        Each seat still to throw is taken to play only for a higher hand.
        """
        seats, threat = (lowest if low else highest)(state.turns, self.game.rank), 1.0
        if seats:
            reach, strength = self._reach().result, self.strength(state.turns[seats[0]].faces)
            higher = reach.beats(strength, self.game.limit(state)) if reach else 0.5
            threat = min(max(1 - higher if low else higher, 0), 1)
        return ends_of_round(seats, dict.fromkeys(state.order[len(state.done) :], threat))

    def singled_out(self, state: Table, *, low: bool) -> list[float]:
        """Each seat's chance to end the round highest, or lowest, when ties are thrown off."""
        chances = [0.0] * self.game.players
        for chance, seats in self.ends(state, low=low):
            for seat in seats:
                chances[seat] += chance / len(seats)
        return chances


class ThreePairsBot(ContestBot[ThreePairs]):
    def estimate(self, state: Table) -> Sequence[float]:
        def chances(winners: tuple[int, ...]) -> Sequence[float]:
            won = tuple(it + (seat in winners) for seat, it in enumerate(state.scores))
            return chances_of_most_rounds(won, self.game.rounds - state.round)

        return weighted_mean((p, chances(winners)) for p, winners in self.ends(state, low=False))


class MaxBot(ContestBot[Max]):
    precious = 1

    def counts_throws(self, state: Table) -> bool:
        return True

    def estimate(self, state: Table) -> Sequence[float]:
        """Each seat's chance to win. Chips are counted in pots, as if they were rounds won."""
        pot, left = self.game.stake * self.game.players, self.game.rounds - state.round
        return weighted_mean(
            (
                p,
                chances_of_most_rounds(
                    tuple(it / pot for it in added(state.scores, seat, pot)), left
                ),
            )
            for seat, p in enumerate(self.singled_out(state, low=False))
        )


class ChicagoTwoBot(ContestBot[ChicagoTwo]):
    def estimate(self, state: Table) -> Sequence[float]:
        """Each seat's chance to win.

        Mats go to and fro fairly, so a seat's share of them is its chance to end with all.
        """
        game, seats = self.game, range(self.game.players)
        pile, gives = game.pile(state), [0.0] * game.players
        if state.shared is not None:
            takes, gives = (
                [float(it == state.shared) for it in seats],
                self.singled_out(state, low=False),
            )
        else:
            takes = self.singled_out(state, low=True)
        if pile:
            takes = [it + (pile - 1) / game.players for it in takes]
        elif state.shared is None and state.proper:
            gives = normalised([it in highest(round_proper(state), game.rank) for it in seats])
        elif state.shared is None:
            gives = self.singled_out(state, low=False)
        return normalised(
            [max(game.mats - state.scores[it] - takes[it] + gives[it], 0) for it in seats]
        )


_TAKEN, _RETURNED = 5, 7
"""The chips that a round usually moves."""
_VARIANCE = 6
"""The variance of the race to return chips, for each that is yet to be taken or returned."""


class MaxAndMoritzBot(ContestBot[MaxAndMoritz]):
    def estimate(self, state: Table) -> Sequence[float]:
        game, returning, hands = self.game, state.shared, round_proper(state)

        def moved(seat: int) -> tuple[int, ...]:
            usual = _RETURNED if returning else _TAKEN
            worth = game.worth(hands[seat].faces) if seat in hands else usual
            chips = -min(worth, state.scores[seat]) if returning else min(worth, game.pool(state))
            return added(state.scores, seat, chips)

        chances = enumerate(self.singled_out(state, low=not returning))
        return weighted_mean(
            (p, _race(moved(seat), returning, state.scores)) for seat, p in chances if p
        )


def _race(chips: tuple[int, ...], returning: bool, before: tuple[int, ...]) -> list[float]:
    """Each seat's chance. One that never takes a chip wins, as does the first to return all."""
    seats, pool = len(chips), 0 if returning else POOL - sum(chips)
    if POOL in chips or (returning and chips.count(0) > before.count(0)):
        return normalised([not it for it in chips])
    clean = [(not it) * (1 - 1 / seats) ** (pool / _TAKEN) for it in chips]
    loads = [it + pool / seats for it in chips]
    first = chances_of_most(
        [-it for it in loads], [_VARIANCE * (it + pool / seats) for it in loads]
    )
    first = normalised([(it + 1e-9) * (1 - safe) for it, safe in zip(first, clean, strict=True)])
    return normalised([it + safe for it, safe in zip(first, clean, strict=True)])
