"""Mau-Mau: follow the suit or the rank, and be the first with no cards.

Actions: `shuffle 7h Ks …` (top card first), `play Jh`, `suit d`, `draw` (a whole penalty too),
and `pass`: to keep a drawn card, to stand out an ace, or when nothing else is possible.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random

from truhla.core.chance import Shuffle
from truhla.core.events import Event, Passed, Tell, ignore
from truhla.core.game import CHANCE, Game, View
from truhla.core.options import Number, Switch, Values
from truhla.core.refusal import Refusal, Refusals
from truhla.games.cards.rules.events import Lacked, Played, Refilled, TurnedUp
from truhla.games.cards.rules.mau_mau_variants import Book, German, Prsi
from truhla.games.cards.rules.memory import Memory
from truhla.games.cards.rules.pack import PACK, SUITS, Card, Cards, deal_out, in_order, rank_of
from truhla.games.cards.rules.shedding import Blocked, Deal, Emptied, Kept, Named, Phase, Stopped
from truhla.games.common.rules.hands import HIDDEN, Dealt, Drew, as_seen_by, face_down, own_only

refuse = Refusals(__name__)

MOST_REFILLS = 1000
"""A limit, as seats could hand the same few cards round for ever. No real deal comes near it."""

_NAMINGS = tuple(f"suit {suit}" for suit in SUITS)


class MauMau(Game[Deal]):
    seats = range(2, 6)
    presets = {"book": {}, "german": {}, "prsi": {}}
    has_secrets = True

    chips = Number(60, 1, 1000, offered=(30, 60, 100, 200))
    rounds = Number(3, 1, 100, offered=(1, 2, 3, 4, 5, 6, 8, 10))
    play_on = Switch()
    first_card_acts = Switch()
    red_seven_returns = Switch()
    green_king = Switch()

    @classmethod
    def seats_for(cls, preset: str, options: Values) -> range:
        """Hands of four leave a stock even for six."""
        return range(2, 7) if preset == "prsi" else cls.seats

    @cached_property
    def variant(self) -> Book:
        if self.preset == "prsi":
            return Prsi(
                self.players,
                rounds=1,
                play_on=self.play_on,
                first_card_acts=self.first_card_acts,
                red_seven_returns=self.red_seven_returns,
                green_king=self.green_king,
            )
        return (German if self.preset == "german" else Book)(self.players, self.rounds)

    def start(self) -> Deal:
        chips = self.chips if self.variant.for_chips else 0
        return Deal(((),) * self.players, PACK, (chips,) * self.players)

    def actor(self, state: Deal) -> int | None:
        if state.phase is Phase.OVER:
            return None
        return CHANCE if state.phase is Phase.DEAL or state.phase is Phase.REFILL else state.turn

    def turn(self, state: Deal) -> int:
        return state.turn

    def chance(self, state: Deal) -> Shuffle:
        return Shuffle(PACK if state.phase is Phase.DEAL else state.pile[:-1])

    def legal(self, state: Deal) -> Sequence[str]:
        if state.phase is Phase.NAME:
            return _NAMINGS
        hand = state.hands[state.turn]
        cards = self.variant.playable(state, hand)
        if state.phase is Phase.DRAWN:
            return [f"play {state.drawn}", "pass"] if state.drawn in cards else ["pass"]
        plays = [f"play {card}" for card in cards]
        if state.stop:
            return [*plays, "pass"]
        if _can_draw(state) and self.variant.may_draw(state, hand):
            return [*plays, "draw"]
        return plays or ["pass"]

    def play(self, state: Deal, action: str, tell: Tell) -> Deal:
        verb, _space, rest = action.partition(" ")
        if verb == "play":
            return self._put_down(state, rest, tell)
        if verb == "draw":
            _lacks(state, lambda card: not self.variant.may_draw(state, (card,)), tell)
            return self._draw(state, tell)
        if verb == "suit":
            tell(Named(state.turn, rest))
            return self.variant.pass_turn(state._replace(named=rest), tell)
        if verb == "pass":
            return self._pass(state, tell)
        cards = tuple(rest.split(" "))
        if state.phase is Phase.DEAL:
            return self._deal(state, cards, tell)
        tell(Refilled(state.turn, in_order(cards)))
        refilled = state._replace(stock=cards, pile=state.pile[-1:], refills=state.refills + 1)
        return self._draw(refilled, tell)

    def refusal(self, state: Deal, action: str) -> Refusal | None:
        verb, _space, card = action.partition(" ")
        if state.phase is Phase.NAME:
            return refuse("Choose the suit first")
        if action in _NAMINGS:
            return refuse("Only a card that changes the suit lets you choose one")
        if verb == "play" and card in PACK:
            return self._why_not_play(state, card)
        if action == "draw":
            return _why_not_draw(state)
        if action == "pass":
            return refuse("You cannot pass: play a card or draw")
        return None

    def scores(self, state: Deal) -> tuple[int, ...]:
        return self.variant.scores(state)

    def standings(self, state: Deal) -> Sequence[float]:
        return self.variant.standings(state)

    def winners(self, state: Deal) -> tuple[int, ...]:
        return super().winners(state) if self.variant.for_chips else state.out[:1]

    def inventory(self, state: Deal) -> tuple[Cards, int]:
        return in_order(sum(state.hands, state.stock + state.pile)), sum(state.chips)

    def view(self, state: Deal, seat: int | None) -> Deal:
        return state._replace(
            hands=state.hands if state.ended else own_only(state.hands, seat),
            stock=face_down(state.stock),
            drawn=HIDDEN if state.drawn and seat != state.turn else state.drawn,
        )

    def witness(self, event: Event, seat: int | None) -> Event:
        return as_seen_by(event, seat)

    def imagine(self, view: View[Deal], random: Random) -> Deal:
        seen = view.state
        hands, stock = Memory(view.events).guess(seen.hands, len(seen.stock), seen.pile, random)
        drawn = hands[seen.turn][-1] if seen.drawn == HIDDEN else seen.drawn
        return seen._replace(hands=tuple(map(in_order, hands)), stock=stock, drawn=drawn)

    def reveals(self, state: Deal, action: str) -> bool:
        if action == "draw":
            return True
        return action in self.legal(state) and self.play(state, action, ignore).ended

    def _deal(self, last: Deal, cards: Cards, tell: Tell) -> Deal:
        hands, rest = deal_out(cards, self.players, self.variant.hand_size, last.turn)
        tell(Dealt(last.turn, hands))
        tell(TurnedUp(last.turn, rest[0]))
        deal = Deal(hands, rest[1:], last.chips, rest[:1], last.turn, Phase.PLAY, last.number + 1)
        return self.variant.turned_up(deal)

    def _put_down(self, deal: Deal, card: Card, tell: Tell) -> Deal:
        variant, seat = self.variant, deal.turn
        _lacks(deal, lambda other: card not in variant.playable(deal, (card, other)), tell)
        tell(Played(seat, card, just_drawn=deal.phase is Phase.DRAWN))
        hand = tuple(held for held in deal.hands[seat] if held != card)
        after = deal._replace(
            hands=deal.holding(hand), pile=(*deal.pile, card), named="", drawn="", passes=0
        )
        after = variant.played(after)
        if not hand:
            tell(Emptied(seat))
            after = variant.emptied(after, tell)
            if after.ended:
                return after
        if rank_of(card) == variant.wild:
            return after._replace(phase=Phase.NAME)
        return variant.pass_turn(after, tell)

    def _draw(self, deal: Deal, tell: Tell) -> Deal:
        """Take what is due, pausing for a shuffle if the stock runs out."""
        due = deal.penalty or 1
        cards = deal.stock[:due]
        if cards:
            tell(Drew(deal.turn, in_order(cards)))
        hands = deal.holding(in_order(deal.hands[deal.turn] + cards))
        after = deal._replace(hands=hands, stock=deal.stock[due:], penalty=0, passes=0)
        if len(cards) < due and _can_draw(after):
            return after._replace(phase=Phase.REFILL, penalty=max(0, deal.penalty - len(cards)))
        if self.variant.plays_drawn_card and not deal.penalty:
            return after._replace(phase=Phase.DRAWN, drawn=cards[0])
        return self.variant.pass_turn(after, tell)

    def _pass(self, deal: Deal, tell: Tell) -> Deal:
        variant, seat = self.variant, deal.turn
        if deal.phase is Phase.DRAWN or deal.stop:
            tell(Stopped(seat) if deal.stop else Kept(seat))
            return variant.pass_turn(deal._replace(stop=False), tell)
        _lacks(deal, lambda card: bool(variant.playable(deal, (card,))), tell)
        tell(Passed(seat))
        # A seat that faced a penalty has not yet had its chance to follow suit.
        after = deal._replace(penalty=0, passes=0 if deal.penalty else deal.passes + 1)
        if after.passes < self.players - len(deal.out):
            return variant.pass_turn(after, tell)
        tell(Blocked(seat))
        values = {s: variant.value(hand) for s, hand in enumerate(deal.hands) if s not in deal.out}
        lowest = [s for s, value in values.items() if value == min(values.values())]
        return variant.won(after, lowest[0], tell) if len(lowest) == 1 else variant.close(after)

    def _why_not_play(self, deal: Deal, card: Card) -> Refusal:
        if card not in deal.hands[deal.turn]:
            return refuse("You do not hold that card")
        if deal.phase is Phase.DRAWN and card != deal.drawn:
            return refuse("After drawing, you may play only the card that you drew")
        if deal.stop:
            return refuse("Only an ace answers an ace; otherwise you miss this turn")
        if deal.penalty and rank_of(deal.top) == "7":
            return refuse("Only a seven answers a seven; otherwise you draw {n}", n=deal.penalty)
        if deal.penalty:
            return refuse("Nothing answers the king of leaves: you draw {n}", n=deal.penalty)
        if rank_of(card) == self.variant.wild:
            return self.variant.why_not_wild()
        if deal.named:
            return refuse("Only the suit that was named may be played")
        return refuse("The card must have the suit or the rank of the one on the pile")


def _can_draw(deal: Deal) -> bool:
    return bool(deal.stock) or (len(deal.pile) > 1 and deal.refills < MOST_REFILLS)


def _why_not_draw(deal: Deal) -> Refusal:
    if deal.phase is Phase.DRAWN:
        return refuse("You may draw only one card")
    if deal.stop:
        return refuse("An ace stops you, so you do not draw")
    if not _can_draw(deal):
        return refuse("There is nothing left to draw")
    return refuse("You hold a card that matches, so you must play")


def _lacks(deal: Deal, forbids: Callable[[Card], bool], tell: Tell) -> None:
    """Tell which cards would have forbidden the seat's action. Searches skip the work."""
    if tell is not ignore and (cards := tuple(filter(forbids, PACK))):
        tell(Lacked(deal.turn, cards))
