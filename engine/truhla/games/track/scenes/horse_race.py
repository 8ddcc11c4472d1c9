"""The Horse Race table: the course runs round the edge, and all else lies on the infield."""

from collections.abc import Sequence
from itertools import combinations
from math import cos, hypot, radians, sin
from typing import ClassVar, NamedTuple

from truhla.core.events import Passed, Rolled
from truhla.games.track.rules.horse_race import FALL, FINISH, JUMPS, HorseRace, Race
from truhla.games.track.rules.running import Ran, Sent, Stopped
from truhla.games.track.scenes.course import (
    LANE_LOOKS,
    LAWN,
    SAND,
    Course,
    grandstand,
    ground,
    obstacle,
)
from truhla.games.track.scenes.horse_race_words import HorseRaceWords, is_down
from truhla.games.track.scenes.horses import Gait, horse
from truhla.games.track.scenes.marks import signpost
from truhla.games.track.scenes.running import NEWS_MS, RaceTable
from truhla.games.track.scenes.throwing import lay_die
from truhla.games.track.scenes.tote_board import SMALL_HEIGHT, lane_looks, large_board, small_board
from truhla.scenes.art import Art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, darker, faded
from truhla.scenes.props.dice import die
from truhla.scenes.props.prompt import prompt
from truhla.scenes.props.seats import plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import line, linear, polygon, rect, text

_STRIDE_MS, _CARRIED_MS = 190, 110
_STEEPEST = 24
"""How far a horse leans where the course runs up or down the table."""
_PLATE, _GAP = 43, 4
_ALONE, _CROWDED = 1 / 17.5, 1 / 27
"""A horse's scale for each unit of the lane's width."""
_LENGTH = 2
"""Horses so many fields apart are still in each other's way."""
_NUDGES = 48
_ELBOW_ROOM = Point(58, 46)
"""How far apart two horses of full size stand, abreast or one above the other."""


class Infield(NamedTuple):
    plates: list[Box]
    die: Box
    stands: Box


def infield(scene: Scene, course: Course, players: int) -> Infield:
    """Divide up the infield, clear of the rails, since the horses' heads reach over them."""
    height = players * (_PLATE + _GAP) - _GAP
    if scene.upright:
        room = course.infield.inset(14, 10).cut_bottom(16)[1]
        die, room = room.cut_bottom(104, 8)
        plates, stands = room.cut_bottom(height, 8)
    else:
        room = course.infield.inset(24, 10).cut_bottom(16)[1]
        plates, middle, stands = room.columns(3, 10)
        die = middle.centre.box(112)
        plates = plates.centre.box(plates.width, height)
    return Infield(plates.rows(players, _GAP), die.centre.box(die.height), stands)


def stagger(fields: Sequence[int], number: int) -> float:
    """How far a horse is drawn from its neighbours: under half a field, so that the order holds."""
    own = fields[number]
    gaps = [own - it for other, it in enumerate(fields) if abs(other - number) == 1]
    if 0 in gaps:
        return -0.3 if number % 2 else 0.3
    return 0.3 * sum({it for it in gaps if abs(it) == 1})


def crowded(fields: Sequence[int], number: int) -> bool:
    return sum(abs(it - fields[number]) <= _LENGTH for it in fields) > 1


def make_room(horses: Sequence[Sprite], outward: Sequence[Point], within: Box) -> None:
    """Ease a bunch apart until every number is seen: across the lanes, so each keeps its field."""
    for inner, outer in list(combinations(range(len(horses)), 2)) * _NUDGES:
        one, other = horses[inner], horses[outer]
        dx, dy = one.at.x - other.at.x, one.at.y - other.at.y
        if hypot(dx / _ELBOW_ROOM.x, dy / _ELBOW_ROOM.y) < max(one.scale, other.scale):
            for it, way, step in ((one, outward[inner], -2), (other, outward[outer], 2)):
                spot = it.at.shifted(way.x * step, way.y * step)
                if step < 0 or within.holds(spot):
                    it.at = spot


