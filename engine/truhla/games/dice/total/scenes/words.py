"""What is said in the games with one running total."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TypeVar

from truhla.core.events import Event
from truhla.games.dice.common.rules.rounds import RoundWon
from truhla.games.dice.common.scenes.round_words import round_won, rounds_label, rounds_won
from truhla.games.dice.total.rules.running import Counted, RunningTotal, State
from truhla.games.dice.total.rules.sixty_six import LAST_WITH_THREE_DICE, Burnt, Damned66, SixtySix
from truhla.games.dice.total.rules.splash import Named, Splash, Splashed
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, Words
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=RunningTotal)
At = Moment[State]


def sum_of(counted: Counted) -> str:
    sign = " + " if counted.now > counted.was else " − "
    return f"{sign.join(map(str, (counted.was, *counted.faces)))} = {counted.now}"


class TotalWords(Words[G, State]):
    @abstractmethod
    def need(self, at: At) -> str:
        """What the seat in turn hopes for, or fears."""

    def tell(self, event: Event, at: At) -> str | None:
        name = at.name(event.seat)
        match event:
            case Counted():
                return sum_of(event)
            case RoundWon():
                return round_won([name])
            case Burnt():
                return _("Bang! {name} loses a match", name=name)
            case Named(number=number):
                return _("{name} names {n}", name=name, n=number)
            case Splashed():
                return _("Splash! {name} is in the water", name=name)
        return super().tell(event, at)


class Damned66Words(TotalWords[Damned66]):
    def house_rules(self) -> Mapping[str, Label]:
        return {"rounds": rounds_label()}

    def need(self, at: At) -> str:
        total, gap = at.state.total, abs(at.state.line - at.state.total)
        if not total:
            return _("Counting starts from 0. Exactly 66 wins the round")
        if total > at.state.line:
            if gap > 6:
                return _("{n} too many, so the throw is taken off", n=gap)
            return _("The throw is taken off: a {n} wins the round", n=gap)
        if total > LAST_WITH_THREE_DICE:
            return _("One die now: a {n} wins the round", n=gap)
        return _("Exactly {n} wins the round", n=gap) if gap <= 18 else _("{n} to go", n=gap)

    def outcome(self, at: At) -> str:
        return _("Exactly 66 in the most rounds.")

    def standing(self, at: At, seat: int) -> str:
        return rounds_won(at.state.scores[seat])


class SixtySixWords(TotalWords[SixtySix]):
    def need(self, at: At) -> str:
        gap = at.state.line - at.state.total
        if not at.state.total:
            return _("Counting starts from 0. Whoever reaches 66 loses a match")
        if gap <= 3:
            return _("No escape: any throw costs a match")
        return _("{n} or more costs a match", n=gap) if gap <= 18 else _still_safe(gap)

    def outcome(self, at: At) -> str:
        return _("The most matches left when someone ran out.")

    def standing(self, at: At, seat: int) -> str:
        return _.plural("{n} match", "{n} matches", at.state.scores[seat])


class SplashWords(TotalWords[Splash]):
    def need(self, at: At) -> str:
        gap = at.state.line - at.state.total
        if gap <= 0:
            return _("Whoever reaches it falls into the water")
        if gap == 1:
            return _("No escape: any throw means a splash")
        return _("{n} or more means a splash", n=gap) if gap <= 6 else _still_safe(gap)

    def outcome(self, at: At) -> str:
        return _("The last one to stay dry.")

    def standing(self, at: At, seat: int) -> str:
        if seat not in at.state.out:
            return _("dry")
        return _("splash no. {n}", n=at.state.out.index(seat) + 1)


def _still_safe(gap: int) -> str:
    return _("Safe for now: {n} to go", n=gap)
