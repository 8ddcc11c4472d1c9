"""What is said in Black Peter. The log never names a card that is drawn."""

from collections.abc import Mapping

from truhla.core.events import Event
from truhla.games.common.rules.hands import Dealt
from truhla.games.picture_cards.rules.black_peter import (
    BlackPeter,
    Fans,
    GotSafe,
    Paired,
    Smudged,
    Took,
)
from truhla.games.picture_cards.scenes.names import count_of_cards, picture_name
from truhla.scenes.moment import Moment
from truhla.scenes.props.prompt import whose_turn
from truhla.scenes.words import Label, Words, as_usual
from truhla.text import Texts

_ = Texts(__name__)


class BlackPeterWords(Words[BlackPeter, Fans]):
    def presets(self) -> Mapping[str, Label]:
        return {"book": as_usual("")}

    def tell(self, event: Event, at: Moment[Fans]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Dealt():
                return _("The cards are dealt")
            case Took():
                return _("{name} draws a card", name=name)
            case Paired(animals=animals):
                return _.plural(
                    "{name} lays down a pair: {pictures}",
                    "{name} lays down {n} pairs: {pictures}",
                    len(animals),
                    name=name,
                    pictures=", ".join(map(picture_name, animals)),
                )
            case GotSafe():
                return _("{name} has no cards left, and is safe", name=name)
            case Smudged():
                return _("{name} is left with Peter, and gets a smudge on the nose", name=name)
        return super().tell(event, at)

    def advice(self, at: Moment[Fans]) -> tuple[str, str]:
        if not any(at.state.hands):
            return _("Shuffling"), ""
        giver = at.name(at.state.giver)
        if at.legal:
            return whose_turn(at), _("{name} holds out the cards. Tap one", name=giver)
        return whose_turn(at), _("{name} holds out the cards", name=giver)

    def outcome(self, at: Moment[Fans]) -> str:
        smudged = at.latest(Smudged)
        return (smudged and self.tell(smudged, at)) or ""

    def standing(self, at: Moment[Fans], seat: int) -> str:
        if seat == at.state.loser:
            return _("Black Peter")
        held = len(at.state.hands[seat])
        return _("safe") if any(at.state.hands) and not held else count_of_cards(held)