class Rider(NamedTuple):
    """One horse, as it looks on each field."""

    course: Course
    lane: int
    look: int

    def pose(self, field: int, gait: Gait, stagger: float = 0) -> tuple[Art, Point, float]:
        spot, heading = self.course.spot(field, self.lane, stagger)
        leftward = cos(radians(heading - 1)) < 0
        lean = _STEEPEST * sin(radians(heading)) * (-1 if leftward else 1)
        art = horse(self.lane, self.look, gait, leftward=leftward)
        # Where it stands across the lanes, its length would reach over the rails.
        to_the_middle = (self.lane - 2.5) * 0.22 * sin(radians(heading)) ** 2
        out = (0.3 * cos(radians(heading)) - to_the_middle) * self.course.lane
        spot = spot.shifted(*Point(0, out).turned(heading))
        return art, spot, 0 if gait == "fallen" else lean

    def gallop(self, scene: Scene, sprite: Sprite, start: int, end: int, ms: float) -> None:
        track, step = sprite.then(scene.clock), 1 if end > start else -1
        for field in range(start + step, end + step, step):
            leaps = step > 0 and field in (*JUMPS, FALL)
            art, spot, lean = self.pose(field, "stretched" if leaps or field % 2 else "gathered")
            track.to(1, art=art).to(ms, 22 if leaps else 4, "even", at=spot, turn=lean)
            scene.sound("hop", track.time)
        scene.clock = track.time


