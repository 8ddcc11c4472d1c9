"""What is said in Quartets."""

from collections.abc import Mapping

from truhla.core.events import Event
from truhla.games.common.rules.hands import Dealt, Drew
from truhla.games.picture_cards.rules.quartet_clues import Asked, LaidDown
from truhla.games.picture_cards.rules.quartets import MOST_QUESTIONS, Hands, Quartets, WentOut
from truhla.games.picture_cards.scenes.names import set_name
from truhla.games.picture_cards.scenes.quartet_cards import card_name
from truhla.scenes.moment import Moment
from truhla.scenes.props.prompt import whose_turn
from truhla.scenes.words import Label, Words, as_usual
from truhla.text import Texts

_ = Texts(__name__)


class QuartetsWords(Words[Quartets, Hands]):
    def presets(self) -> Mapping[str, Label]:
        return {"book": as_usual("")}

    def tell(self, event: Event, at: Moment[Hands]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Dealt():
                return _("The cards are dealt")
            case Asked(other=seat, card=card, given=given):
                other, wanted = at.name(seat), card_name(card)
                answer = (
                    _("{name} has it", name=other) if given else _("{name} has not", name=other)
                )
                return _("{name} asks: {card}? {answer}", name=name, card=wanted, answer=answer)
            case Drew():
                return _("{name} draws a card", name=name)
            case LaidDown(quartet=quartet):
                return _("{name} has a full set: {set}", name=name, set=set_name(quartet))
            case WentOut():
                return _("{name} has no cards left", name=name)
        return super().tell(event, at)

    def advice(self, at: Moment[Hands], quartet: str, wanted: str) -> tuple[str, str]:
        if not at.state.dealt:
            return _("Shuffling"), ""
        if not at.legal:
            asked = at.latest(Asked)
            return whose_turn(at), (asked and self.tell(asked, at)) or ""
        if wanted:
            card = card_name(wanted).capitalize()
            return whose_turn(at), _("{card}: who may have it? Tap a player", card=card)
        if quartet:
            return whose_turn(at), _("Tap the card that you want to ask for")
        return whose_turn(at), _("Tap one of your sets")

    def outcome(self, at: Moment[Hands]) -> str:
        if any(at.state.hands):
            return _("The most sets after {n} questions", n=MOST_QUESTIONS)
        return _("The most sets")

    def standing(self, at: Moment[Hands], seat: int) -> str:
        return _.plural("{n} set", "{n} sets", len(at.state.sets[seat]))
