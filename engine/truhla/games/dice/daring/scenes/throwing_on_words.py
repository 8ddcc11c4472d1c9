"""What is said in the games of throwing on."""

from truhla.core.events import Event
from truhla.games.dice.common.rules.rounds import Scored
from truhla.games.dice.common.scenes.round_words import RoundWords
from truhla.games.dice.daring.rules.throwing_on import Busted, Nearest, State, Stopped, ThrowingOn
from truhla.scenes.moment import Moment
from truhla.text import Texts

_ = Texts(__name__)


class ThrowingOnWords(RoundWords[ThrowingOn]):
    def tell(self, event: Event, at: Moment[State]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Stopped(total=total) if isinstance(self.game, Nearest):
                return _("{name} stops on {n}", name=name, n=total)
            case Busted(total=total) if isinstance(self.game, Nearest):
                return _("{n} is too many! {name} is out of the round", name=name, n=total)
            case Busted(total=0):
                return _("A 3! {name} gets nothing", name=name)
            case Busted(total=total):
                return _("A 3! {name} loses {n}", name=name, n=total)
            case Scored(points=0):
                return None
        return super().tell(event, at)