class HorseRaceTable(RaceTable[HorseRace, Race]):
    words: ClassVar[type[HorseRaceWords]] = HorseRaceWords

    def looks(self) -> Sequence[int]:
        return LANE_LOOKS[: self.game.players]

    def left_to_people(self, state: Race) -> bool:
        """The onlookers place their own bets, even if a bot has the first lane."""
        return True

    def draw(self, scene: Scene, at: Moment[Race]) -> None:
        state, words = at.state, self.words(self.game)
        course = Course(scene.box, lane_looks(at))
        scene.put("course", ground(course), Point(0, 0))
        self._horses(scene, at, course)
        if state.tote.backer is not None and not at.over:
            large_board(scene, at, words)
            prompt(scene, at, *words.advice(at))
            return
        places = infield(scene, course, self.game.players)
        self._stands(scene, at, places.stands)
        lay_die(scene, at, places.die)
        if at.happened(Rolled) and not state.gets_away:
            scene.linger = 350
        for seat, box in enumerate(places.plates):
            plate(scene, at, seat, box, words.standing(at, seat))
        prompt(scene, at, *words.advice(at))
        if at.over and self.game.tote:
            large_board(scene, at, words)

    def _stands(self, scene: Scene, at: Moment[Race], box: Box) -> None:
        if self.game.tote:
            box = box.centre.box(box.width, min(box.height, 180))
            board, box = box.cut_bottom(SMALL_HEIGHT, _GAP)
            small_board(scene, board, at)
        stand = grandstand()
        scale = min(box.width / stand.bounds.width, box.height / stand.bounds.height)
        if scale > 0.4:
            scene.put("grandstand", stand, box.centre, scale)

    def _horses(self, scene: Scene, at: Moment[Race], course: Course) -> None:
        state, riders, sprites = at.state, [], []
        fields = [it.field for it in state.horses]
        for number, it in enumerate(state.horses):
            owner = at.players[it.seat]
            riders.append(Rider(course, number + 1, owner.look))
            gait: Gait = "gathered" if 0 < it.field < FINISH else "standing"
            art, spot, lean = riders[-1].pose(
                it.field, "fallen" if is_down(state, number) else gait, stagger(fields, number)
            )
            scale = course.lane * (_CROWDED if crowded(fields, number) else _ALONE)
            key, nearer_in_front = f"horse-{number}", 2 + spot.y / 1e4
            sprite = scene.put(key, art, spot, scale, lean, layer=nearer_in_front)
            sprite.glow = at.may_throw and number == state.horse
            sprites.append(sprite)
            if it.field:
                cell = course.cell(it.field, number + 1)
                lit = polygon(cell, owner.colour, stroke=darker(owner.colour, 0.3), width=1)
                scene.draw(f"under-{number}-{it.field}", spot.box(90), [lit], layer=1)
        headings = (course.spot(it, n + 1, stagger(fields, n))[1] for n, it in enumerate(fields))
        outward = [Point(0, 1).turned(it) for it in headings]
        make_room(sprites, outward, scene.box.inset(26, 8).cut_top(40)[1])
        for event in at.events:
            match event:
                case Ran(runner=number, start=start, end=end):
                    riders[number].gallop(scene, sprites[number], start, end, _STRIDE_MS)
                case Sent(runner=number, start=start, end=end):
                    scene.sound("good" if end > start else "bad")
                    scene.clock += 350
                    riders[number].gallop(scene, sprites[number], start, end, _CARRIED_MS)
                    scene.linger = NEWS_MS
                case Stopped():
                    scene.sound("splash")
                    scene.linger = NEWS_MS
                case Passed():
                    balks = sprites[at.before.horse]
                    scene.clock = balks.starts().to(140, turn=-16).lands(160).time
        if ran := at.happened(Ran):
            sprites[ran.runner].then(scene.clock).lands(140)
        if last := at.latest(Ran):
            way = [course.spot(it, last.runner + 1)[0] for it in range(last.start, last.end + 1)]
            ink = faded(darker(at.players[last.seat].colour, 0.2), 0.8)
            prints = line(way, stroke=ink, width=3.5, dash=(0.1, 7))
            reach = way[len(way) // 2].box(300)
            scene.draw(f"prints-{last.runner}-{last.start}", reach, [prints], layer=1)

    def trophies(self, at: Moment[Race], seat: int) -> list[Art]:
        return [horse(lane, at.players[seat].look, "stretched") for lane in range(4)]

    def picture(self, scene: Scene) -> None:
        sky, turf = scene.box.cut_top(66)
        shapes = [
            rect(sky, linear((0, 0), (0, 66), "#8ecbf0", "#e2f3fb")),
            grandstand().placed((152, 42), 0.5),
            rect(turf, linear((0, 66), (0, 130), "#7dbb5e", "#4b9449")),
            line([(0, 68), (200, 68)], stroke=CARD, width=2.5),
            *(line([(x, 68), (x, 77)], stroke=CARD, width=2) for x in range(8, 200, 23)),
            horse(2, 1, "gathered").placed((36, 100), 1),
            obstacle(6).placed((118, 120), 1.2, 90),
            horse(1, 0, "stretched").placed((116, 106), 1.65, -9),
        ]
        scene.draw("ground", scene.box, shapes)

    def diagram(self, scene: Scene) -> None:
        """A 3 takes the horse from 16 to the fence on 19, and so on to 27."""
        track = Box(0, 104, 420, 110)
        shapes = [rect(scene.box, LAWN), rect(track, SAND)]
        cells = dict(enumerate(track.columns(14), 15))
        for field, cell in cells.items():
            if field % 2:
                shapes.append(rect(cell, CARD if field == 27 else "#e5c993"))
            shapes.append(text(str(field), cell.at(0.5, 0.9), 13, "#6b5843", font="bold"))
        shapes += [
            *(line([track.at(0, it), track.at(1, it)], stroke=CARD, width=3) for it in (0, 1)),
            obstacle(19).placed(cells[19].at(0.5, 0.42), 1.25),
            signpost(19, JUMPS, cells[19].at(0.5, -0.14)),
            grandstand().placed((330, 52), 0.85),
            die(3).placed((50, 50), 0.85, -10),
            horse(3, 0, "gathered").placed(cells[16].at(0.5, 0.65), 1.15),
            horse(3, 0, "stretched").placed(cells[23].at(0.5, 0.4), 1.15, -6) | {"alpha": 0.45},
            horse(3, 0, "standing").placed(cells[27].at(0.5, 0.65), 1.15) | {"alpha": 0.7},
        ]
        scene.draw("ground", scene.box, shapes)
