"""What is said about the bluffing games. No line tells what is under the cup until it is lifted."""

from collections.abc import Mapping

from truhla.core.events import Event
from truhla.games.dice.bluffing.rules.cup import Believed, Bluffing, Claimed, Lifted, Shaken, State
from truhla.games.dice.bluffing.rules.games import ChipTaken, Liar, Shown
from truhla.games.dice.common.scenes.mat_words import left_with_all, mats, mats_label, told_of_mats
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, Words
from truhla.text import Texts

_ = Texts(__name__)


class BluffingWords(Words[Bluffing, State]):
    def house_rules(self) -> Mapping[str, Label]:
        return {"mats": mats_label()} if isinstance(self.game, Liar) else {}

    def tell(self, event: Event, at: Moment[State]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Shaken():
                return _("{name} throws under the cup", name=name)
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
        return _("{name} has five penalty chips, and owes the forfeit.", name=loser)

    def standing(self, at: Moment[State], seat: int) -> str:
        count = at.state.scores[seat]
        if isinstance(self.game, Liar):
            return mats(count)
        return _.plural("{n} penalty chip", "{n} penalty chips", count)
