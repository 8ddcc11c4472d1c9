"""What is said in every trick-taking game."""

from abc import abstractmethod
from typing import TypeVar

from truhla.core.events import Event
from truhla.games.cards.rules.events import Played
from truhla.games.cards.rules.pack import suit_of
from truhla.games.cards.rules.tricks import TookTrick, TrickGame, Tricks
from truhla.games.cards.scenes.deck.names import card_name, suit_name
from truhla.games.common.rules.hands import Dealt
from truhla.scenes.moment import Moment
from truhla.scenes.props.prompt import whose_turn
from truhla.scenes.words import Words
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=TrickGame)


class TrickWords(Words[G, Tricks]):
    @abstractmethod
    def deal_result(self, at: Moment[Tricks]) -> tuple[str, str]:
        """The prompt once a deal is over."""

    @abstractmethod
    def on_lead(self, at: Moment[Tricks]) -> str:
        """The hint for a person who is to lead."""

    def on_following(self, at: Moment[Tricks]) -> str:
        return self.must_follow(at)

    def on_void(self, at: Moment[Tricks]) -> str:
        return _("You cannot follow suit, so play any card")

    def tell(self, event: Event, at: Moment[Tricks]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Dealt():
                return _.within("tricks", "The cards are dealt, and {name} leads", name=name)
            case Played(card=card):
                return f"{name}: {card_name(card, at.german_suits)}"
            case TookTrick():
                return _("{name} takes the trick", name=name)
        return super().tell(event, at)

    def advice(self, at: Moment[Tricks]) -> tuple[str, str]:
        """The prompt's headline and hint."""
        state = at.state
        if state.ended:
            return self.deal_result(at) if state.number else (_("Shuffling"), "")
        cards, hand = state.trick.cards, state.hands[at.turn]
        headline = whose_turn(at) if cards else _("{name} leads", name=at.name(at.turn))
        if len(hand) == 1:
            return headline, _("The last trick")
        if at.viewer != at.turn or at.players[at.turn].bot:
            return headline, (at.log and self.tell(at.log[-1], at)) or ""
        if not cards:
            return headline, self.on_lead(at)
        can_follow = any(suit_of(card) == suit_of(cards[0]) for card in hand)
        return headline, self.on_following(at) if can_follow else self.on_void(at)

    def must_follow(self, at: Moment[Tricks]) -> str:
        suit = suit_name(suit_of(at.state.trick.cards[0]), at.german_suits)
        return _("You must follow suit: {suit}", suit=suit)
