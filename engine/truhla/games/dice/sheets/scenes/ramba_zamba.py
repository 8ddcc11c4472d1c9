"""Ramba Zamba: three dice go into balloons at a fair, and each number becomes a raffle ticket."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Self

from truhla.games.dice.common.scenes.cup import Cup, die_id
from truhla.games.dice.common.scenes.panels import Panels, lay_stage
from truhla.games.dice.sheets.rules.house_numbers import PLACES, Placed, Plate, State
from truhla.games.dice.sheets.scenes.house_numbers import (
    HouseNumberTable,
    Made,
    finished,
    place_names,
)
from truhla.scenes.art import art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment, Player
from truhla.scenes.palette import (
    CARD,
    GOLD,
    HIGHLIGHT,
    INK,
    PENCIL,
    SEATS,
    darker,
    faded,
    lighter,
    mix,
)
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.seats import badge
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, group, line, path, radial, rect, text

_COLOURS = ("#d2402f", "#2a6fbd", "#2f9160")
_BALLOON = (104, 150)
_TICKET = (92, 36)
_PLACING_MS = 420


class _Booth(NamedTuple):
    balloons: list[Box]
    thrower: Box
    counter: Box

    @classmethod
    def within(cls, stage: Box) -> Self:
        counter, rest = stage.cut_bottom(stage.height * 0.29)
        thrower, air = rest.cut_top(34)[1].cut_bottom(30)
        fitted = air.inset(8, 0).fit(3 * _BALLOON[0] / _BALLOON[1])
        return cls(fitted.columns(3), thrower.centre.box(170, 26), counter)

    @property
    def places(self) -> list[Box]:
        return [it.at(0.5, 0.44).box(it.width) for it in self.balloons]

    @property
    def tickets(self) -> list[Box]:
        room = self.counter.inset(6, 5).cut_top(5)[1]
        across, down = int(room.width / _TICKET[0] * 1.1), int(room.height / _TICKET[1] * 1.1)
        return room.grid(across, max(1, down), 3)


class RambaZambaTable(HouseNumberTable):
    def stage(
        self, scene: Scene, at: Moment[State], panels: Panels, cup: Cup, shown: Made
    ) -> Sequence[Box]:
        plate = shown.plate
        lay_stage(scene, panels.stage, _stall, place_names())
        booth = _Booth.within(panels.stage)
        spare, field = panels.field.cut_left(40) if scene.upright else panels.field.cut_top(40)
        cup.spill((plate.waiting,) if plate.waiting else (), field, size=54)
        unthrown = len(plate.free) - bool(plate.waiting) if plate.free else len(PLACES)
        for nth in range(0 if at.over else unthrown):
            step = 28 * (nth - 1)
            spot = (
                spare.centre.shifted(dy=step * 0.9) if scene.upright else spare.centre.shifted(step)
            )
            scene.put(f"spare-{nth}", die(nth + 4), spot, 0.36, 9 * nth - 9, alpha=0.6)

        places, slots = booth.places, len(booth.tickets)
        placings = (event for event in reversed(at.log) if isinstance(event, Placed))
        for ago, placed in enumerate(islice(placings, len(PLACES) - len(plate.free))):
            key = die_id(at.throws - bool(plate.waiting) - ago, 0)
            lying = scene.put(
                key,
                die(placed.digit),
                places[placed.place].centre.shifted(dy=-1),
                places[0].width * 0.54 / DIE,
                layer=2,
            )
            if not ago and at.happened(Placed):
                scene.clock = lying.starts(scene.clock).lands(_PLACING_MS, arc=40).time
                scene.sound("place")
        _offer(scene, places, plate)
        earlier = finished(at, slots + 1)[: None if plate.free else -1][-slots:]
        _fill(scene, booth, at.players[shown.seat], [(at.players[s], it) for s, it in earlier])
        return places

    def picture(self, scene: Scene) -> None:
        scene.draw("fair", scene.box, _fair(scene.box))
        for nth, (face, weight) in enumerate(((6, "100"), (4, "10"), (1, "1"))):
            spot = Point(38 + 62 * nth, 84 - nth % 2 * 8)
            scene.put(weight, _balloon(_COLOURS[nth], weight), spot, 0.64)
            scene.put(f"die-{nth}", die(face), spot.shifted(dy=-6), 0.56, face * 3 - 10)

    def diagram(self, scene: Scene) -> None:
        lay_stage(scene, scene.box, _stall, place_names())
        booth = _Booth.within(scene.box)
        *others, thrower = (
            Player(name, seat, seat) for seat, name in enumerate(("Eva", "Kuba", "Anna", "Ivo"))
        )
        numbers = map(Plate, ((5, 4, 2), (6, 1, 3), (4, 6, 1)))
        _fill(scene, booth, thrower, list(zip(others, numbers, strict=True)))
        scene.put("die", die(6), booth.places[0].centre, booth.places[0].width * 0.54 / DIE)
        _offer(scene, booth.places, Plate((6, 0, 0), 3))


def _offer(scene: Scene, places: Sequence[Box], plate: Plate) -> None:
    for place in plate.free if plate.waiting else ():
        box = places[place].inset(places[place].width * 0.23)
        ink = faded(INK, 0.55)
        ghost = text(str(plate.waiting), box.centre, box.height * 0.62, ink, font="display")
        face = rect(box, HIGHLIGHT, 10, stroke=GOLD, width=1)
        scene.draw(f"offer-{place}", box, [face, ghost], glow=True)


def _fill(
    scene: Scene, booth: _Booth, thrower: Player, earlier: Sequence[tuple[Player, Plate]]
) -> None:
    """Draw whose balloons they are, and a ticket for each number so far."""
    box = booth.thrower
    name = text(thrower.name, box.at(0.56, 0.5), 15, INK, font="display", fit=box.width - 42)
    seal = badge(thrower.look, box.at(0, 0.5).shifted(14), 9)
    scene.draw("thrower", box, [rect(box, CARD, 13, shadow=2), seal, name])
    tickets = (
        _ticket(player.look, "".join(map(str, plate.digits))).placed(
            slot.centre, slot.fit(_TICKET[0] / _TICKET[1]).width / _TICKET[0], nth * 5 % 7 - 3
        )
        for nth, ((player, plate), slot) in enumerate(zip(earlier, booth.tickets, strict=False))
    )
    scene.draw("entries", booth.counter, tickets)


@art(*_TICKET)
def _ticket(look: int, digits: str) -> Iterator[Shape]:
    notched = "M-44-16H44v11a5 5 0 0 0 0 10v11H-44V5a5 5 0 0 0 0-10Z"
    yield path(notched, mix(CARD, SEATS[look].colour, 0.16), shadow=1.5)
    yield path("M-14-14V14", stroke=PENCIL, width=1, dash=(2, 3))
    yield badge(look, (-27, 0), 9)
    yield text(digits, (12, 0), 23, INK, font="display")


@art(*_BALLOON)
def _balloon(colour: str, name: str) -> Iterator[Shape]:
    skin = radial((-16, -34), 90, lighter(colour, 0.3), colour, darker(colour, 0.3))
    yield path("M0 46q-7 10 0 17t0 14", stroke=CARD, width=1.4)
    yield path("M0-68C66-68 62 24 3 45l4 7H-7l4-7C-62 24-66-68 0-68Z", skin, shadow=3)
    yield path("M-37-36q4-14 14-20", stroke="#ffffff90", width=4)
    yield rect(Point(0, -9).box(54), "#00000020", 10, stroke=CARD, width=1.2, dash=(3, 4))
    yield rect(Point(0, 62).box(82, 20), darker(colour, 0.3), 10, stroke=CARD, width=1.2)
    yield text(name, (0, 62), 14.5, CARD, font="bold", fit=74)


def _fair(box: Box) -> Iterator[Shape]:
    yield rect(box, radial(box.centre, box.width * 0.7, "#8f3a8a", "#4d1c58"))
    for nth in range(60):
        scrap = rect(Box(-3, -1.5, 6, 3), (HIGHLIGHT, CARD, "#7fd0c8")[nth % 3], alpha=0.8)
        yield group([scrap], box.at(nth * 0.618 % 1, nth * nth * 0.113 % 1), turn=nth * 47)
    flags = int(box.width // 26)
    hooks = [
        Point(box.at((nth + 0.5) / flags, 0).x, box.y + 11 - 7 * (2 * (nth + 0.5) / flags - 1) ** 2)
        for nth in range(flags)
    ]
    yield line([box.at(0, 0), *hooks, box.at(1, 0)], stroke=CARD, width=1.2)
    for nth, hook in enumerate(hooks):
        colour = (HIGHLIGHT, SEATS[6].colour, CARD, SEATS[5].colour)[nth % 4]
        yield group([path("M-10 0H10L0 21Z", colour, shadow=1)], hook, turn=6 - 12 * nth / flags)


def _stall(box: Box, names: tuple[str, ...]) -> Iterator[Shape]:
    booth = _Booth.within(box)
    yield from _fair(box)
    for nth, board in enumerate(booth.counter.columns(12)):
        yield rect(board, ("#1b6f7a", "#17606a")[nth % 2])
    yield rect(booth.counter.cut_top(6)[0], GOLD, shadow=2)
    for colour, name, it in zip(_COLOURS, names, booth.balloons, strict=True):
        yield _balloon(colour, name).placed(it.centre, it.width / _BALLOON[0])
