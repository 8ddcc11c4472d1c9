"""Betting games: a seat with no chips is out, and the game ends when only one has any."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from truhla.core.events import Event, Tell
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.common.rules.paying import CHIPS, Chosen, Middle, Paying, holders
from truhla.games.dice.common.rules.rounds import State, leftwards

refuse = Refusals(__name__)

T = TypeVar("T")
M = TypeVar("M", bound=Middle)


@dataclass(frozen=True, slots=True)
class StakeSet(Chosen):
    chips: int
    field: int = 0


@dataclass(frozen=True, slots=True)
class Settled(Event):
    """A throw has decided the bets on the banker's turn."""

    total: int
    bank_wins: bool


@dataclass(frozen=True, slots=True)
class Bank(Middle):
    played: int = 0
    """How many games of this banker's run are over."""


class Betting(Paying[T, M]):
    chips = CHIPS

    def first_score(self) -> int:
        return self.chips

    def is_out(self, state: State[T, M], seat: int) -> bool:
        return not self.scores(state)[seat]

    def credit(self, state: State[T, M], tell: Tell) -> State[T, M]:
        """End the game if only one seat has chips, and otherwise skip those that have none."""
        if len(holders(state)) < 2:
            return state._replace(over=True)
        had, waiting = state.order[: len(state.done) + 1], state.order[len(state.done) + 1 :]
        return state._replace(order=(*had, *(seat for seat in waiting if state.scores[seat])))

    def end_round(self, state: State[T, M], tell: Tell) -> State[T, M]:
        return self.next_round(state, among=holders(state))


class Banking(Betting[T, Bank]):
    """The seat whose turn it is holds the bank, for a run of games."""

    max_stake = Number(5, 1, 100, offered=(2, 3, 4, 5, 6))

    @property
    def run(self) -> int:
        """How many games a seat banks in a row."""
        return 1

    @property
    def laps(self) -> int:
        """How often the bank goes round the table."""
        return 1

    def first_shared(self) -> Bank:
        return Bank()

    def is_last_round(self, state: State[T, Bank]) -> bool:
        return state.round >= self.laps

    def end_game(self, state: State[T, Bank], tell: Tell) -> State[T, Bank]:
        """End one game after its settlement.

        A banker with no chips forfeits the rest of its run.
        """
        played, solvent = state.shared.played + 1, holders(state)
        if played < self.run and state.seat in solvent and len(solvent) > 1:
            return state._replace(
                shared=replace(state.shared, played=played), turn=self.fresh_turn()
            )
        return self.end_turn(state._replace(shared=replace(state.shared, played=0)), tell)

    def games_to_bank(self, state: State[T, Bank], seat: int) -> int:
        """How many the seat has yet to bank, after the one under way."""
        later = (self.laps - state.round) * self.run
        if self.is_out(state, seat):
            return 0
        if seat == state.seat:
            return later + self.run - state.shared.played - 1
        return later + self.run * (seat in state.order[len(state.done) :])

    def opponents(self, state: State[T, Bank]) -> tuple[int, ...]:
        """Those who play against the bank, from its left."""
        seats = leftwards(state.seat + 1, range(self.players))[:-1]
        return tuple(seat for seat in seats if not self.is_out(state, seat))

    def stakes(self, state: State[T, Bank], seat: int) -> Collection[str]:
        return [f"stake {it}" for it in range(1, min(self.max_stake, state.scores[seat]) + 1)]

    def why_no_stake(self, state: State[Any, Bank], seat: int, action: str) -> Refusal:
        if not action.startswith("stake "):
            return refuse("A stake must be chosen first")
        if state.scores[seat] < self.max_stake:
            return refuse("Stake at least 1, and no more than you have")
        return refuse("A stake is from 1 to {n}", n=self.max_stake)
