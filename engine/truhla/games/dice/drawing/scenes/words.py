"""What is said in any race on paper."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, TypeVar

from truhla.core.events import Event
from truhla.games.dice.drawing.rules.race import Marked, Paid, Race, State
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, Words, count_of_chips
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=Race[Any])
At = Moment[State[Any]]


class RaceWords(Words[G, State[Any]]):
    @abstractmethod
    def need(self, at: At) -> str:
        """What the seat in turn hopes to throw."""

    @abstractmethod
    def marking(self, event: Marked, at: At) -> str: ...

    @abstractmethod
    def progress(self, sheet: Any) -> str:
        """What is on a sheet, in words."""

    def house_rules(self) -> Mapping[str, Label]:
        chips = Label(_("Chips each"), _("The losers pay the winner out of these."))
        return {"chips": chips} if "chips" in self.game.options else {}

    def tell(self, event: Event, at: At) -> str | None:
        match event:
            case Marked():
                return self.marking(event, at)
            case Paid(seat, _winner, chips):
                name = at.name(seat)
                return _.plural("{name} pays {n} chip", "{name} pays {n} chips", chips, name=name)
        return super().tell(event, at)

    def standing(self, at: At, seat: int) -> str:
        sheet = at.state.sheets[seat]
        if not at.state.chips:
            return self.progress(sheet)
        chips = count_of_chips(at.state.chips[seat])
        return f"{self.game.progress(sheet)}/{self.game.goal}, {chips}"


def writes(name: str, face: int) -> str:
    return _("{name} writes the {n}", name=name, n=face)


def crosses_out(name: str, face: int) -> str:
    return _("{name} crosses out the {n}", name=name, n=face)


def crossed_of_six(count: int) -> str:
    return _("{n} of 6 crossed out", n=count)
