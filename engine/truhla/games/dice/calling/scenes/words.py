"""What is said about the games of guessing and calling."""

from collections.abc import Mapping
from typing import Any

from truhla.core.events import Event
from truhla.core.options import Value
from truhla.games.dice.calling.rules.buzzers import Called
from truhla.games.dice.calling.rules.dice_tower import DiceTower, Stacked
from truhla.games.dice.calling.rules.guesses import (
    Guessed,
    MagicNumber,
    Named,
    OddOrEven,
    ParityCalled,
    Slowest,
    SlowHenry,
)
from truhla.games.dice.calling.rules.killroy import Built, Killroy, NoPrize
from truhla.games.dice.calling.rules.magic_cap import Covered, MagicCap, Uncovered
from truhla.games.dice.common.scenes.round_words import RoundWords, rounds_label, rounds_won
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, count_of_chips
from truhla.text import Texts, all_of

_ = Texts(__name__)


def parity_name(parity: str) -> str:
    return _("Odd") if parity == "odd" else _("Even")


def side_name(call: str) -> str:
    return _("Lower") if call == "lower" else _("Higher")


class CallingWords(RoundWords[Any]):
    def house_rules(self) -> Mapping[str, Label]:
        heights: dict[Value, str] = {3: _("3 dice"), "random": _("2 to 5 dice")}
        labels = {
            "rounds": rounds_label(),
            "chips": Label(_("Chips"), _("Fewer make a shorter game")),
            "target": Label(_("Target"), _("The score that wins")),
            "seconds": Label(_("Seconds to call"), _("How long the buzzers stay open")),
            "build_seconds": Label(_("Seconds to build"), _("How long you have to show your sum")),
            "height": Label(_("Height of the tower"), values=heights),
        }
        return {name: label for name, label in labels.items() if name in self.game.options}

    def tell(self, event: Event, at: Moment[Any]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Named(face=face):
                return _("{name} names the {n}", name=name, n=face)
            case Guessed():
                return _("Right! {name} puts a chip in the middle", name=name)
            case Slowest(seats=seats):
                return _("Slow Henry: {names}", names=all_of([at.name(it) for it in seats]))
            case ParityCalled(parity=parity):
                return _("{name} calls: {call}", name=name, call=parity_name(parity).lower())
            case Covered():
                return _("{name} hides a throw under the cap", name=name)
            case Uncovered():
                return _uncovered(event, name)
            case Called(number=number):
                return _("{name} calls {n}", name=name, n=number)
            case Stacked(face=face):
                return _("A die goes on the tower, with the {n} on top", n=face)
            case Built():
                return _built(event, name)
            case NoPrize(in_a_row=count):
                return _("No prize this time ({n} of 5 in a row)", n=count)
        return super().tell(event, at)

    def outcome(self, at: Moment[Any]) -> str:
        match self.game:
            case MagicNumber():
                return _("The first with no chips.")
            case SlowHenry() if not at.winners:
                return _("Everyone was Slow Henry equally often.")
            case SlowHenry():
                return _("Whoever was Slow Henry most often loses.")
            case MagicCap() if max(at.state.scores) >= self.game.target:
                return _("First to reach {n}.", n=self.game.target)
            case MagicCap():
                return _("The most points after 50 calls each.")
            case Killroy() if at.state.pool:
                return _("Five throws without a prize: whoever has the most chips wins.")
            case Killroy():
                return _("The pool is empty: whoever has the most chips wins.")
        return _("The most rounds won.")

    def standing(self, at: Moment[Any], seat: int) -> str:
        score = at.state.scores[seat]
        match self.game:
            case MagicNumber() | Killroy():
                return count_of_chips(score)
            case SlowHenry():
                return _("{n}× Slow Henry", n=score)
            case OddOrEven() | DiceTower():
                return rounds_won(score)
        return super().standing(at, seat)


def _uncovered(event: Uncovered, name: str) -> str:
    blanks = {"name": name, "call": side_name(event.call).lower(), "n": event.face}
    if event.points > 0:
        return _("{name} says {call}, and it is {n}: a point", **blanks)
    if event.points < 0:
        return _("{name} says {call}, but it is {n}: a point off", **blanks)
    return _("A 4! That is thrown again")


def _built(event: Built, name: str) -> str:
    if event.right:
        return _.plural("{name} wins {n} chip", "{name} wins {n} chips", event.chips, name=name)
    if event.chips:
        return _(
            "{name} cannot show {n}, and pays {chips}",
            name=name,
            n=event.number,
            chips=-event.chips,
        )
    return _("{name} cannot show {n}", name=name, n=event.number)
