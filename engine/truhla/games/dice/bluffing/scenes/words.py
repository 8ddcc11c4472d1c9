"""What is said about the bluffing games. No line tells what is under the cup until it is lifted."""

from collections.abc import Mapping

from truhla.core.events import Event
from truhla.core.options import Value
from truhla.games.dice.bluffing.rules.cup import (
    Believed,
    Bluffing,
    Claimed,
    Lifted,
    Shaken,
    State,
    ThrewAgain,
)
from truhla.games.dice.bluffing.rules.games import ChipTaken, Liar, Mia, Shown
from truhla.games.dice.common.scenes.mat_words import left_with_all, mats, mats_label, told_of_mats
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, Words
from truhla.text import Texts

_ = Texts(__name__)


class BluffingWords(Words[Bluffing, State]):
    def house_rules(self) -> Mapping[str, Label]:
        if isinstance(self.game, Liar):
            throws = Label(
                _("Throws in a turn"), _("Each throw of all three dice replaces the last.")
            )
            return {"mats": mats_label(), "throws": throws}
        forfeits: dict[Value, str] = {
            "agreed": _("Our own"),
            "handstand": _("A handstand"),
            "compliments": _("Compliments"),
            "song": _("A song"),
            "animal": _("An animal"),
            "tidying": _("Tidying up"),
        }
        return {"forfeit": Label(_("Forfeit"), _("What the loser must do."), forfeits)}

    def forfeit(self) -> str:
        """What the loser does, as the end of a sentence, if the app has been told."""
        if not isinstance(self.game, Mia):
            return ""
        return {
            "handstand": _("does a handstand"),
            "compliments": _("pays everyone a compliment"),
            "song": _("sings a song"),
            "animal": _("plays an animal until somebody guesses it"),
            "tidying": _("tidies the table"),
        }.get(self.game.forfeit, "")

    def tell(self, event: Event, at: Moment[State]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Shaken():
                return _("{name} throws under the cup", name=name)
            case ThrewAgain():
                return _("{name} wants another throw", name=name)
            case Claimed(claim=claim):
                return _("{name} claims {n}", name=name, n=claim)
            case Believed():
                return _("{name} believes it", name=name)
            case Lifted(faces=faces, lie=True):
                return _("{name} doubts, and finds only {n}", name=name, n=self.game.value(faces))
            case Lifted(faces=faces):
                return _("{name} doubts, but it really is {n}", name=name, n=self.game.value(faces))
            case Shown(rests=True):
                return _("{name} shows 21 and sits out", name=name)
            case Shown():
                return _("{name} shows 21, and everyone starts anew", name=name)
            case ChipTaken():
                return _("{name} takes a penalty chip", name=name)
        return told_of_mats(event, at) or super().tell(event, at)

    def outcome(self, at: Moment[State]) -> str:
        loser = at.name(at.state.seat)
        if isinstance(self.game, Liar):
            return left_with_all(loser)
        if forfeit := self.forfeit():
            return _(
                "{name} has five penalty chips, and now {forfeit}.", name=loser, forfeit=forfeit
            )
        return _("{name} has five penalty chips, and owes the forfeit.", name=loser)

    def standing(self, at: Moment[State], seat: int) -> str:
        count = at.state.scores[seat]
        if isinstance(self.game, Liar):
            return mats(count)
        return _.plural("{n} penalty chip", "{n} penalty chips", count)
