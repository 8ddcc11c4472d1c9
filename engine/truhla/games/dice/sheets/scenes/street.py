"""House numbers: an enamel plate on a house front, and a street of the numbers made so far."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from truhla.core.chance import underside
from truhla.core.events import Rolled
from truhla.games.dice.common.scenes.cup import Cup
from truhla.games.dice.common.scenes.panels import Panels, lay_stage
from truhla.games.dice.sheets.rules.house_numbers import Placed, Plate, State
from truhla.games.dice.sheets.scenes import houses
from truhla.games.dice.sheets.scenes.house_numbers import (
    HouseNumberTable,
    Made,
    finished,
    place_names,
)
from truhla.games.dice.sheets.scenes.houses import FRONT, LITTLE_HOUSE, PLATE
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, HIGHLIGHT, darker, faded, mix
from truhla.scenes.props.dice import die
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_STREET = 84
_SLOT = (54, 70)
_FLIGHT_MS = 420
_FLIP_MS = 460


class _Look(NamedTuple):
    front: Callable[[], Iterable[Shape]]
    plate: str
    sky: tuple[str, str]
    green: str


class _Site(NamedTuple):
    """Where the house stands, and how large it is."""

    foot: Point
    scale: float

    @property
    def places(self) -> list[Box]:
        cells = PLATE.inset(13, 11).columns(3, 4)
        return [
            Box(
                self.foot.x + it.x * self.scale,
                self.foot.y + it.y * self.scale,
                it.width * self.scale,
                it.height * self.scale,
            )
            for it in cells
        ]


def _site(box: Box, street: float) -> _Site:
    plot = box.cut_bottom(street)[1]
    return _Site(plot.at(0.5, 1), min((plot.width - 10) / FRONT[0], (plot.height - 6) / FRONT[1]))


class _StreetTable(HouseNumberTable):
    look: ClassVar[_Look]

    def stage(
        self, scene: Scene, at: Moment[State], panels: Panels, cup: Cup, shown: Made
    ) -> Sequence[Box]:
        box, last = panels.stage, at.latest(Rolled)
        plots = max(6, self.game.players)
        lay_stage(scene, box, _scenery, self.look, _STREET, plots)
        dice = cup.spill(last.faces if last else (), panels.field)
        if last:
            self.read(scene, at, dice[0], shown.plate)
        site = _site(box, _STREET)
        self.write(scene, site, shown.plate)
        if placed := at.happened(Placed):
            digit = scene.sprites[f"digit-{placed.place}"]
            scene.clock = digit.starts(scene.clock, at=dice[0].at).lands(_FLIGHT_MS, arc=40).time
            scene.sound("place")
        street = finished(at, plots)
        built = at.throws // 3 if not at.state.turn.waiting else (at.throws - 1) // 3
        for nth, (made, (foot, scale)) in enumerate(zip(street, _plots(box, plots), strict=False)):
            house = houses.little_house(
                at.players[made.seat].look, made.plate.number, self.look.plate
            )
            scene.put(f"house-{built - len(street) + nth}", house, foot, scale)
        return site.places

    def read(self, scene: Scene, at: Moment[State], thrown: Sprite, plate: Plate) -> None:
        """Show which digit the die stands for, if that is not its face."""

    def write(self, scene: Scene, site: _Site, plate: Plate) -> None:
        for place, (digit, box) in enumerate(zip(plate.digits, site.places, strict=True)):
            if digit:
                scene.put(f"digit-{place}", _digit(digit), box.centre, site.scale, layer=1)
                continue
            gap = _gap(place_names()[place], plate.waiting, self.look.plate)
            scene.put(f"gap-{place}", gap, box.centre, site.scale, glow=bool(plate.waiting))

    def tile(self, scene: Scene, digits: tuple[int, ...], face: int) -> _Site:
        """A close look at the plate."""
        box, site = scene.box, _Site(Point(112, 134), 0.76)
        sky = rect(box, linear(box.at(0, 0), box.at(0, 1), *self.look.sky))
        scene.draw("house", box, [sky, group(_house(self.look), site.foot, site.scale)])
        for place, (digit, slot) in enumerate(zip(digits, site.places, strict=True)):
            scene.put(f"digit-{place}", _digit(digit), slot.centre, site.scale)
        scene.put("die", die(face), Point(174, 100), 0.58, 14)
        return site

    def illustrate(self, scene: Scene, plate: Plate, face: int) -> None:
        lay_stage(scene, scene.box, _scenery, self.look, 10, 0)
        self.write(scene, _site(scene.box, 10), plate)
        scene.put("die", die(face), Point(42, 46), 0.85, -12)


class HighHouseTable(_StreetTable):
    look = _Look(houses.town_house, "#1c4f9c", ("#7db8e6", "#dff0f7"), "#5c9a52")

    def picture(self, scene: Scene) -> None:
        self.tile(scene, (6, 5, 0), 4)

    def diagram(self, scene: Scene) -> None:
        self.illustrate(scene, Plate((0, 0, 2), 5), 5)


class LowHouseTable(_StreetTable):
    look = _Look(houses.cottage, "#b8281f", ("#a9d8cf", "#f6f1d0"), "#6fa548")

    def picture(self, scene: Scene) -> None:
        self.tile(scene, (1, 0, 3), 2)

    def diagram(self, scene: Scene) -> None:
        self.illustrate(scene, Plate((0, 0, 6), 2), 2)


class HiddenHouseTable(_StreetTable):
    look = _Look(houses.ivy_house, "#23252e", ("#2b2a5c", "#d98a72"), "#2f5a45")

    def read(self, scene: Scene, at: Moment[State], thrown: Sprite, plate: Plate) -> None:
        last = at.latest(Rolled)
        if not last or len(plate.free) > bool(plate.waiting):
            return
        thrown.art = die(underside(last.faces[0]))
        if at.happened(Rolled):
            track = thrown.then(scene.clock + _FLIP_MS)
            scene.sound("whoosh", track.time)
            track.to(_FLIP_MS / 2, squash=0.05, scale=thrown.scale * 1.3, art=thrown.art)
            scene.clock = track.lands(_FLIP_MS / 2).time

    def write(self, scene: Scene, site: _Site, plate: Plate) -> None:
        super().write(scene, site, plate)
        if len(plate.free) == 1 and not plate.waiting:
            scene.put(
                "leaf",
                houses.ivy_leaf(0),
                site.places[plate.free[0]].centre,
                site.scale,
                -12,
                layer=2,
            )

    def hint(self, at: Moment[State]) -> str:
        plate = at.state.turn
        if len(plate.free) > 1:
            return super().hint(at)
        if plate.waiting:
            return _("Under the {top} is a {n}", top=underside(plate.waiting), n=plate.waiting)
        return _("The last throw counts its underside")

    def picture(self, scene: Scene) -> None:
        site = self.tile(scene, (5, 4, 0), 1)
        scene.put("leaf", houses.ivy_leaf(0), site.places[2].centre, site.scale, -12)

    def diagram(self, scene: Scene) -> None:
        self.illustrate(scene, Plate((0, 4, 2), 6), 1)
        arrow = path("M42 80V104M35 97l7 8 7-8", stroke=HIGHLIGHT, width=3)
        scene.draw("arrow", scene.box, [arrow])
        scene.put("underside", die(6), Point(42, 138), 0.85, 8, glow=True)


def _house(look: _Look) -> Iterator[Shape]:
    yield from look.front()
    yield from houses.enamel(PLATE, look.plate)


def _plots(box: Box, count: int) -> list[tuple[Point, float]]:
    cells = box.cut_bottom(_STREET)[0].inset(8, 0).columns(count) if count else []
    return [(it.at(0.5, 1).shifted(dy=-10), min(1.08, it.width / LITTLE_HOUSE[0])) for it in cells]


def _scenery(box: Box, look: _Look, street: float, plots: int) -> Iterator[Shape]:
    ground, sky = box.cut_bottom(street)
    site = _site(box, street)
    yield rect(sky, linear(sky.at(0, 0), sky.at(0, 1), *look.sky))
    yield circle(sky.at(0.88, 0).shifted(dy=40), 19, "#fff3c4")
    for across, down in ((0.2, 0.2), (0.72, 0.12)):
        cloud = sky.at(across, down)
        yield from (
            ellipse(cloud.shifted(dx, dy), 24, 9, faded(CARD, 0.35))
            for dx, dy in ((0, 0), (20, 6), (-16, 7))
        )
    for across in (0.1, 0.9):
        yield ellipse(
            sky.at(across, 1), box.width * 0.5, sky.height * 0.3, mix(look.green, look.sky[1], 0.4)
        )
    yield from (
        houses.tree(sky.at(across, 1), site.scale * 1.1, look.green) for across in (0.02, 0.98)
    )
    yield rect(
        ground, linear(ground.at(0, 0), ground.at(0, 1), look.green, darker(look.green, 0.25))
    )
    yield group(_house(look), site.foot, site.scale)
    road = ground.cut_bottom(11)[0]
    yield rect(road, "#a39a8a")
    yield path(f"M{road.x} {road.y + 4}H{road.right}", stroke="#c4bcab", width=5, dash=(5, 8))
    yield from (group(houses.empty_plot(), foot, scale) for foot, scale in _plots(box, plots))


@art(*_SLOT)
def _digit(digit: int) -> Iterator[Shape]:
    if digit:
        yield text(str(digit), ORIGIN, 68, CARD, font="display")
    else:
        yield path("M-15 21H15", stroke=CARD, width=5)


@art(*_SLOT)
def _gap(place: str, waiting: int, colour: str) -> Iterator[Shape]:
    box, ink = ORIGIN.box(*_SLOT).inset(1), HIGHLIGHT if waiting else faded(CARD, 0.6)
    yield rect(box, darker(colour, 0.3), 7, stroke=ink, width=1.4, dash=(4, 4))
    if waiting:
        yield text(str(waiting), (0, -8), 34, faded(HIGHLIGHT, 0.6), font="display")
    yield text(place, (0, 24), 11.5, CARD, fit=box.width - 2)
