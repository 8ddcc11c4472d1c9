"""Naked Sparrow: the bird carries grain to the neighbour's box, or loses its feathers."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.outdoors import cloud
from truhla.games.dice.common.scenes.round_words import signed
from truhla.games.dice.common.scenes.stage import row
from truhla.games.dice.throws.rules.adding import NakedSparrow
from truhla.games.dice.throws.rules.throwing import State, Turn
from truhla.games.dice.throws.scenes.scenery import TIMBER, ground, leaf, sky, tufts
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn, shown_round
from truhla.games.dice.throws.scenes.standings import PointsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, GOLD, HIGHLIGHT, INK, PAPER, SEATS, darker
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.seats import badge
from truhla.scenes.shapes import Shape, circle, ellipse, linear, path, radial, rect, text
from truhla.text import Texts, number

_ = Texts(__name__)

_SPARROW = Point(104, 128)
_BOX = Point(284, 120)
_DIE_AT = Point(112, 266)
_GRAINS = row(6, 182, 17, _BOX.x)
_FEATHERS = (
    (24, 74, -50),
    (58, 36, -15),
    (160, 34, 40),
    (30, 206, -110),
    (186, 220, 120),
    (200, 150, 70),
)
_BROWN = "#96612f"


class NakedSparrowTable(PointsRace[NakedSparrow]):
    example = Turn(((1,),))
    close_up = Box(-50, 16, 446, 290)
    average, most = 3.17, 6

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky("#bfe3e0", "#f1f6d8")
        yield cloud((210, 26), 0.8)
        yield ground(262, "#8fbf5a", "#b9d77e", 22)
        yield from tufts(282)
        yield rect(Box(_BOX.x - 7, 180, 14, 124), TIMBER, 3, shadow=2)
        yield path("M-120 226C-20 176 60 206 196 190", stroke="#6b4426", width=12)
        yield path("M-6 200C-16 150-40 110-30 40", stroke="#6b4426", width=6)
        for x, y, turn in (
            (196, 190, 70),
            (168, 194, 140),
            (10, 200, 200),
            (-26, 120, 40),
            (-30, 44, 10),
        ):
            yield leaf((x, y), 0.9, turn)
            yield flower((x - 4, y - 2), 11, "#ffffff", "#f4b6c2")
        yield ellipse(_DIE_AT.shifted(dy=30), 46, 9, "#00000022")

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        neighbour = shown.players[self.game.neighbour(shown.seat)]
        house = _nest_box(neighbour.look, neighbour.name)
        stage.put(f"box-{neighbour.look}", house, _BOX).starts(alpha=1)
        stage.throw([_DIE_AT], 62)
        worth = self.game.worth(shown.turn)
        stage.actor("sparrow", _sparrow(naked=False), _sparrow(naked=worth < 0), _SPARROW)
        if worth < 0:
            stage.sound("bad")
            for nth, (x, y, turn) in enumerate(_FEATHERS):
                feather = stage.prop(f"feather-{nth}", _feather(), (x, y), turn=turn)
                stage.enter(feather, _SPARROW, ms=700, wait=50)
            stage.enter(stage.label("worth", number(worth), _DIE_AT.shifted(72), 1.5))
        elif worth:
            stage.sound("chirp")
            for nth, spot in enumerate(_GRAINS[:worth]):
                grain = stage.prop(f"grain-{nth}", _grain(), spot, turn=20)
                stage.enter(grain, _SPARROW.shifted(74, -30), ms=380, wait=130)
            stage.enter(stage.label("worth", signed(worth), (_BOX.x, 226), 1.5), wait=300)

    def summary(self) -> str:
        return _("Throw for your neighbour. A 1 costs you a point instead.")

    def arithmetic(self, shown: ShownTurn) -> str:
        worth = self.game.worth(shown.turn)
        if worth < 0:
            return _("A naked sparrow: −1")
        name = shown.players[self.game.neighbour(shown.seat)].name
        return _("{name} gets {n}", name=name, n=worth)

    def need(self, at: Moment[State]) -> str:
        return _(
            "{name} gets the points. Only a 1 is yours.", name=at.name(self.game.neighbour(at.turn))
        )

    def gains(self, at: Moment[State], shown: ShownTurn) -> dict[int, str]:
        gains: dict[int, int] = {}
        for seat, turn in shown_round(at, shown).items():
            worth = self.game.worth(turn)
            whose = seat if worth < 0 else self.game.neighbour(seat)
            gains[whose] = gains.get(whose, 0) + worth
        return {seat: signed(gain) for seat, gain in gains.items()}


@art(190, 150)
def _sparrow(*, naked: bool) -> Iterator[Shape]:
    back, belly = ("#f2a79b", "#fbd0c2") if naked else (_BROWN, "#eadbc0")
    yield path("M-6 36v30m-8 2 8-2 9 2M16 36v29m-8 2 8-2 9 2", stroke="#c9792f", width=3)
    if naked:
        yield path("M-34 8-52-4-36 20Z", back)
        yield path("M22-4 34-28", stroke=back, width=17)
        yield ellipse((2, 14), 38, 29, radial((12, 20), 44, belly, back))
        yield path("M-10 2Q-2 30 24 26", stroke=darker(back, 0.18), width=8)
        yield from (
            circle((x, y), 1.1, darker(back, 0.3))
            for x, y in ((-22, 8), (-18, 24), (8, 0), (22, 10), (-4, 34))
        )
        yield circle((38, -34), 23, radial((42, -30), 28, belly, back))
        yield path("M32-56q-6-10 0-14M38-57q0-10 8-12", stroke=_BROWN, width=1.6)
        yield circle((44, -39), 8, CARD)
        yield circle((45, -39), 3, INK)
        yield circle((38, -24), 6, "#e2566b88")
        yield path("M58-39 78-40 61-31 74-23 57-25Z", GOLD)
        return
    yield path("M-36 0-90-18-84-4-90 6-34 28Z", darker(back, 0.25))
    yield ellipse((2, 6), 54, 42, linear((-10, -30), (14, 36), back, belly, belly))
    yield circle((36, -32), 28, belly)
    yield path("M8-28A28 28 0 0 1 62-43C46-50 30-42 26-26 20-16 12-18 8-28Z", darker(back, 0.12))
    yield path("M60-24C58-8 50 4 42 2 44-8 50-18 60-24Z", "#3b2f2a")
    yield path("M20-6C6-26-32-18-58 12-26 30 18 28 20-6Z", back, shadow=1.5)
    yield path("M4-4Q-16 12-40 12M8 8Q-6 20-24 20M-6-10Q-22 2-38 3", stroke="#4d2f14", width=2.4)
    yield path("M4-13Q-6 2-2 17", stroke=CARD, width=2.4)
    yield circle((46, -36), 4, INK)
    yield circle((47.3, -37.3), 1.3, CARD)
    yield path("M61-38 80-30 61-23Z", GOLD)


@art(136, 170, centre=(0, -2))
def _nest_box(look: int, name: str) -> Iterator[Shape]:
    wall = linear((-50, 0), (50, 0), "#e8c48a", "#cf9f5e")
    yield path("M-50 72V-32L0-72 50-32V72Z", wall, shadow=2)
    yield path("M-62-24 0-75 62-24", stroke=SEATS[look].colour, width=13, shadow=2)
    yield badge(look, (0, -22), 20)
    if name:
        yield rect(Box(-48, 12, 96, 26), CARD, 6, shadow=1)
        yield text(name, (0, 25), 16, INK, font="display", fit=90)
    yield rect(Box(-60, 70, 120, 10), TIMBER, 3, shadow=2)


@art(14, 20)
def _grain() -> Iterator[Shape]:
    yield ellipse(ORIGIN, 6, 9.5, HIGHLIGHT, stroke="#96610f", width=1.2)
    yield path("M0-6V6", stroke="#96610f", width=1)


@art(20, 44)
def _feather() -> Iterator[Shape]:
    yield path(
        "M0 14C-12 4-9-12 0-21 9-12 12 4 0 14Z", linear((0, -20), (0, 14), "#5d3a1a", _BROWN, PAPER)
    )
    yield path("M0 21V-14", stroke=PAPER, width=1.2)
