"""Up and Down: the running total is a mountain path, and below 0 lies the lake."""

from collections.abc import Iterator
from itertools import accumulate

from truhla.games.dice.common.scenes.outdoors import cloud, spruce
from truhla.games.dice.common.scenes.stage import row
from truhla.games.dice.throws.rules.contests import UpAndDown
from truhla.games.dice.throws.rules.throwing import Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import LEAF, TIMBER, Mood, head, place, sky, sun
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import RoundsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, INK, SEATS
from truhla.scenes.shapes import Shape, circle, group, line, linear, path, polygon, rect, text
from truhla.text import Texts, number

_ = Texts(__name__)

_SLOTS = row(9, 291, 39)
_SHORE = 236
_TRAILHEAD = Point(4, _SHORE)
_DIE = 34


class UpAndDownTable(RoundsRace[UpAndDown]):
    example = Turn(((6,), (5,), (4,), (6,), (5,)))
    close_up = Box(-40, 30, 440, 286)
    most = 33

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky("#4b8fd6", "#d6ecf8", down_to=220)
        yield from sun((48, 30), 14)
        for x, y, half in ((-50, 90, 150), (400, 60, 170), (110, 84, 150), (256, 30, 190)):
            yield polygon([(x - half, 240), (x, y), (x + half, 240)], "#a9bfdc")
            yield polygon([(x + 18, 240), (x, y), (x + half, 240)], "#8fa7cb")
            reach = 44 * half / (240 - y)
            cap = [(x, y), (x + reach, y + 44), (x + 14, y + 34), (x + 2, y + 50), (x - 14, y + 34)]
            yield polygon([*cap, (x - reach, y + 44)], "#f7fbff")
        yield cloud((170, 44), 0.7)
        for total in (10, 20, 30):
            level = _height(total)
            yield line([(26, level), (480, level)], stroke="#ffffff88", width=1, dash=(2, 6))
            yield text(str(total), (13, level), 13, "#1d3f6b", font="bold")
        yield from (spruce((x, _SHORE - 5), 0.7) for x in (-50, -24, 384, 412))
        yield rect(Box(-120, _SHORE, 600, 180), linear((0, _SHORE), (0, 330), "#3aa0b8", "#17566f"))
        yield rect(Box(-120, _SHORE - 2, 600, 5), LEAF)
        for spot, sign in zip(_SLOTS, UpAndDown.signs, strict=True):
            yield place(spot, _DIE, CARD)
            up = sign == "+"
            arrow = path("M0-6 7 5H-7Z", "#b6ec8a" if up else "#ff9d8a")
            yield group([arrow], spot.shifted(dy=-27), turn=0 if up else 180)
            yield text("+" if up else "−", spot, 22, CARD, font="display")

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        dice = stage.one_by_one(_SLOTS, _DIE)
        totals = tuple(accumulate(self.game.terms(shown.turn)))
        trail, look = _trail(totals), shown.player.look
        fallen = bool(totals) and totals[-1] < 0
        if dice:
            stage.actor("ridge", _ridge(totals[:-1]), _ridge(totals), ORIGIN, hop=0)
        mood: Mood = "shocked" if fallen else "glad" if shown.ended else "calm"
        start = trail[-2] if dice else trail[0].shifted(24)
        climber = stage.actor("climber", _climber(look, "calm"), _climber(look, mood), start, hop=0)
        climber.layer = 3
        if dice:
            stage.sound("hop")
            stage.move(climber, trail[-1], turn=50 * fallen, ms=380)
            above = trail[-1].shifted(dy=-64) if trail[-1].y > 84 else trail[-1].shifted(-40, -24)
            stage.label(f"total-{len(dice)}", number(totals[-1]), above, 1.25)
        if shown.ended:
            stage.sound("splash" if fallen else "good")

    def summary(self) -> str:
        return _("Nine throws: two up, one down, three times over. Below 0 is out.")

    def arithmetic(self, shown: ShownTurn) -> str:
        return words.sum_of(self.game.terms(shown.turn))

    def remark(self, shown: ShownTurn) -> str:
        return words.signs_remark(self.game, shown.turn)


def _height(total: int) -> float:
    return _SHORE + 22 if total < 0 else _SHORE - 5.8 * total


def _trail(totals: tuple[int, ...]) -> list[Point]:
    steps = zip(_SLOTS, totals, strict=False)
    return [_TRAILHEAD, *(Point(slot.x, _height(total)) for slot, total in steps)]


@art(420, 220, centre=(200, 136))
def _ridge(totals: tuple[int, ...]) -> Iterator[Shape]:
    trail = [Point(x, min(y, _SHORE)) for x, y in _trail(totals)]
    foot = Point(trail[-1].x + (_SHORE - trail[-1].y) * 0.3, _SHORE)
    yield polygon([*trail, foot], linear((0, 60), (0, _SHORE), "#efe9dc", "#8d7f6e", "#55803f"))
    for spot in trail[1:]:
        yield polygon(
            [spot, (spot.x + (_SHORE - spot.y) * 0.3, _SHORE), (spot.x, _SHORE)], "#00000020"
        )
    yield line(trail, stroke=ACCENT, width=3)
    yield from (circle(spot, 3.6, CARD, stroke=ACCENT, width=1.6) for spot in trail[1:])


@art(50, 62, centre=(0, -26))
def _climber(look: int, mood: Mood) -> Iterator[Shape]:
    coat = SEATS[look].colour
    yield path("M15-26 18 0", stroke=TIMBER, width=2)
    yield rect(Box(-17, -31, 12, 18), "#8d5a2e", 4, stroke=CARD, width=0.8)
    yield path("M-3-14-6-2h3M3-14 7-2h3", stroke=INK, width=5)
    yield rect(Box(-8, -31, 16, 20), coat, 5, stroke=CARD, width=0.8)
    yield path("M4-25 15-21", stroke=coat, width=5)
    yield head((0, -38), 10, mood)
    yield path("M-13-43H13L7-46 4-54H-5L-8-46Z", "#2c6647")
    yield path("M5-47 12-57", stroke=ACCENT, width=2)
