"""What is said about the games with a sheet for each seat."""

from collections.abc import Mapping

from truhla.core.events import Event
from truhla.games.dice.common.rules.holds import Held
from truhla.games.dice.common.scenes.holds import told
from truhla.games.dice.common.scenes.round_words import RoundWords
from truhla.games.dice.sheets.rules.sheet import BonusEarned, ExtraEarned, Sheets, State, Written
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, as_usual, by_the_book
from truhla.text import Texts

_ = Texts(__name__)


def box_name(box: str) -> str:
    if box.isdigit():
        return f"× {box}"
    return {
        "ones": _("Ones"),
        "twos": _("Twos"),
        "threes": _("Threes"),
        "fours": _("Fours"),
        "fives": _("Fives"),
        "sixes": _("Sixes"),
        "pair": _("Pair"),
        "two-pairs": _("Two pairs"),
        "three-of-a-kind": _("Three of a kind"),
        "four-of-a-kind": _("Four of a kind"),
        "full-house": _("Full house"),
        "small-straight": _("Small straight"),
        "large-straight": _("Large straight"),
        "small-road": _("Small road"),
        "large-road": _("Large road"),
        "yatzy": _("Yatzy"),
        "chance": _("Chance"),
        "game": _("Game"),
    }[box]


class SheetWords(RoundWords[Sheets]):
    def tell(self, event: Event, at: Moment[State]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Held():
                return told(event, name)
            case Written(box=box, points=0):
                return _("{name} crosses out {box}", name=name, box=box_name(box))
            case Written(box=box, points=points) if box.isdigit():
                product = f"{box} × {points // int(box)} = {points}"
                return _("{name} writes {product}", name=name, product=product)
            case Written(box=box, points=points):
                return _("{name} writes {n} for {box}", name=name, n=points, box=box_name(box))
            case BonusEarned(points=points):
                return _("{name} earns the bonus of {n}", name=name, n=points)
            case ExtraEarned(points=points):
                return _("Another Yatzy! {name} earns {n} extra", name=name, n=points)
        return super().tell(event, at)


class TwoHalvesWords(SheetWords):
    def house_rules(self) -> Mapping[str, Label]:
        return {
            "strict_chance": Label(_("Strict Chance"), _("Only for dice that score nowhere else"))
        }


class YatzyWords(TwoHalvesWords):
    usual = "modern"

    def presets(self) -> Mapping[str, Label]:
        return {
            "book": by_the_book(_("A die that is set aside stays aside")),
            "modern": as_usual(_("A die that was held may be thrown again")),
        }

    def house_rules(self) -> Mapping[str, Label]:
        return {
            "games": Label(_("Sheets"), _("Their totals add up")),
            "free_holds": Label(_("Free holds"), _("A die that was held may be thrown again")),
            "extra_yatzy": Label(
                _("Extra Yatzy"), _("After the first, each earns 100 and is a joker")
            ),
            **super().house_rules(),
        }
