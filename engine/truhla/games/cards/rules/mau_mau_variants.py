"""The three ways to play Mau-Mau: by the book, as in Germany, and Prší."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from truhla.core.events import Tell
from truhla.core.refusal import Refusal, Refusals
from truhla.games.cards.rules.events import pay
from truhla.games.cards.rules.pack import VALUES, Card, Cards, rank_of, suit_of
from truhla.games.cards.rules.shedding import Deal, Phase, Returned, Stopped, WentOut

refuse = Refusals(__name__)

RED_SEVEN = "7h"
GREEN_KING = "Ks"


@dataclass(frozen=True)
class Book:
    players: int
    rounds: int

    hand_size: ClassVar[int] = 5
    wild: ClassVar[str] = "J"
    """The rank that names a suit."""
    plays_drawn_card: ClassVar[bool] = True
    for_chips: ClassVar[bool] = True

    def matching(self, deal: Deal, hand: Cards) -> list[Card]:
        suit, rank = deal.suit, None if deal.named else rank_of(deal.top)
        return [card for card in hand if suit_of(card) == suit or rank_of(card) == rank]

    def playable(self, deal: Deal, hand: Cards) -> list[Card]:
        return self.matching(deal, hand) or [card for card in hand if rank_of(card) == self.wild]

    def may_draw(self, deal: Deal, hand: Cards) -> bool:
        return all(rank_of(card) == self.wild for card in self.matching(deal, hand))

    def why_not_wild(self) -> Refusal:
        return refuse("You may change the suit only when none of your cards matches")

    def turned_up(self, deal: Deal) -> Deal:
        """What the first card of the pile does."""
        return deal

    def played(self, deal: Deal) -> Deal:
        """What the card that is now on top does."""
        return deal

    def emptied(self, deal: Deal, tell: Tell) -> Deal:
        """The seat whose turn it is has played its last card."""
        return self.won(deal, deal.turn, tell)

    def pass_turn(self, deal: Deal, tell: Tell) -> Deal:
        return deal._replace(turn=(deal.turn + 1) % self.players, phase=Phase.PLAY, drawn="")

    def value(self, hand: Cards) -> int:
        return sum(VALUES[rank] for rank in map(rank_of, hand) if rank != "J")

    def won(self, deal: Deal, winner: int, tell: Tell) -> Deal:
        tell(WentOut(winner, 1))
        chips = deal.chips
        for step in range(1, self.players):
            seat = (winner + step) % self.players
            chips = pay(chips, seat, winner, self.value(deal.hands[seat]), tell)
        return self.close(deal._replace(chips=chips, out=(winner,)))

    def close(self, deal: Deal) -> Deal:
        deal = deal._replace(penalty=0, stop=False, drawn="")
        if deal.number >= self.rounds:
            return deal._replace(phase=Phase.OVER)
        return deal._replace(phase=Phase.DEAL, turn=deal.number % self.players)

    def scores(self, deal: Deal) -> tuple[int, ...]:
        return deal.chips

    def standings(self, deal: Deal) -> Sequence[float]:
        return deal.chips


class German(Book):
    """Sevens make the next seat draw, eights skip it, and a jack goes on anything but a jack."""

    stopper: ClassVar[str] = "8"

    def playable(self, deal: Deal, hand: Cards) -> list[Card]:
        if deal.penalty:
            return [card for card in hand if rank_of(card) == "7"]
        plain = [card for card in self.matching(deal, hand) if rank_of(card) != self.wild]
        return plain + [
            card for card in hand if rank_of(card) == self.wild and self.takes_wild(deal)
        ]

    def takes_wild(self, deal: Deal) -> bool:
        # A jack that was turned up has named no suit, and is an ordinary card.
        return not deal.named

    def may_draw(self, deal: Deal, hand: Cards) -> bool:
        return True

    def why_not_wild(self) -> Refusal:
        return refuse("The suit has just been changed, so you must follow it")

    def played(self, deal: Deal) -> Deal:
        rank = rank_of(deal.top)
        if rank == "7":
            return deal._replace(penalty=deal.penalty + 2)
        return deal._replace(stop=True) if rank == self.stopper else deal

    def pass_turn(self, deal: Deal, tell: Tell) -> Deal:
        deal = super().pass_turn(deal, tell)
        if deal.stop:
            tell(Stopped(deal.turn))
            return super().pass_turn(deal._replace(stop=False), tell)
        return deal


@dataclass(frozen=True)
class Prsi(German):
    """One deal and no chips. An ace stops the next seat, and the svršek names the suit."""

    play_on: bool
    first_card_acts: bool
    red_seven_returns: bool
    green_king: bool

    hand_size = 4
    wild = "Q"
    stopper = "A"
    plays_drawn_card = False
    for_chips = False

    def playable(self, deal: Deal, hand: Cards) -> list[Card]:
        if deal.stop:
            return [card for card in hand if rank_of(card) == self.stopper]
        if deal.penalty and deal.top == GREEN_KING:
            return []
        return super().playable(deal, hand)

    def takes_wild(self, deal: Deal) -> bool:
        return True

    def turned_up(self, deal: Deal) -> Deal:
        return self.played(deal) if self.first_card_acts else deal

    def played(self, deal: Deal) -> Deal:
        if self.green_king and deal.top == GREEN_KING:
            return deal._replace(penalty=5)
        return super().played(deal)

    def emptied(self, deal: Deal, tell: Tell) -> Deal:
        # While it can be brought back, a seat is out only when its turn comes round again.
        return deal if self.red_seven_returns else self._place(deal, deal.turn, tell)

    def pass_turn(self, deal: Deal, tell: Tell) -> Deal:
        seat = deal.turn
        while deal.phase is not Phase.OVER:
            seat = (seat + 1) % self.players
            if seat in deal.out:
                continue
            if not deal.hands[seat]:
                if not (deal.penalty and deal.top == RED_SEVEN):
                    deal = self._place(deal, seat, tell)
                    continue
                tell(Returned(seat))
            return deal._replace(turn=seat, phase=Phase.PLAY)
        return deal

    def value(self, hand: Cards) -> int:
        return sum(VALUES[rank_of(card)] for card in hand)

    def won(self, deal: Deal, winner: int, tell: Tell) -> Deal:
        return self.close(self._place(deal, winner, tell))

    def scores(self, deal: Deal) -> tuple[int, ...]:
        """One for the winner or, when playing for places, one for each seat left behind."""
        best = self.players - 1 if self.play_on else 1
        points = {seat: best - place for place, seat in enumerate(deal.out)}
        return tuple(points.get(seat, 0) for seat in range(self.players))

    def standings(self, deal: Deal) -> Sequence[float]:
        return [
            score or -len(hand) for score, hand in zip(self.scores(deal), deal.hands, strict=True)
        ]

    def _place(self, deal: Deal, seat: int, tell: Tell) -> Deal:
        deal = deal._replace(out=(*deal.out, seat))
        tell(WentOut(seat, len(deal.out)))
        return deal if self.play_on and len(deal.out) < self.players - 1 else self.close(deal)
