"""Long Live Eleven: a painted crock under bunting, and the price of every throw."""

from collections.abc import Iterator
from math import ceil

from truhla.core.events import Event, Rolled
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_faces
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.sums import added_up
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.paying.words import PayingWords
from truhla.games.dice.common.scenes.round_words import signed
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.stakes.rules.eleven import ELEVEN, Eleven, fine
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, PAPER, SEATS
from truhla.scenes.props.chips import pile
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, ellipse, group, linear, path, rect, star, text
from truhla.text import Texts

_ = Texts(__name__)

_SUMS = range(2, 13)
_PRICES = Box(-169, 72, 338, 46)
_HEAP = Point(0, -66)
_CHIPS_DRAWN_AS_ONE = 5


class ElevenWords(PayingWords[Eleven]):
    def hint(self, at: Now) -> str:
        return _("An 11 takes the pot of {n}. Anything else pays in", n=at.state.shared.pot)

    def tell(self, event: Event, at: Now) -> str | None:
        if isinstance(event, Rolled) and sum(event.faces) == ELEVEN:
            return _("{name} throws 11. Long live eleven!", name=at.name(event.seat))
        return super().tell(event, at)

    def outcome(self, at: Now) -> str:
        return _("The most chips. What is left in the pot counts for nobody.")

    def summary(self) -> str:
        return _("Eleven takes the whole pot. Every other throw pays into it")


class ElevenTable(PayingTable[Eleven]):
    words = ElevenWords
    colour = "#5b2a5e"
    example = added_up((5, 6), 2)

    def holding(self, at: Now, seat: int, room: Box, held: int) -> Art:
        return _heap(held)

    def perform(self, board: PayingBoard) -> None:
        stage, faces = board.stage, last_faces(board.at)
        stage.put("crock", _crock())
        stage.put("prices", _prices(withheld=board.at.withholds))
        board.lay_throw(added_up(faces, 2))
        spot = _price(sum(faces) or ELEVEN).centre
        board.reveal(stage.put("price", _frame(), spot, alpha=int(bool(faces))), 280)
        if board.thrown and sum(faces) >= ELEVEN:
            board.scene.sound("good" if sum(faces) == ELEVEN else "bad")
        board.pay(_HEAP)
        board.pot(_HEAP, 1.15, (118, -30), _heap)

    def illustrate(self, stage: Stage) -> None:
        stage.put("crock", _crock(), (0, 26), 1.16)
        stage.put("pot", pile(50), (0, -52), 1.35)
        stage.put("left", pile(10), (-128, 84), 0.9)
        stage.put("right", pile(20), (128, 84), 0.9)


def _heap(chips: int) -> Art:
    return pile(ceil(chips / _CHIPS_DRAWN_AS_ONE))


def _price(total: int) -> Box:
    return _PRICES.columns(len(_SUMS))[total - _SUMS[0]]


@art(*PROP_SIZE)
def _crock() -> Iterator[Shape]:
    for side in (-1, 1):
        flags = [path("M20-118Q90-84 146-112", stroke=PAPER, width=1.2)]
        for index, (x, y, turn) in enumerate(
            ((40, -109, 20), (66, -102, 10), (92, -100, 0), (118, -103, -12))
        ):
            flag = path("M-10 0H10L0 22Z", SEATS[index].colour, shadow=1.5)
            flags.append(group([flag], (x, y), turn=turn))
        handle = path("M66-26C104-34 104 22 64 26", stroke="#a2522a", width=10, shadow=2)
        yield group([*flags, handle], mirror=side < 0)
    clay = linear((-80, 0), (80, 0), "#8a3f1d", "#d9824a", "#c56a36", "#7a3518")
    yield path("M-58-44C-92-10-84 44-46 62Q0 70 46 62C84 44 92-10 58-44Z", clay, shadow=4)
    yield ellipse((0, -48), 64, 17, "#2a1208", stroke="#e39a62", width=7)
    yield path("M-70-22Q0 2 70-22", stroke=PAPER, width=2, dash=(1, 7))
    yield path("M-60 48Q0 66 60 48", stroke=PAPER, width=2, dash=(1, 7))
    yield text(str(ELEVEN), (0, 22), 56, CARD, font="display")
    yield from (flower((x, 17), 15, HIGHLIGHT, CARD) for x in (-52, 52))


@art(*PROP_SIZE)
def _prices(*, withheld: bool) -> Iterator[Shape]:
    yield rect(_PRICES, CARD, 6, shadow=2)
    for total in _SUMS:
        cell = _price(total)
        top, below = cell.at(0.5, 0.3), cell.at(0.5, 0.75)
        if total == ELEVEN:
            yield rect(cell.inset(1), HIGHLIGHT, 4)
            yield star(below, 9, ACCENT)
        else:
            yield rect(cell.inset(1), PAPER, 4)
            price = "×2" if total > ELEVEN else "?" if withheld else signed(-fine(total))
            yield text(price, below, 12.5, ACCENT, font="bold", fit=cell.width - 1)
        yield text(str(total), top, 19, INK, font="display")


@art(38, 54)
def _frame() -> Iterator[Shape]:
    yield rect(ORIGIN.box(32, 48), radius=6, stroke=ACCENT, width=3.5, shadow=2)
