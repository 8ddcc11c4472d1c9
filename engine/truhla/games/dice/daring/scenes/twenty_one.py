"""Twenty-One: stones slide over a frozen pond, and just past 21 the ice ends."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from truhla.games.dice.common.scenes.panels import lay_stage
from truhla.games.dice.daring.rules.throwing_on import TwentyOne
from truhla.games.dice.daring.scenes.throwing_on import NearestTable, Show, prize, sample
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, SEATS, darker, faded
from truhla.scenes.props.dice import die
from truhla.scenes.props.seats import badge
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import (
    Paint,
    Shape,
    circle,
    ellipse,
    group,
    line,
    linear,
    path,
    polygon,
    radial,
    rect,
    text,
)
from truhla.text import Texts

_ = Texts(__name__)

_LIMIT = TwentyOne.limit
_STONE = 40
_WATER = 46
_SCALE_HEIGHT = 22
_ICE_INK = "#3d6a8a"
_SLIDE_MS = 800


class _Pond(NamedTuple):
    bank: Box
    ice: Box
    lanes: tuple[Box, ...]

    @classmethod
    def of(cls, box: Box, players: int) -> Self:
        lane = min(72, (box.height - 40 - _SCALE_HEIGHT) / players)
        ice, bank = box.cut_bottom(lane * players + _SCALE_HEIGHT + 6)
        return cls(bank, ice, tuple(ice.cut_top(_SCALE_HEIGHT)[1].cut_bottom(6)[1].rows(players)))

    def x(self, total: float) -> float:
        start, end = self.ice.x + 26, self.ice.right - _WATER - 16
        return (
            start + (end - start) * total / _LIMIT
            if total <= _LIMIT
            else self.ice.right - _WATER / 2
        )


class TwentyOneTable(NearestTable[TwentyOne]):
    def aim(self) -> str:
        return _("Three dice, then two, then one. Not over 21!")

    def stage(self, scene: Scene, box: Box, show: Show) -> None:
        lay_stage(scene, box, _winter, len(show.hands))
        pond = _Pond.of(box, len(show.hands))
        for seat, (hand, lane) in enumerate(zip(show.hands, pond.lanes, strict=True)):
            size, y = min(42, lane.height * 0.94), lane.centre.y
            spot, scale = Point(pond.x(hand.total), y), size / _STONE * (0.8 if hand.bust else 1)
            key, alpha = f"stone-{seat}", 0.55 if hand.bust else 1
            stone = scene.put(key, _stone(show.looks[seat]), spot, scale, alpha=alpha, layer=1)
            stone.glow = seat in show.winners
            if show.source and seat == show.seat:
                before = Point(pond.x(hand.total - sum(hand.throws[-1])), y)
                scene.sound("whoosh")
                track = stone.then(scene.clock).to(
                    1, at=before, alpha=1, scale=size / _STONE, turn=-200
                )
                scene.clock = track.to(_SLIDE_MS, ease="out", at=spot, turn=0).lands(160).time
                if hand.bust:
                    scene.sound("splash", scene.clock - 250)
        for seat, lane in enumerate(pond.lanes):
            scene.draw(f"trail-{seat}", lane, _trail(pond, show, seat))

    def picture(self, scene: Scene) -> None:
        box = scene.box
        ice, bank = box.cut_bottom(76)
        target = Point(142, 92)
        rings = [
            ellipse(target, 46 * part, 30 * part, colour)
            for part, colour in ((1, "#5d9bd1"), (0.8, CARD), (0.62, ACCENT))
        ]
        number = text("21", target, 27, CARD, font="display")
        streaks = path("M6 96H44M14 106H46M10 86H40", stroke=CARD, width=2.5)
        scene.draw("pond", box, [*_village(bank), rect(ice, _ice(ice)), *rings, number, streaks])
        scene.put("stone", _stone(0), Point(70, 96), 1.15)
        for nth, face in enumerate((6, 5, 4)):
            scene.put(
                f"die-{nth}", die(face), Point(26 + 33 * nth, 36 + nth % 2 * 8), 0.46, 14 * nth - 12
            )

    def diagram(self, scene: Scene) -> None:
        hands = (
            sample((4, 6, 6), (3, 5), limit=21),
            sample((3, 5, 6), (1, 3)),
            sample((2, 3, 5), (2, 5), (3,)),
        )
        self.illustrate(scene, Show(range(3), hands, 2, winners=(2,)))


def _trail(pond: _Pond, show: Show, seat: int) -> Iterator[Shape]:
    """The stone's track, with the sum that took it there. A flag marks one that has stopped."""
    hand, lane = show.hands[seat], pond.lanes[seat]
    if not hand.throws:
        return
    y, radius, colour = lane.centre.y, min(21, lane.height * 0.47), SEATS[show.looks[seat]].colour
    x, size = pond.x(hand.total), min(19, max(12, lane.height * 0.6))
    track = [(pond.x(0), y), (min(x, pond.x(_LIMIT)), y)]
    yield line(track, stroke=faded(colour, 0.24), width=radius * 1.5)
    terms = " + ".join(str(sum(throw)) for throw in hand.throws)
    words = f"{terms} = {hand.total}" if len(hand.throws) > 1 else terms
    end = min(x - radius, pond.x(_LIMIT)) - 6
    ink = ACCENT if hand.bust else INK
    if end - len(words) * size * 0.5 > pond.ice.x + 10:
        yield text(words, (end, y), size, ink, font="display", align="right")
    else:
        yield text(words, (x + radius + 16, y), size, ink, font="display", align="left")
    if hand.bust:
        yield from (circle((x, y), radius * it, stroke="#cfe8f7", width=1) for it in (0.9, 1.05))
    elif seat in show.winners:
        yield prize().placed((pond.ice.right - _WATER / 2, y), min(1.4, lane.height / 24))
    elif hand.ended:
        flag = path("M0 9V-9L11-5 0-1", colour, stroke=darker(colour, 0.4), width=1.4)
        yield group([flag], (x + radius + 3, y), min(1.3, lane.height / 22))


