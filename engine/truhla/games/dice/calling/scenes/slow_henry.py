"""The table of Slow Henry: each throw that misses draws a snail's trail longer."""

from collections.abc import Iterator

from truhla.core.events import Rolled
from truhla.games.dice.calling.rules.guesses import Guess, Guessing, Named, Slowest, SlowHenry
from truhla.games.dice.calling.scenes.naming import named_and_thrown, offer_faces
from truhla.games.dice.calling.scenes.table import TOKEN, CallingTable, lay_tokens, send_token
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.games.dice.common.scenes.cloth import PRINTED, lay_ground, notice, printed, strew
from truhla.games.dice.common.scenes.cup import Cup, beside_the_cup
from truhla.games.dice.common.scenes.outdoors import snail
from truhla.games.dice.common.scenes.recent_events import last_turns
from truhla.games.dice.common.scenes.ring import Ring
from truhla.games.dice.common.scenes.round_words import which_round
from truhla.scenes.art import art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import GOLD, HIGHLIGHT, PAPER, SEATS, darker, faded
from truhla.scenes.recent_events import since
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, line, linear, path, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_SHORTEST_PATH = 10
"""The least length of a lane, in throws. A longer turn shortens every step."""
_TALLEST_LANE = 104
_BED_WITH_A_ROW = 70
_SOIL = "#5b3d22"


@art(TOKEN, TOKEN)
def _lettuce() -> Iterator[Shape]:
    for nth in range(6):
        yield circle(Point(0, -9).turned(60 * nth), 8.5, "#6fb548", stroke="#2f6a26", width=1)
    yield circle((0, 0), 9, "#b8e07a", stroke="#4c8c34", width=1)
    yield path("M-4 2C-4-5 5-5 4 1", stroke="#4c8c34", width=1.2)


class SlowHenryTable(CallingTable[SlowHenry, Guessing]):
    cloth = "#3f6b2a"
    has_choices = False

    @staticmethod
    def pattern(box: Box) -> Iterator[Shape]:
        for nth, cell in enumerate(box.grid(round(box.width / 60), round(box.height / 46))):
            x, y = cell.at(0.2 + nth * 7 % 10 / 16, 0.4 + nth * 3 % 5 / 10)
            yield path(f"M{x:.0f} {y:.0f}l-4-8m4 8v-11m0 11 5-8", stroke="#ffffff1c", width=1.6)

    def middle(self, scene: Scene, at: Moment[Guessing], room: Box, seats: Ring) -> None:
        told, room = room.cut_bottom(32, 4)
        lanes, room = room.cut_top(
            min(room.height - 116, room.height * 0.62, _TALLEST_LANE * self.game.players), 4
        )
        field, stand = beside_the_cup(room)
        thrown, cup = named_and_thrown(at)[1], Cup(scene, at, stand, 1)
        if at.legal:
            keys, field = field.cut_left(field.width - 50 * bool(thrown))
            offer_faces(scene, keys)
        if thrown:
            cup.spill((thrown,), field, min(64, field.width * 0.74))

        turns: dict[int, Guess] = last_turns(at, Slowest, begins=Named)
        if at.state.turn.face:
            turns[at.turn] = at.state.turn
        longest = max([_SHORTEST_PATH, *(it.throws for it in turns.values())])
        crawls = scene.clock if at.happened(Rolled) else None
        for seat, lane in enumerate(lanes.rows(self.game.players, 2)):
            _lane(
                scene,
                seat,
                at.players[seat].colour,
                lane,
                turns.get(seat, Guess()),
                longest,
                crawls,
            )
            if seat in turns:
                throws = _.plural("{n} throw", "{n} throws", turns[seat].throws)
                scene.describe(f"{at.name(seat)}: {throws}")
        scene.clock += 260 * (crawls is not None)
        if at.happened(TurnEnded):
            scene.sound("good")
            scene.linger = 700
        if slowest := at.happened(Slowest):
            send_token(
                scene, snail(GOLD), lanes.centre, [seats.places[it].things for it in slowest.seats]
            )
            scene.linger = 1500
        settled = [it for it in since(at, Named) if isinstance(it, Slowest)]
        line = self.words(self.game).tell(settled[0], at) if settled else None
        notice(scene, "notice", told, [line or which_round(at.state.round, self.game.rounds)])
        for seat, place in enumerate(seats.places):
            lay_tokens(
                scene,
                f"henry-{seat}",
                snail(GOLD),
                at.state.scores[seat],
                place.things.inset(6, 2),
                1,
            )

    def hint(self, at: Moment[Guessing]) -> str:
        if at.legal:
            return _("Tap a face, and throw until it comes")
        return _("Tap the cup until a {n} comes", n=at.state.turn.face) if at.may_throw else ""

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, "#7fae4a", self.pattern)
        scene.draw("trail", scene.box, [path("M-4 106H70", stroke="#ffffff70", width=7)])
        scene.put("snail", snail("#c9682c"), Point(92, 68), 2.5)
        scene.put("lettuce", _lettuce(), Point(174, 94), 1.2)
        strew(scene, 0.45, (6, 28, 30, -14))

    def diagram(self, scene: Scene) -> None:
        self.backdrop(
            scene,
            _("Throw until your face comes"),
            _("Whoever needs the most throws is Slow Henry"),
        )
        turns = (Guess(4, 3, 4), Guess(6, 9, 6), Guess(1, 5, 1))
        for seat, lane in enumerate(Box(28, 56, 364, 132).rows(3, 3)):
            _lane(scene, seat, SEATS[seat].colour, lane, turns[seat], _SHORTEST_PATH, None)


