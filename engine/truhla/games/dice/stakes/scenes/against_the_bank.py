"""Bets that lie on the cloth until the banker throws."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from truhla.games.dice.common.rules.paying import POT, Paid
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard
from truhla.games.dice.stakes.rules.against_the_bank import AgainstTheBank, Bet, Decided, Raked
from truhla.games.dice.stakes.rules.betting import StakeSet
from truhla.games.dice.stakes.scenes.banking import BankingTable, bank_key
from truhla.scenes.art import art
from truhla.scenes.geometry import Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, SEATS
from truhla.scenes.props.chips import COUNTER, counter
from truhla.scenes.props.seats import badge
from truhla.scenes.shapes import Shape, circle

G = TypeVar("G", bound=AgainstTheBank)


class BetsTable(BankingTable[G]):
    @abstractmethod
    def spots(self, at: Now, field: int, bets: int) -> tuple[Sequence[Point], float]:
        """Where on the stage so many seats' bets on a field lie, and their scale."""

    def gains(self, at: Now) -> Mapping[int, int]:
        gains = Counter(super().gains(at))
        for bet in self._lost(at.latest(Decided)):
            gains[bet.seat] -= bet.chips
        return gains

    def settle(self, board: PayingBoard, drafted: Sequence[Bet] = ()) -> None:
        """Lay the bets out, and move the chips that are staked, raked in or paid."""
        at, decided = board.at, board.at.happened(Decided)
        lost = self._lost(decided)

        def owner(paid: Paid) -> int:
            return next(lost).seat if isinstance(paid, Raked) else max(paid.payer, paid.payee)

        owners = {id(it): owner(it) for it in at.events if isinstance(it, Paid)}
        laid = (at.before if at.over else at.state).turn.laid  # An early end sends the bets back.
        chips = self._lay(board, decided.bets if decided else (*laid, *drafted))
        for paid, leaves, arrives in board.pay(lambda it: chips[owners[id(it)], it.field].at):
            chip = chips.get((owners[id(paid)], paid.field))
            if chip and paid.payer == POT:
                chip.alpha = 0
                chip.starts(leaves, alpha=1).lands(1)
            elif chip and paid.payee == POT and at.players[paid.payer].bot:
                chip.starts(arrives, alpha=0).lands(1)
        board.emblem(bank_key(), at.state.seat)

    def _lost(self, decided: Decided | None) -> Iterator[Bet]:
        """In the order in which they are raked in."""
        if decided:
            yield from (it for it in decided.bets if not self.game.odds(it.field, decided.total))

    def _lay(self, board: PayingBoard, bets: Sequence[Bet]) -> dict[tuple[int, int], Sprite]:
        at, totals, chips = board.at, Counter[tuple[int, int]](), {}
        for bet in bets:
            totals[bet.seat, bet.field] += bet.chips
        for (seat, field), total in totals.items():
            chip = _bet(at.players[seat].look, total)
            backers = [backer for backer, backed in totals if backed == field]
            spots, scale = self.spots(at, field, len(backers))
            spot = spots[backers.index(seat)]
            chips[seat, field] = board.stage.put(f"bet-{seat}-{field}", chip, spot, scale)
            board.scene.describe(self.words(self.game).tell(StakeSet(seat, total, field), at) or "")
        return chips


def verdict(at: Now) -> Decided | None:
    """The verdict on the last throw, until somebody bets again."""
    return (
        None
        if (at.before if at.actor is None else at.state).turn.laid or at.draft
        else at.latest(Decided)
    )


@art(COUNTER + 6, COUNTER + 6)
def _bet(look: int, chips: int) -> Iterator[Shape]:
    """The seat's shape is on the corner that the next chip in a row leaves free."""
    corner = Point(-14, -14)
    yield counter(SEATS[look].colour, str(chips)).placed()
    yield circle(corner, 10.5, CARD, shadow=1)
    yield badge(look, corner, 9.3)
