"""Chicago No. 2, Max, Max and Moritz and Three Pairs, in which a round's hands are compared."""

from abc import abstractmethod
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeVar

from truhla.core.events import Event, Faces, Tell
from truhla.core.options import Number
from truhla.games.dice.common.rules.chicago import chicago_total
from truhla.games.dice.common.rules.holds import Hand
from truhla.games.dice.common.rules.mats import (
    MATS,
    all_but_the_loser,
    still_in,
    take_mat,
    tell_who_is_safe,
)
from truhla.games.dice.common.rules.rounds import Rank, RoundsWon, State, added, highest, lowest
from truhla.games.dice.holding.rules.turn import Holding, round_proper

X = TypeVar("X")

CHICAGO = (4, 5, 6)
POOL = 28


@dataclass(frozen=True, slots=True)
class Collected(Event):
    """The round's best hand is paid."""

    payments: tuple[int, ...]
    """By seat."""


@dataclass(frozen=True, slots=True)
class Drew(Event):
    """The seat takes chips from the pool or, if they are negative, returns them."""

    chips: int


class Contest(Holding[X]):
    dice = 3

    @abstractmethod
    def strength(self, faces: Faces) -> Rank:
        """How good the dice are, however many throws they took."""

    def rank(self, turn: Hand) -> Rank:
        return self.strength(turn.faces)

    def seeks_lowest(self, state: State[Hand, X]) -> bool:
        """Whether the turns under way are to find the lowest hand."""
        return False

    def singled_out(self, state: State[Hand, X]) -> tuple[int, ...]:
        """The lowest or the highest seats, as sought, of those that have had their turn."""
        return (lowest if self.seeks_lowest(state) else highest)(state.turns, self.rank)


class ChicagoTwo(Contest[int | None]):
    """The rules. While the highest is thrown off, `state.shared` is the seat that was lowest."""

    openers_limit = True
    low_wins = True
    mats = MATS

    def strength(self, faces: Faces) -> Rank:
        return (faces == CHICAGO, chicago_total(faces))

    def seeks_lowest(self, state: State[Hand, int | None]) -> bool:
        return state.shared is None

    def pile(self, state: State[Hand, int | None]) -> int:
        return self.mats - sum(state.scores)

    def end_round(self, state: State[Hand, int | None], tell: Tell) -> State[Hand, int | None]:
        seats = self.singled_out(state)
        if len(seats) > 1:
            return self.throw_off(state, seats, tell)
        if state.shared is not None:
            return self._hand_over(state, state.shared, seats[0], tell)
        loser = seats[0]
        if self.pile(state):
            return self._hand_over(state, loser, None, tell)
        others = {seat: hand for seat, hand in round_proper(state).items() if seat != loser}
        best = highest(others, self.rank)
        if len(best) > 1:
            return self.throw_off(state._replace(shared=loser), best, tell)
        return self._hand_over(state, loser, best[0], tell)

    def _hand_over(
        self, state: State[Hand, int | None], loser: int, giver: int | None, tell: Tell
    ) -> State[Hand, int | None]:
        held = take_mat(state.scores, self.mats, loser, giver, tell)
        state = state._replace(scores=held, shared=None)
        return self.next_round(state, loser, still_in(held, self.mats))

    def is_last_round(self, state: State[Hand, int | None]) -> bool:
        return self.mats in state.scores

    def winners(self, state: State[Hand, int | None]) -> tuple[int, ...]:
        return all_but_the_loser(state.scores)


class MaxHand(IntEnum):
    PLAIN = 0
    PAIR = 1
    STRAIGHT = 2
    HARD = 3
    MAX = 4
    GENERAL = 5


class Max(Contest[None]):
    openers_limit = True
    chips = Number(30, 1, 1000, offered=(5, 10, 20, 30, 50))
    stake = Number(1, 1, 100, offered=(1, 2, 3, 5))
    rounds = Number(5, 1, 100, offered=(3, 5, 8, 10, 15))

    def first_score(self) -> int:
        return self.chips

    def strength(self, faces: Faces) -> Rank:
        low, middle, high = faces
        if middle == 1:
            return (MaxHand.GENERAL if high == 1 else MaxHand.MAX, high, 0, 0)
        if low == high:
            return (MaxHand.HARD, high, 0, 0)
        if middle in (low, high):
            return (MaxHand.PAIR, middle, low + high - middle, 0)
        return (MaxHand.STRAIGHT if high - low == 2 else MaxHand.PLAIN, high, middle, low)

    def rank(self, turn: Hand) -> Rank:
        return (*self.strength(turn.faces), -turn.throws)

    def end_round(self, state: State[Hand, None], tell: Tell) -> State[Hand, None]:
        best = self.singled_out(state)
        if len(best) > 1:
            return self.throw_off(state, best, tell)
        paid = tuple(
            0 if seat in best else min(self.stake, chips) for seat, chips in enumerate(state.scores)
        )
        tell(Collected(best[0], paid))
        left = tuple(chips - it for chips, it in zip(state.scores, paid, strict=True))
        scores = added(left, best[0], sum(paid))
        opener = next(iter(round_proper(state))) + 1
        playing = [seat for seat, chips in enumerate(scores) if chips]
        return self.next_round(state._replace(scores=scores), opener, playing)

    def is_last_round(self, state: State[Hand, None]) -> bool:
        return state.round >= self.rounds or sum(map(bool, state.scores)) == 1

    def inventory(self, state: State[Hand, None]) -> int:
        return sum(state.scores)


class MaxAndMoritz(Contest[bool]):
    """The rules. `state.shared` is whether the pool has been emptied, so that chips now go back."""

    low_wins = True

    def first_shared(self) -> bool:
        return False

    def strength(self, faces: Faces) -> Rank:
        return (faces[0] == faces[2], *faces[::-1])

    def worth(self, faces: Faces) -> int:
        return faces[2] + 6 * (faces[0] == faces[2])

    def seeks_lowest(self, state: State[Hand, bool]) -> bool:
        return not state.shared

    def pool(self, state: State[Hand, bool]) -> int:
        return POOL - sum(state.scores)

    def end_round(self, state: State[Hand, bool], tell: Tell) -> State[Hand, bool]:
        seats = self.singled_out(state)
        if len(seats) > 1:
            return self.throw_off(state, seats, tell)
        seat, returning = seats[0], state.shared
        worth = self.worth(round_proper(state)[seat].faces)
        chips = -min(worth, state.scores[seat]) if returning else min(worth, self.pool(state))
        tell(Drew(seat, chips))
        scores = added(state.scores, seat, chips)
        if scores[seat] in (0, POOL):
            return state._replace(scores=scores, over=True)
        if returning:
            return self.next_round(state._replace(scores=scores), among=round_proper(state))
        tell_who_is_safe(state.scores, scores, POOL, tell)
        state = state._replace(scores=scores, shared=sum(scores) == POOL)
        return self.next_round(state, among=still_in(scores, POOL))


def pairs_in(faces: Faces) -> Faces:
    """The face of each pair, the highest first."""
    return tuple(face for face in range(6, 0, -1) for _pair in range(faces.count(face) // 2))


class ThreePairs(Contest[None], RoundsWon[Hand, None]):
    dice = 6
    free_holds = Holding.free_holds.fixed(True)

    def strength(self, faces: Faces) -> Rank:
        pairs = pairs_in(faces)
        return (len(pairs), 2 * sum(pairs))