def _lane(
    scene: Scene,
    seat: int,
    colour: str,
    lane: Box,
    guess: Guess,
    longest: int,
    crawls: float | None,
) -> None:
    """The named face, the trail with a dot for each throw, and their number."""
    size = max(min(lane.height * 1.15, 52), lane.height * 0.66)
    sign, rest = lane.cut_left(min(lane.height + 4, size * 0.8))
    count, way = rest.cut_right(34)
    start, step = (
        way.at(0, 0.6 if lane.height >= _BED_WITH_A_ROW else 0.5).shifted(size * 0.6),
        (way.width - size * 1.85) / longest,
    )
    spot, ground = start.shifted(step * guess.throws), size * 0.3
    shapes = [*_bed(lane)]
    if guess.face:
        shapes.append(printed((guess.face,)).placed(sign.centre, sign.width * 0.72 / PRINTED))
    if guess.throws:
        trail = [start.shifted(-size * 0.5, ground), spot.shifted(dy=ground)]
        shapes.append(line(trail, stroke=faded(PAPER, 0.3), width=size * 0.14))
        dots = (trail[0].shifted(step * nth) for nth in range(guess.throws))
        shapes += [circle(dot, size * 0.07, PAPER) for dot in dots]
        ink = HIGHLIGHT if guess.came else PAPER
        shapes.append(
            text(str(guess.throws), count.centre, min(24, size * 0.75), ink, font="display")
        )
    scene.draw(f"lane-{seat}", lane, shapes)
    if guess.came:
        scene.put(
            f"lettuce-{seat}", _lettuce(), spot.shifted(size * 0.85), size * 0.7 / TOKEN, layer=1
        )
    crawler = scene.put(f"snail-{seat}", snail(colour), spot, size / TOKEN * 0.92, layer=1)
    if crawls is not None:
        crawler.starts(crawls).lands(260)


def _bed(lane: Box) -> Iterator[Shape]:
    """A bed of soil. A deep one has a row of carrots along its far edge."""
    soil = linear(lane.at(0, 0), lane.at(0, 1), darker(_SOIL, 0.2), _SOIL)
    yield rect(lane.inset(0, 0.5), soil, min(12, lane.height / 2), stroke="#2a1a0c80", width=1)
    for nth, plot in enumerate(lane.columns(int(lane.width // 15))[1:-1]):
        yield circle(plot.at(0.5, 0.15 + nth * 7 % 10 / 13), 1 + nth % 3 * 0.4, "#00000030")
    if lane.height >= _BED_WITH_A_ROW:
        carrot = [
            path("M0-4-6-15M0-4V-18M0-4 6-15", stroke="#7cc152", width=2.6),
            path("M-5.5 2C-7-7 7-7 5.5 2Z", "#ee8226"),
            ellipse((0, 2.5), 9, 2.2, darker(_SOIL, 0.45)),
        ]
        yield from (group(carrot, it.at(0.5, 0).shifted(dy=23)) for it in lane.columns(9))
