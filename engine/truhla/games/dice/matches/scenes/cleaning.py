"""Cleaning: a school slate, its chalk and its sponge."""

from collections.abc import Iterator, Sequence

from truhla.core.events import Event
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_faces
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.sums import added_up
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.matches.rules.two_halves import FIRST_HALF, Chalked, Cleaning, Wiped
from truhla.games.dice.matches.scenes.two_halves import TwoHalvesWords, show_the_round
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, SEATS, lighter
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.seats import mark
from truhla.scenes.shapes import Shape, circle, linear, path, radial, rect
from truhla.text import Texts

_ = Texts(__name__)

_FRAME = Box(-160, -116, 320, 196)
_DOTS = [cell.centre for cell in _FRAME.inset(26, 32).grid(5, 2)]
_CHALK_REST, _SPONGE_REST = Point(-110, 100), Point(104, 92)


class CleaningWords(TwoHalvesWords[Cleaning]):
    def at_stake(self, *, first_half: bool) -> str:
        if first_half:
            return _("The lowest chalks a dot, and you need one to stay in")
        return _("The highest wipes a dot, and the last dot wins")

    def tell(self, event: Event, at: Now) -> str | None:
        match event:
            case Chalked(seat):
                return _("{name} throws lowest and chalks a dot", name=at.name(seat))
            case Wiped(seat):
                return _("{name} throws highest and wipes a dot", name=at.name(seat))
        return super().tell(event, at)

    def outcome(self, at: Now) -> str:
        if at.state.shared.dots:
            return _("All ten dots, single-handed!")
        return _("The last dot is wiped off.")

    def standing(self, at: Now, seat: int) -> str:
        dots = at.state.scores[seat]
        return _.plural("{n} dot chalked or wiped", "{n} dots chalked or wiped", dots)

    def summary(self) -> str:
        return _("The lowest sum chalks a dot. Later, the highest wipes one off")


class CleaningTable(PayingTable[Cleaning]):
    words = CleaningWords
    colour = "#3f6a72"
    example = added_up((1, 2), 2)
    more_at_places = True

    def holding(self, at: Now, seat: int, room: Box, held: int) -> Art:
        return _tally(held)

    def perform(self, board: PayingBoard) -> None:
        at, scene, chalkers = board.at, board.scene, board.at.state.shared.dots
        looks = [at.players[seat].look for seat in chalkers]
        dots, chalk, sponge = _set_out(board.stage, looks, wiping=at.state.round > FIRST_HALF)
        board.lay_throw(added_up(last_faces(at), 2))
        show_the_round(board)
        if at.happened(Chalked):
            scene.sound("pencil", scene.clock + 320)
            _rub(board, chalk, dots[len(looks) - 1], 7)
        if at.happened(Wiped):
            scene.sound("whoosh", scene.clock + 320)
            _rub(board, sponge, dots[len(looks)], 15)
        scene.describe(_("Dots on the slate: {n}", n=len(looks)))

    def illustrate(self, stage: Stage) -> None:
        _dots, _chalk, sponge = _set_out(stage, (0, 1, 2, 0, 3, 1, 2), wiping=True)
        sponge.at, sponge.scale = stage.at(_DOTS[8].shifted(12, 8)), sponge.scale * 1.25


def _set_out(
    stage: Stage, looks: Sequence[int], *, wiping: bool
) -> tuple[list[Sprite], Sprite, Sprite]:
    stage.put("slate", _slate())
    dots = [
        stage.put(f"dot-{nth}", _dot(looks[nth]) if nth < len(looks) else _gap(wiped=wiping), spot)
        for nth, spot in enumerate(_DOTS)
    ]
    chalk = stage.put("chalk", _chalk(), _CHALK_REST)
    return dots, chalk, stage.put("sponge", _sponge(), _SPONGE_REST, turn=-8)


def _rub(board: PayingBoard, tool: Sprite, dot: Sprite, reach: float) -> None:
    track = tool.starts(board.scene.clock).to(320, arc=14, at=dot.at)
    for stroke in range(5):
        track.to(85, at=Point(reach, 0).turned(150 * stroke).shifted(*dot.at))
    dot.starts(track.time - 170).to(1, art=dot.art)
    board.scene.clock = track.lands(320, arc=14).time


@art(*PROP_SIZE)
def _slate() -> Iterator[Shape]:
    beech = linear(_FRAME.at(0, 0), _FRAME.at(0.3, 1), "#e3bd7d", "#c2914e")
    yield rect(_FRAME, beech, 14, shadow=4)
    stone = radial((-30, -40), 220, "#434a4f", "#22272b")
    yield rect(_FRAME.inset(16), stone, 5, stroke="#7a5a2e", width=2)
    yield path("M-120-70Q-40-96 60-74M-90 44Q20 20 120 42", stroke="#ffffff0a", width=22)
    for across, down in ((0, 0), (0, 1), (1, 0), (1, 1)):
        yield flower(_FRAME.inset(9).at(across, down), 6.5, CARD)


@art(48, 48)
def _dot(look: int) -> Iterator[Shape]:
    chalk = lighter(SEATS[look].colour, 0.45)
    yield circle(ORIGIN, 18, chalk)
    yield circle(ORIGIN, 19, stroke=chalk, width=3, dash=(1, 5, 4, 4), alpha=0.5)
    yield mark(look, ORIGIN, 9, "#2b3035")


@art(48, 48)
def _gap(*, wiped: bool) -> Iterator[Shape]:
    if wiped:
        yield path("M-14 4 6-12-8 12 14-4", stroke="#ffffff1c", width=13)
    else:
        yield circle(ORIGIN, 16, stroke="#ffffff50", width=1.5, dash=(2, 6))


@art(70, 30, centre=(30, -4))
def _chalk() -> Iterator[Shape]:
    yield path("M3 0 58-9", stroke="#cfcabb", width=11, shadow=2)
    yield path("M3-1.5 58-10.5", stroke="#ffffff", width=7)


@art(72, 48)
def _sponge() -> Iterator[Shape]:
    yield rect(ORIGIN.box(68, 44), linear((0, -22), (0, 22), "#ffdf7a", "#dfa52e"), 15, shadow=3)
    pores = ((-20, -8, 4), (-4, 8, 3), (4, -10, 2.5), (20, 4, 4.5), (-19, 10, 2), (22, -11, 2))
    yield from (circle((x, y), radius, "#b97d1c88") for x, y, radius in pores)


@art(60, 44)
def _tally(dots: int) -> Iterator[Shape]:
    """A seat's own little slate."""
    yield rect(ORIGIN.box(56, 40), "#2b3035", 5, stroke="#d3a965", width=3.5, shadow=1.5)
    cells = ORIGIN.box(46, 32).grid(5, 2 if dots <= FIRST_HALF else 4)
    yield from (circle(cell.centre, 3.2, CARD) for cell in cells[:dots])
