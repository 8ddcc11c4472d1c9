"""Road to America: a steamer goes from buoy to buoy, as the dice turn up in order."""

from collections.abc import Iterator
from random import Random

from truhla.games.dice.common.scenes.outdoors import cloud
from truhla.games.dice.common.scenes.stage import row
from truhla.games.dice.throws.rules.quests import RoadToAmerica
from truhla.games.dice.throws.rules.throwing import Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import floor, sky, sun
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import ThrowsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, INK, SEATS, darker
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.seats import mark
from truhla.scenes.shapes import (
    Shape,
    circle,
    ellipse,
    group,
    line,
    linear,
    path,
    polygon,
    rect,
    star,
    text,
)
from truhla.text import Texts

_ = Texts(__name__)

_BUOYS = [Point(34 + 54 * nth, y) for nth, y in enumerate((206, 198, 188, 177, 166, 156))]
_HARBOUR = Point(44, 124)
_QUAY_Y = 286
_DIE = 42
_ON_BUOY = 36
_VERDIGRIS = "#7cc4ad"


class RoadToAmericaTable(ThrowsRace[RoadToAmerica]):
    example = Turn(((1, 2, 4, 5, 5, 6),))
    close_up = Box(0, -30, 440, 286)

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky("#f8d9a0", "#fdf0d2", down_to=90)
        yield from sun((190, 62), 17)
        yield cloud((110, 24), 0.65)
        for nth, x in enumerate(range(340, 480, 15)):
            yield rect(Box(x, 30 + nth * 17 % 36, 14, 70), ("#a79bb0", "#8f86a3")[nth % 2])
        yield rect(
            Box(-120, 84, 600, 330), linear((0, 84), (0, 260), "#5db3d1", "#1b6aa0", "#144f82")
        )
        random = Random(3)
        for _nth in range(46):
            x, y = random.randrange(-80, 420), random.randrange(94, 246)
            yield path(f"M{x} {y}q5 5 10 0q5 5 10 0", stroke="#ffffff55", width=1.4)
        yield path("M-120 70Q-20 56 30 78 56 88 62 96H-120Z", "#78a554")
        for x, y in ((-34, 76), (-8, 74), (16, 84)):
            yield rect(Box(x - 9, y - 13, 18, 14), CARD)
            yield polygon([(x - 12, y - 13), (x, y - 25), (x + 12, y - 13)], ACCENT)
        yield group(_liberty(), (326, 104))
        yield line(_BUOYS, stroke="#ffffffaa", width=2, dash=(1, 7))
        for nth, spot in enumerate(_BUOYS):
            yield ellipse(spot.shifted(dy=5), 26, 21, "#ffffff30")
            yield circle(spot, 18, "#12456f", stroke=CARD, width=8, shadow=2)
            yield from (
                group(
                    [path("M-7-16.6A18 18 0 0 1 7-16.6", stroke="#d8402f", width=7.5)],
                    spot,
                    turn=45 + 90 * it,
                )
                for it in range(4)
            )
            yield text(str(nth + 1), spot, 19, CARD, font="display")
        yield from floor(254, "#a9773f")

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        game, made = self.game, len(shown.turn.throws)
        was, now = len(game.aside(shown.earlier)), len(game.aside(shown.turn))
        for nth in range(was):
            stage.prop(f"aside-{nth}", die(nth + 1), _BUOYS[nth], _ON_BUOY / DIE, layer=2).starts(
                alpha=1
            )
        ship = stage.put("ship", _steamer(shown.player.look), _berth(was))
        if shown.fresh:
            ship.starts(art=ship.art).to(300, at=ship.at)
        dice = stage.throw(row(len(shown.turn.last), _QUAY_Y, 56), _DIE)
        for nth in range(was, now):
            stage.sound("place")
            stage.move(dice[shown.turn.last.index(nth + 1)], _BUOYS[nth], _ON_BUOY / DIE, wait=200)
        if now > was:
            stage.sound("splash")
            stage.move(ship, _berth(now), ms=350 + 150 * (now - was), arc=0)
        if shown.ended:
            stage.sound("good")
            for nth, spot in enumerate(((250, 30), (204, 22), (288, 16))):
                stage.enter(stage.prop(f"rocket-{nth}", _firework(nth), spot))
        if made:
            stage.put("log", _logbook(made), (26, 24))

    def summary(self) -> str:
        return _("Set aside a 1, a 2 and so on up to 6, in as few throws as you can.")

    def arithmetic(self, shown: ShownTurn) -> str:
        reached = len(self.game.aside(shown.turn))
        if shown.ended:
            return _("Land ahoy!")
        return _("Now a {n} is needed", n=reached + 1)

    def remark(self, shown: ShownTurn) -> str:
        return words.throws(len(shown.turn.throws))


def _berth(reached: int) -> Point:
    return _BUOYS[reached - 1].shifted(-22 if reached == 6 else 22, -46) if reached else _HARBOUR


@art(96, 76, centre=(0, -18))
def _steamer(look: int) -> Iterator[Shape]:
    for x, y, radius in ((-16, -44, 5), (-26, -49, 6.5), (-38, -50, 5)):
        yield circle((x, y), radius, "#ffffffcc")
    for x in (-14, 4):
        yield path(f"M{x}-14l-2-23h11l2 23Z", SEATS[look].colour)
        yield path(f"M{x - 2}-37h11l.5 5h-11Z", INK)
    yield rect(Box(-28, -18, 54, 16), CARD, 3)
    yield from (circle((x, -11), 2.2, "#1b6aa0") for x in range(-20, 22, 10))
    yield path("M-42-4H26L46-10 34 14H-34Z", "#26262e", shadow=2)
    yield path("M-37 8H37L34 14H-34Z", ACCENT)
    yield mark(look, (0, 2), 4.5, CARD)
    yield path("M-46 15q6 5 12 0t12 0 12 0 12 0 12 0 12 0 12 0", stroke=CARD, width=2.4)


def _liberty() -> Iterator[Shape]:
    shade = darker(_VERDIGRIS, 0.25)
    yield path("M-40 6Q-20-8 20-8H160V8Z", "#78a554")
    yield path("M-15-2-11-26H11L15-2Z", "#cdbb9a", shadow=1)
    yield path("M-5-58-13-82", stroke=_VERDIGRIS, width=5.5)
    yield path("M-13-84q-7-6 0-16q7 10 0 16Z", "#f39a2b")
    yield path("M-10-26-7-60H7L11-26Z", _VERDIGRIS, stroke=shade, width=0.8)
    yield path("M-6-56 6-36M-6-44 0-28", stroke=shade, width=1)
    yield star((1, -69), 12, shade, points=9)
    yield circle((1, -65), 6, _VERDIGRIS)
    yield rect(Box(6, -56, 7, 12), shade, 1)


@art(44, 44)
def _firework(nth: int) -> Iterator[Shape]:
    colour = (ACCENT, "#27508f", "#8a4fb5")[nth]
    yield from (
        group([path("M0-6V-18", stroke=colour, width=2.4, dash=(6, 5))], turn=30 * it)
        for it in range(12)
    )


@art(44, 40)
def _logbook(throws: int) -> Iterator[Shape]:
    yield circle(ORIGIN, 17, CARD, stroke=GOLD, width=3, shadow=2)
    yield text(f"{throws}×", ORIGIN, 15, INK, font="display", fit=28)
