"""What is said about Vabank, and how its sums are written."""

from collections.abc import Mapping
from fractions import Fraction

from truhla.core.events import Event
from truhla.games.dice.common.scenes.round_words import RoundWords
from truhla.games.dice.common.scenes.signs import written
from truhla.games.dice.sheets.rules.vabank import STAKE, PotWon, Reckoned, Staked, State, Vabank
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, count_of_chips, left_in_the_pot
from truhla.text import Texts, all_of, conventions, language

_ = Texts(__name__)


def figure(value: Fraction) -> str:
    """A result to two decimal places, with an ellipsis if more would follow."""
    hundredths = value * 100
    digits = f"{int(hundredths) / 100:g}".replace("-", "−")
    digits = digits.replace(".", conventions(language()).decimal_point)
    return digits if hundredths.denominator == 1 else f"{digits}…"


def equation(before: Fraction, sign: str, face: int, result: Fraction) -> str:
    return f"{figure(before)} {written(sign)} {face} = {figure(result)}"


chips = count_of_chips


class VabankWords(RoundWords[Vabank]):
    def house_rules(self) -> Mapping[str, Label]:
        return {"chips": Label(_("Chips each"), _("For each player. The stake is {n}", n=STAKE))}

    def tell(self, event: Event, at: Moment[State]) -> str | None:
        match event:
            case Reckoned(seat, before, sign, face, result):
                return f"{at.name(seat)}: {equation(before, sign, face, result)}"
            case PotWon(winners=(winner,), share=share):
                return _("{name} takes the pot of {n}", name=at.name(winner), n=share)
            case PotWon(winners=winners, share=share):
                names = all_of([at.name(seat) for seat in winners])
                return _("{names} take {n} each", names=names, n=share)
            case Staked(stakes=stakes):
                return _("The stakes go into the pot: {chips}", chips=chips(sum(stakes)))
        return super().tell(event, at)

    def outcome(self, at: Moment[State]) -> str:
        return _("The most chips.")

    def remainder(self, at: Moment[State]) -> str:
        return left_in_the_pot(at.state.shared)

    def standing(self, at: Moment[State], seat: int) -> str:
        return chips(at.state.scores[seat])
