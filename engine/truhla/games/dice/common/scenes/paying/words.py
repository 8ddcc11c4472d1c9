"""What is said wherever chips or matches change hands."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from truhla.core.events import Event
from truhla.games.dice.common.rules.paying import POT, Named, Paid, Paying, Staked, WentOut
from truhla.games.dice.common.scenes.paying.board import Now
from truhla.games.dice.common.scenes.round_words import RoundWords, which_round
from truhla.scenes.props.prompt import whose_turn
from truhla.scenes.words import Label, count_of_chips, left_in_the_pot
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=Paying[Any, Any])

_LONGEST_NEWS = 72
"""In letters, which is about what two lines hold."""


class PayingWords(RoundWords[G]):
    @abstractmethod
    def hint(self, at: Now) -> str:
        """What the seat in turn is to do, or needs."""

    @abstractmethod
    def summary(self) -> str:
        """Explains the throw in the diagram."""

    def headline(self, at: Now) -> str:
        return whose_turn(at)

    def progress(self, at: Now) -> str:
        return which_round(at.state.round, int(self.game.options["rounds"]))

    def news(self, at: Now, last_throw: Sequence[Event]) -> str:
        """What came of the last throw, cut to its first sentence if it is long."""
        outcomes = (it for it in last_throw if not isinstance(it, Staked))
        lines = [line for event in outcomes if (line := self.tell(event, at))]
        lines = lines[1:] or lines
        whole = _sentences(lines)
        return whole if len(whole) <= _LONGEST_NEWS else _sentences(lines[:1])

    def house_rules(self) -> Mapping[str, Label]:
        labels = {
            "chips": Label(_("Chips each"), _("What each player starts with")),
            "stake": Label(_("Stake"), _("What each player puts in the pot")),
            "max_stake": Label(_("Highest stake"), _("The most chips that one bet may risk")),
        }
        offered = {name: label for name, label in labels.items() if name in self.game.options}
        return {**super().house_rules(), **offered}

    def tell(self, event: Event, at: Now) -> str | None:
        match event:
            case Staked(payer=payer, payee=payee, chips=chips) if payer == POT:
                return _("{name} takes back a stake of {n}", name=at.name(payee), n=chips)
            case Staked(payer=payer, chips=chips):
                return _("{name} stakes {n}", name=at.name(payer), n=chips)
            case Paid(payer=payer, payee=payee, chips=chips):
                if payer == POT:
                    return self.takes(at.name(payee), chips)
                if payee == POT:
                    return self.pays(at.name(payer), chips)
                takes = self.takes(at.name(payee), chips)
                return _("{payer} pays, and {takes}", payer=at.name(payer), takes=takes)
            case Named(seat, number):
                return _("{name} names {n}", name=at.name(seat), n=number)
            case WentOut(seat):
                return _("{name} is out", name=at.name(seat))
        return super().tell(event, at)

    def takes(self, name: str, count: int) -> str:
        return _.plural("{name} takes {n} chip", "{name} takes {n} chips", count, name=name)

    def pays(self, name: str, count: int) -> str:
        return _.plural("{name} pays {n} chip", "{name} pays {n} chips", count, name=name)

    def outcome(self, at: Now) -> str:
        if sum(map(bool, self.game.scores(at.state))) == 1:
            return _("Nobody else has any chips left.")
        return _("The most chips.")

    def standing(self, at: Now, seat: int) -> str:
        return count_of_chips(self.game.scores(at.state)[seat])

    def remainder(self, at: Now) -> str:
        """Where seats start with nothing, the middle is a supply and was never theirs."""
        pot = at.state.shared.pot
        return self.left_over(pot) if pot and self.game.first_score() else ""

    def left_over(self, count: int) -> str:
        return left_in_the_pot(count)


class MatchWords(PayingWords[G]):
    def takes(self, name: str, count: int) -> str:
        return _.plural("{name} takes {n} match", "{name} takes {n} matches", count, name=name)

    def pays(self, name: str, count: int) -> str:
        return _.plural(
            "{name} puts down {n} match", "{name} puts down {n} matches", count, name=name
        )

    def standing(self, at: Now, seat: int) -> str:
        return _.plural("{n} match", "{n} matches", at.state.scores[seat])

    def left_over(self, count: int) -> str:
        return _.plural("{n} match stays in the middle.", "{n} matches stay in the middle.", count)


def _sentences(lines: Sequence[str]) -> str:
    return " ".join(line if line.endswith(("!", ".")) else f"{line}." for line in lines)
