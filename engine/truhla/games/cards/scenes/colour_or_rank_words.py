"""What is said about Colour or Rank. The log names no card, place or call: it is a memory game."""

from collections.abc import Mapping

from truhla.core.events import Event
from truhla.games.cards.rules.colour_or_rank import (
    COLOURS,
    MOST_GUESSES,
    ColourOrRank,
    Guessed,
    LaidOut,
    Rows,
)
from truhla.games.cards.rules.events import Paid
from truhla.games.cards.scenes.deck.names import count_of_chips, rank_name, suit_name
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, Words
from truhla.text import Texts, one_of

_ = Texts(__name__)


def call_name(call: str, german: bool) -> str:
    """The name of a call. German suits are neither red nor black, so their pairs go by name."""
    if call not in COLOURS:
        return rank_name(call, german)
    if german:
        return one_of([suit_name(suit, german) for suit in COLOURS[call]])
    return _("red") if call == "red" else _("black")


class ColourOrRankWords(Words[ColourOrRank, Rows]):
    def house_rules(self) -> Mapping[str, Label]:
        return {"chips": Label(_("Chips each"), _("How many each player starts with."))}

    def tell(self, event: Event, at: Moment[Rows]) -> str | None:
        name = at.name(event.seat)
        match event:
            case LaidOut():
                return _("The cards are laid out")
            case Guessed(right=True):
                return _("{name} guesses right", name=name)
            case Guessed():
                return _("{name} guesses wrong", name=name)
            case Paid(chips=chips):
                return _("{name} pays {chips}", name=name, chips=count_of_chips(chips))
        return super().tell(event, at)

    def outcome(self, at: Moment[Rows]) -> str:
        if all(map(any, at.state.cards)):
            return _("The most chips after {n} guesses each", n=MOST_GUESSES)
        return _("One side’s cards are gone: whoever has the most chips wins")

    def standing(self, at: Moment[Rows], seat: int) -> str:
        return count_of_chips(at.state.chips[seat])

    def best(self, merit: int) -> str:
        return count_of_chips(merit)

    def advice(self, at: Moment[Rows]) -> tuple[str, str]:
        if not at.state.cards[0]:
            return _("Shuffling"), ""
        headline = _("{name} guesses", name=at.name(at.turn))
        left = MOST_GUESSES - at.state.guesses // 2
        if at.draft:
            return headline, _("Name its colour or its rank")
        if left <= 10:
            return headline, _("Guesses left: {n}", n=left)
        return headline, _("Tap one of your opponent’s cards") if at.legal else ""
