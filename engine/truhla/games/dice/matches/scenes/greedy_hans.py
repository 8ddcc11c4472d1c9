"""Greedy Hans, drawn in chalk, with the 7 for his belly."""

from collections.abc import Iterator

from truhla.core.events import Event
from truhla.games.dice.common.rules.paying import POT, Paid, holders
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_faces
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.sums import added_up
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.paying.words import PayingWords
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.matches.rules.greedy_hans import BELLY, GreedyHans, Hans
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, HIGHLIGHT
from truhla.scenes.props.chips import counter, pile
from truhla.scenes.shapes import Shape, circle, ellipse, group, path, text
from truhla.text import Texts, one_of

_ = Texts(__name__)

_LEFT = {2: (-146, -48), 3: (-112, 98), 4: (-56, -18), 5: (-80, 22), 6: (-56, 62)}
_FIELDS = {
    BELLY: Point(0, 24),
    **{field: Point(x, y) for field, (x, y) in _LEFT.items()},
    **{14 - field: Point(-x, y) for field, (x, y) in _LEFT.items()},
}
_FIELD_RADIUS, _BELLY_RADIUS = 20, 40
_CHALK = "#f4f0e4"


class GreedyHansWords(PayingWords[GreedyHans]):
    def progress(self, at: Now) -> str:
        return _("Still playing: {n}", n=len(holders(at.state)))

    def hint(self, at: Now) -> str:
        if filled := [str(field) for field in sorted(at.state.shared.filled)]:
            return _("There is a chip to take on {fields}", fields=one_of(filled))
        return _("Every space is empty, so any throw costs a chip")

    def tell(self, event: Event, at: Now) -> str | None:
        match event:
            case Paid(payee=payee, field=0):
                return _("{name} takes all that Hans has", name=at.name(payee))
            case Paid(seat, field=field) if field == BELLY:
                return _("Seven! {name} feeds Hans a chip", name=at.name(seat))
            case Paid(seat, payer, field=field) if payer == POT:
                return _("{name} takes the chip from the {n}", name=at.name(seat), n=field)
            case Paid(seat, field=field):
                return _("{name} puts a chip on the {n}", name=at.name(seat), n=field)
        return super().tell(event, at)

    def summary(self) -> str:
        return _("A chip lies on the 9, so you take it. On an empty space you would put one")


class GreedyHansTable(PayingTable[GreedyHans]):
    words = GreedyHansWords
    colour = "#35261c"
    example = added_up((4, 5), 2)

    def perform(self, board: PayingBoard) -> None:
        at, stage, faces = board.at, board.stage, last_faces(board.at)
        chips = _set_out(stage, at.state.shared)
        board.lay_throw(added_up(faces, 2))
        field = sum(faces) or BELLY
        radius = _BELLY_RADIUS if field == BELLY else _FIELD_RADIUS
        board.reveal(
            stage.put("thrown", _ring(radius), _FIELDS[field], alpha=int(bool(faces))), 200
        )
        for paid, leaves, arrives in board.pay(lambda it: stage.at(_FIELDS[it.field or BELLY])):
            if paid.field and not at.state.over:
                chip = chips[paid.field]
                chip.starts(leaves if paid.payer == POT else arrives).to(1, art=chip.art)
        if board.thrown and field == BELLY:
            board.scene.sound("bad")
        board.scene.describe(_("In his belly: {n}", n=at.state.shared.on(BELLY)))

    def illustrate(self, stage: Stage) -> None:
        _set_out(stage, Hans(8, frozenset({2, 5, 9, 11})))


def _set_out(stage: Stage, hans: Hans) -> dict[int, Sprite]:
    stage.put("hans", _hans())
    return {
        field: stage.put(f"field-{field}", _lying(field, hans.on(field)), spot)
        for field, spot in _FIELDS.items()
    }


def _lying(field: int, chips: int) -> Art:
    return _in_the_belly(chips) if field == BELLY else _in_a_field(field, filled=bool(chips))


@art(48, 48)
def _in_a_field(field: int, *, filled: bool) -> Iterator[Shape]:
    if filled:
        yield counter(ACCENT, str(field)).placed(scale=0.94)
    else:
        yield text(str(field), ORIGIN, 21, _CHALK, font="display")


@art(84, 84)
def _in_the_belly(chips: int) -> Iterator[Shape]:
    yield text(str(BELLY), (0, -22 if chips else 0), 26 if chips else 46, _CHALK, font="display")
    if chips:
        yield pile(chips).placed((0, 8), 0.8)


@art(92, 92)
def _ring(radius: int) -> Iterator[Shape]:
    yield circle(ORIGIN, radius + 2, stroke=HIGHLIGHT, width=3.5)


@art(*PROP_SIZE)
def _hans() -> Iterator[Shape]:
    """Every line is drawn twice, the second time broken, as chalk skips over wood."""
    half = (
        "M0-46C60-54 108-22 108 22S60 92 0 90"
        "M78-30Q104-34 126-48M97-10Q120-18 134-32M158-66l5-9M146-69v-10M135-66l-6-8"
        "M60 83Q72 104 92 104M84 68Q88 82 98 84M130 90Q160 92 158 112H126"
        "M22-50C40-60 38-84 26-92M34-78q10 2 1 12M0-93H42M24-94 19-114H0"
        "M0-66Q10-58 20-68M0-55Q8-55 12-61"
    )
    for style in (
        path(half, stroke=_CHALK, width=2.2, alpha=0.85),
        group([path(half, stroke=_CHALK, width=3.6, dash=(1, 7, 9, 5), alpha=0.3)], (0.8, 0.7)),
    ):
        yield from (group([style], mirror=mirror) for mirror in (False, True))
    yield path("M20-100Q40-122 52-116 44-102 20-100", stroke="#9fd6a0", width=2)
    yield from (circle((x, -81), 2.6, _CHALK) for x in (-11, 11))
    yield from (circle((x, -73), 5, "#f0908055") for x in (-23, 23))
    yield ellipse((0, -72), 5, 4.5, stroke=_CHALK, width=2)
    for field, spot in _FIELDS.items():
        radius = _BELLY_RADIUS if field == BELLY else _FIELD_RADIUS
        yield circle(spot, radius, "#ffffff10", stroke=_CHALK, width=2, alpha=0.85)
