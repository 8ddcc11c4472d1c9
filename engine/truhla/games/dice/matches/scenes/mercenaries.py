"""The Mercenaries' Game: dice thrown on a drum, under crossed halberds."""

from collections.abc import Iterator, Mapping

from truhla.core.events import Event
from truhla.games.dice.common.rules.paying import POT, Paid, holders
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_faces
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.sums import Sum
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.matches.rules.two_halves import Mercenaries
from truhla.games.dice.matches.scenes.two_halves import TwoHalvesWords, show_the_round
from truhla.scenes.art import art
from truhla.scenes.geometry import Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, SEATS, WOOD, darker
from truhla.scenes.props.chips import pile
from truhla.scenes.props.dice import die
from truhla.scenes.shapes import Shape, circle, ellipse, group, line, linear, path, radial
from truhla.scenes.words import Label
from truhla.text import Texts

_ = Texts(__name__)

_HEAD = Point(0, -22)
_STICK = Point(150, 92)
_BLUE = SEATS[1].colour


class MercenariesWords(TwoHalvesWords[Mercenaries]):
    def house_rules(self) -> Mapping[str, Label]:
        return {"dice": Label(_("Dice"), _("With two, their sum counts and ties are rarer"))}

    def at_stake(self, *, first_half: bool) -> str:
        return _("The lowest must take a chip") if first_half else _("The highest returns a chip")

    def tell(self, event: Event, at: Now) -> str | None:
        match event:
            case Paid(payer=payer, payee=payee) if payer == POT:
                return _("{name} throws lowest and takes a chip", name=at.name(payee))
            case Paid(payer=payer):
                return _("{name} throws highest and returns a chip", name=at.name(payer))
        return super().tell(event, at)

    def outcome(self, at: Now) -> str:
        return _("{name} is left holding chips, and loses.", name=at.name(holders(at.state)[0]))

    def summary(self) -> str:
        return _("The lowest throw takes a chip. Later, the highest gives one back")


class MercenariesTable(PayingTable[Mercenaries]):
    words = MercenariesWords
    colour = "#55502e"
    example = Sum("#", (1,))
    more_at_places = True

    def perform(self, board: PayingBoard) -> None:
        stage, tray = board.stage, board.layout.tray
        stage.put("drum", _drum())
        sticks = [stage.put(f"stick{it}", _stick(it), (it * _STICK.x, _STICK.y)) for it in (-1, 1)]
        throw = Sum(" ".join("#" * self.game.dice), last_faces(board.at))
        board.lay_throw(throw, stage.box(_HEAD.box(128, 64)))
        for side, stick in zip((-1, 1), sticks, strict=True):
            if board.thrown:
                track = stick.starts(40 + 40 * side)
                for _beat in range(3):
                    track.to(80, turn=-16 * side).to(80, turn=0)
        show_the_round(board)
        # The pay lies in the tray, since the dice have the drum.
        pay = stage.spot(tray.centre)
        board.pay(pay)
        board.pot(pay, 1.2 / stage.scale, pay.shifted(66 / stage.scale, 12))

    def illustrate(self, stage: Stage) -> None:
        stage.put("drum", _drum())
        stage.put("stick", _stick(-1), (-_STICK.x, _STICK.y))
        stage.put("one", die(1), _HEAD, 0.85, -10)
        stage.put("pay", pile(10), (134, 84), 0.9)


@art(*PROP_SIZE)
def _drum() -> Iterator[Shape]:
    steel = linear((-20, 0), (24, 0), "#f1f3f5", "#9aa3ad")
    halberd = [
        path("M0 130V-150", stroke="#a8703a", width=5.5, shadow=2),
        path("M0-186 6-158 3-150H-3L-6-158Z", steel, shadow=1.5),
        path("M2-146Q16-146 24-158 36-136 24-114 16-126 2-126L-3-130-20-128-3-144Z", steel),
        path("M0-120-7-102H7Z", ACCENT),
    ]
    yield from (group([group(halberd, (20, 22), turn=43)], mirror=it) for it in (False, True))
    shell = linear((-98, 0), (98, 0), darker(_BLUE, 0.45), _BLUE, _BLUE, darker(_BLUE, 0.55))
    yield path("M-98-20V78A98 38 0 0 0 98 78V-20Z", shell, shadow=5)
    tops = [(x, -8 + _bulge(x)) for x in range(-96, 97, 48)]
    feet = [(x, 68 + _bulge(x)) for x in range(-72, 73, 48)]
    for left, foot, right in zip(tops, feet, tops[1:], strict=False):
        yield path(
            f"M{left[0]} {left[1] - 12}L{foot[0]} {foot[1]} {right[0]} {right[1] - 12}Z", GOLD
        )
        yield line([left, foot, right], stroke=CARD, width=3, shadow=1)
    yield path("M-98 72A98 38 0 0 0 98 72", stroke=ACCENT, width=13)
    yield path("M-98-12A98 42 0 0 0 98-12", stroke=darker(ACCENT, 0.2), width=12)
    skin = radial((-14, -30), 110, "#ecd9ac", "#d9bf88", "#b8975c")
    yield ellipse(_HEAD, 98, 44, skin, stroke=ACCENT, width=8)
    yield from (circle((x, 73 + _bulge(x)), 2.4, HIGHLIGHT) for x, _y in feet)


def _bulge(x: float) -> float:
    """How far the drum's round side hangs below its middle line."""
    return float(38 * (1 - (x / 98) ** 2) ** 0.5)


@art(80, 104, centre=(0, -46))
def _stick(side: int) -> Iterator[Shape]:
    stick = [
        path("M0 0-26-82", stroke="#d9b478", width=6, shadow=2),
        path("M0 0-7-22", stroke=WOOD, width=7),
        circle((-28, -88), 8, CARD, shadow=2),
    ]
    yield group(stick, mirror=side < 0)