def _ice(box: Box) -> Paint:
    return linear(box.at(0, 0), box.at(1, 1), "#e6f4fa", "#c3e0f0", "#dcf0f8", "#b4d6ea")


def _village(box: Box) -> Iterator[Shape]:
    yield rect(box, linear(box.at(0, 0), box.at(0, 1), "#8fb8dc", "#f7dfd0"))
    scale = min(1.9, box.height / 62)
    yield circle(box.at(0.84, 0.36), 13 * scale, faded(HIGHLIGHT, 0.75))
    for across, rise in ((0.2, 34), (0.78, 26)):
        yield ellipse(box.at(across, 1), box.width * 0.42, rise * scale, "#f3f7fc")
    fir = [
        path("M0-40 9-24H5L14-10H8L17 0H-17L-8-10H-14L-5-24H-9Z", "#2c5c4c"),
        path("M0-40 6-29 0-31-6-29ZM-8-19 0-21 8-19 10-16 0-18-10-16Z", CARD),
    ]
    cottage = [
        rect(Box(-17, -18, 34, 18), "#a9643a"),
        path("M7-36h5v12h-5Z", "#7d4a2e"),
        path("M-22-16 0-35 22-16Z", CARD, stroke="#c4d4e4", width=1),
        path("M-11-13h7v7h-7ZM4-13h7v7h-7Z", HIGHLIGHT),
    ]
    for across, size, thing in (
        (0.05, 0.9, fir),
        (0.36, 0.7, fir),
        (0.5, 1, cottage),
        (0.64, 1, fir),
        (0.72, 0.7, fir),
        (0.95, 1.05, fir),
    ):
        yield group(thing, box.at(across, 1).shifted(dy=-4), size * scale)


def _winter(box: Box, players: int) -> Iterator[Shape]:
    pond = _Pond.of(box, players)
    ice = pond.ice
    yield from _village(pond.bank)
    yield rect(ice, _ice(ice))
    shore = [
        (ice.right - _WATER + nth * 5 % 7 - 3, ice.y + 14 * nth)
        for nth in range(int(ice.height // 14) + 2)
    ]
    water = linear(ice.at(0.85, 0), ice.at(1, 0), "#2d6288", "#173a58")
    yield polygon(
        [*shore, ice.at(1, 1).shifted(9, 30), ice.at(1, 0).shifted(9)],
        water,
        stroke=CARD,
        width=2.5,
    )
    yield line([ice.at(0, 0), ice.at(1, 0)], stroke=CARD, width=4)
    top = ice.y + _SCALE_HEIGHT
    for total in range(_LIMIT):
        x, named = pond.x(total), total % 3 == 0
        yield line(
            [(x, top), (x, ice.bottom)], stroke=faded(_ICE_INK, 0.3 if named else 0.12), width=1
        )
        if named:
            yield text(str(total), (x, top - 9), 12, _ICE_INK, font="bold")
    yield line([(pond.x(_LIMIT), top), (pond.x(_LIMIT), ice.bottom)], stroke=ACCENT, width=3)
    yield text(str(_LIMIT), (pond.x(_LIMIT), top - 10), 18, ACCENT, font="display")


@art(_STONE, _STONE + 2)
def _stone(look: int) -> Iterator[Shape]:
    granite = radial((-6, -7), 30, "#d9d9d6", "#9a9c9e", "#63666b")
    yield circle(ORIGIN, 19, granite, stroke="#4d5055", width=1, shadow=2)
    yield from (circle(Point(16, 0).turned(47 * it), 0.7, "#4d505588") for it in range(14))
    yield circle(ORIGIN, 13.5, CARD)
    yield badge(look, ORIGIN, 12.3)
