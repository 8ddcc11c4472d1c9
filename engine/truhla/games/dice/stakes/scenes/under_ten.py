"""Under Ten Wins: a bank's front, the sums on its steps, and a betting circle for each seat."""

from collections.abc import Iterator, Mapping, Sequence

from truhla.core.events import Event
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_faces
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.sums import added_up
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.stakes.rules.against_the_bank import Decided, UnderTen
from truhla.games.dice.stakes.scenes.against_the_bank import BetsTable
from truhla.games.dice.stakes.scenes.banking import BankingWords, bank_key
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PAPER, SEATS, faded
from truhla.scenes.props.chips import counter, pile
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.seats import badge, mark
from truhla.scenes.shapes import Shape, circle, linear, path, rect, text
from truhla.scenes.words import Label, as_usual, by_the_book
from truhla.text import Texts

_ = Texts(__name__)

_SUMS = range(3, 19)
_STEPS = Box(-168, 20, 336, 30)
_DOOR = Point(0, -18)
_CIRCLES_Y = 88
_STONE, _STONE_SHADE = "#f1e4c3", "#c4b084"
_PLAYERS_WIN = "#2f9160"


class UnderTenWords(BankingWords[UnderTen]):
    usual = "fair"

    def presets(self) -> Mapping[str, Label]:
        return {
            "fair": as_usual(_("30 chips each, and the bank moves on after every throw")),
            "book": by_the_book(_("50 chips shared out, and five throws in a row for each bank")),
        }

    def house_rules(self) -> Mapping[str, Label]:
        rules = dict(super().house_rules())
        rules["chips"] = Label(rules["chips"].name, rules["chips"].line, {0: _("50 shared out")})
        moves_on = Label(_("The bank moves on"), _("After every throw, instead of after five"))
        return {**rules, "bank_moves_on": moves_on}

    def hint(self, at: Now) -> str:
        if at.legal:
            return _("How many chips do you stake on under 10?")
        return _("Under 10 the bank pays. From 10 up it takes every stake")

    def tell(self, event: Event, at: Now) -> str | None:
        if not isinstance(event, Decided):
            return super().tell(event, at)
        if event.total < self.game.LINE:
            return _("{n} is under 10: the bank pays", n=event.total)
        return _("{n} is not under 10: the bank takes the stakes", n=event.total)

    def summary(self) -> str:
        return _("Under 10, so the bank pays every stake")


class UnderTenTable(BetsTable[UnderTen]):
    words = UnderTenWords
    colour = "#155a63"
    example = added_up((1, 3, 4), 3)

    def spots(self, at: Now, field: int, bets: int) -> tuple[Sequence[Point], float]:
        pitch = min(66, PROP_SIZE[0] / len(at.players))
        across = at.players[field].place - (len(at.players) - 1) / 2
        return [Point(across * pitch, _CIRCLES_Y)], min(1.1, pitch / 48)

    def perform(self, board: PayingBoard) -> None:
        at, stage, faces = board.at, board.stage, last_faces(board.at)
        stage.put("bank", _bank())
        stage.draw("sides", _sides(_("The bank pays"), _("The bank takes")))
        stage.put("banker", _banker(at.players[at.state.seat].look), _DOOR)
        for seat, player in enumerate(at.players):
            (spot,), scale = self.spots(at, seat, 1)
            ring = _circle(player.look, banks=seat == at.state.seat)
            stage.put(f"circle-{seat}", ring, spot, scale)
        board.lay_throw(added_up(faces, 3), self.tray(board))
        step = _step(sum(faces) or self.game.LINE).centre
        board.reveal(
            stage.put("step", _frame(), step, alpha=int(bool(faces))), 300 * bool(board.thrown)
        )
        self.settle(board)

    def illustrate(self, stage: Stage) -> None:
        stage.put("bank", _bank())
        stage.put("key", bank_key(), _DOOR)
        stage.put("step", _frame(), _step(8).centre)
        for look, x in enumerate((-66, 0, 66)):
            stage.put(f"bet-{look}", counter(SEATS[look].colour, "352"[look]), (x, _CIRCLES_Y), 1.2)
        for x in (-134, 134):
            stage.put(f"pile{x}", pile(20 if x > 0 else 9), (x, -14), 0.9)


def _step(total: int) -> Box:
    return _STEPS.columns(len(_SUMS))[total - _SUMS[0]]


@art(*PROP_SIZE)
def _bank() -> Iterator[Shape]:
    yield rect(Box(-80, -66, 160, 76), "#6d5c3f", shadow=3)
    yield path("M-19 10V-30a19 19 0 0 1 38 0V10Z", "#2c1a0d", stroke=GOLD, width=2)
    for x in (-68, -38, 38, 68):
        fluted = linear((x - 8, 0), (x + 8, 0), _STONE_SHADE, CARD, _STONE, _STONE_SHADE)
        yield rect(Box(x - 8, -60, 16, 66), fluted, shadow=2)
        yield rect(Box(x - 11, -64, 22, 6), _STONE, 2)
        yield rect(Box(x - 11, 3, 22, 6), _STONE, 2)
    yield rect(Box(-88, -77, 176, 14), _STONE, 2, shadow=2)
    yield path("M-95-76 0-117 95-76Z", _STONE, stroke=_STONE_SHADE, width=2, shadow=2)
    yield path("M-68-81 0-110 68-81Z", _STONE_SHADE)
    yield circle((0, -93), 11, GOLD, stroke=CARD, width=1.5)
    yield flower((0, -93), 9, CARD, ACCENT)
    yield rect(Box(-96, 9, 192, 11), _STONE_SHADE, 2)
    yield rect(_STEPS.inset(-2), _STONE, 5, shadow=2)
    for total in _SUMS:
        step = _step(total)
        yield rect(step.inset(0.7), _PLAYERS_WIN if total < UnderTen.LINE else ACCENT, 3)
        yield text(str(total), step.centre, 14, CARD, font="bold")


def _sides(pays: str, takes: str) -> Iterator[Shape]:
    for x, sums, words in ((-131, "3–9", pays), (131, "10–18", takes)):
        yield text(sums, (x, -44), 22, HIGHLIGHT, font="display", fit=74)
        yield text(words, (x, -12), 14, PAPER, fit=72, lines=2)


@art(28, 28)
def _banker(look: int) -> Iterator[Shape]:
    yield badge(look, ORIGIN, 13)


@art(48, 48)
def _circle(look: int, *, banks: bool) -> Iterator[Shape]:
    yield circle(ORIGIN, 22, "#00000030", stroke=SEATS[look].colour, width=2.5)
    yield bank_key().placed(scale=0.8) if banks else mark(look, ORIGIN, 9, faded(PAPER, 0.5))


@art(30, 56)
def _frame() -> Iterator[Shape]:
    yield rect(ORIGIN.box(23, 34), radius=5, stroke=HIGHLIGHT, width=3.5, shadow=2)
    yield path("M-7 27 0 18 7 27Z", HIGHLIGHT, stroke=INK, width=0.5)
