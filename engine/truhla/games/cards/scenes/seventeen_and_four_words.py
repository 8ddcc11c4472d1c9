"""What is said about Seventeen and Four."""

from collections.abc import Mapping

from truhla.core.events import Event
from truhla.games.cards.rules.events import Paid, TurnedUp
from truhla.games.cards.rules.pack import Cards, value_of
from truhla.games.cards.rules.seventeen_and_four import (
    BEST,
    Decided,
    Duel,
    Phase,
    Served,
    SeventeenAndFour,
    Staked,
    Stood,
    TookBank,
    total,
    two_aces,
)
from truhla.games.cards.scenes.deck.names import card_name, count_of_cards, count_of_chips
from truhla.games.common.rules.hands import Drew
from truhla.scenes.moment import Moment
from truhla.scenes.props.prompt import whose_turn
from truhla.scenes.words import Label, Words
from truhla.text import Texts

_ = Texts(__name__)


def addition(hand: Cards) -> str:
    """Such as "10 + 4 + 3 = 17"."""
    if two_aces(hand):
        return _("Two aces")
    parts = " + ".join(str(value_of(card)) for card in hand)
    return f"{parts} = {total(hand)}" if len(hand) > 1 else parts


def verdict(duel: Decided) -> str:
    own, bank = total(duel.hand), total(duel.bank_hand)
    if two_aces(duel.hand):
        return _("Two aces win at once")
    if own == BEST:
        return _("21 wins at once")
    if own > BEST:
        return _("{n} is too much", n=own)
    if bank > BEST:
        return _("The bank has {n}, which is too much", n=bank)
    if own == bank:
        return _("{n} each, and a tie goes to the bank", n=own)
    return _("{high} beats {low}", high=max(own, bank), low=min(own, bank))


class SeventeenAndFourWords(Words[SeventeenAndFour, Duel]):
    def house_rules(self) -> Mapping[str, Label]:
        return {
            "laps": Label(_("Turns with the bank"), _("How often each player holds the bank.")),
            "chips": Label(_("Chips each"), _("How many each player starts with.")),
            "max_stake": Label(_("Highest stake")),
        }

    def tell(self, event: Event, at: Moment[Duel]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Staked(chips=chips):
                return _("{name} stakes {chips}", name=name, chips=count_of_chips(chips))
            case Served():
                return _("{name} and the bank get their first cards", name=name)
            case Drew():
                return _("{name} takes a card", name=name)
            case TurnedUp(card=card):
                return _("The bank: {card}", card=card_name(card, at.german_suits))
            case Stood():
                return _("{name} stands", name=name)
            case Decided():
                return verdict(event)
            case Paid(chips=chips):
                return _("{name} pays {chips}", name=name, chips=count_of_chips(chips))
            case TookBank():
                return _("{name} takes the bank", name=name)
        return super().tell(event, at)

    def outcome(self, at: Moment[Duel]) -> str:
        if sum(map(bool, at.state.chips)) == 1:
            return _("Nobody else has any chips")
        return _("The bank has gone round: whoever has the most chips wins")

    def standing(self, at: Moment[Duel], seat: int) -> str:
        return count_of_chips(at.state.chips[seat])

    def best(self, merit: int) -> str:
        return count_of_chips(merit)

    def advice(self, at: Moment[Duel]) -> tuple[str, str]:
        duel, name = at.state, at.name(at.turn)
        if duel.phase is Phase.STAKE:
            bank = _("{name} holds the bank", name=at.name(duel.banker))
            hint = ". ".join((bank, _("Tap your stake"))) if at.legal else bank
            return _("{name} to stake", name=name), hint
        if duel.phase is Phase.SHUFFLE:
            return _("Shuffling"), ""
        if duel.phase is Phase.BANK:
            cards = count_of_cards(len(duel.hand))
            news = _("{name} stands with {cards}", name=at.name(duel.seat), cards=cards)
            hint = ". ".join((news, _("Draw or stand? A tie is yours"))) if at.legal else news
            return _("{name} plays for the bank", name=name), hint
        if at.legal:
            return whose_turn(at), _("Another card? Get near 21, but not over")
        return whose_turn(at), (at.log and self.tell(at.log[-1], at)) or ""
