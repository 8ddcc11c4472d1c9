"""Knife Fight's board: the Ludo cross as a road through a meadow, two castles and the chasm."""

from collections.abc import Iterator
from random import Random

from truhla.games.track.rules.ludo import ARM
from truhla.games.track.rules.war import GATES
from truhla.games.track.scenes.cross import FIELD, SIDE, Cross
from truhla.games.track.scenes.forest import plant
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import CARD, GOLD, INK, PENCIL, SEATS, darker, lighter, mix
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
    radial,
    rect,
    text,
)

CROSS = Cross(4)
MEADOW = "#a9c272"
CASTLES = (Point(-222, -240), Point(222, -240))
"""By place."""
ROLLS = (Box(-340, 104, 240, 236), Box(100, 104, 240, 236))
"""Where each place's men are listed."""

_WOOD = ((200, 200), (300, 215), (255, 250), (150, 275), (308, 295), (215, 305))
_STONE, _STEEL, _GILT = "#d8d0c0", "#aeb6bd", "#f2c230"


def road(field: int) -> Point:
    """Field 1 is the left castle's gate, and the road leads anticlockwise to the right one's."""
    return CROSS.field(0, (1 - field) % (4 * ARM))


def roadside(field: int) -> Point:
    """Where a man who fell on that field lies: on the strip in the middle of its arm."""
    x, y = road(field)
    if abs(x) + abs(y) < 130:
        return Point(x * 0.35, y * 0.35)
    if max(abs(x), abs(y)) > 290 and min(abs(x), abs(y)) < 30:
        return Point(x * 0.83, y * 0.83)
    return (
        Point(min(250, max(-250, x)), y * 0.2)
        if abs(x) > abs(y)
        else Point(x * 0.2, min(250, max(-250, y)))
    )


@art(SIDE, SIDE)
def battlefield() -> Iterator[Shape]:
    whole = ORIGIN.box(SIDE)
    yield rect(whole.shifted(dy=4), darker(MEADOW, 0.5), 22, shadow=6)
    yield rect(whole, radial(ORIGIN, SIDE * 0.7, "#c6d78f", MEADOW, "#86a85c"), 22)
    random = Random(110)
    for _tuft in range(70):
        yield plant(5).placed(whole.inset(16).at(random.random(), random.random()), 1.6)
    for index, (x, y) in enumerate(_WOOD):
        yield from (plant(index % 3).placed((side * x, y), 1.9) for side in (-1, 1))
    yield from _chasm()
    fields = [road(it) for it in range(GATES[0], GATES[1] + 1)]
    for lane in ([fields[0], (-300, -112), (-222, -112), (-222, -170)], [fields[-1], (130, -300)]):
        yield line(lane, stroke="#dcbf85", width=20)
    yield line(fields, stroke="#9a7c48", width=34)
    yield line(fields, stroke="#dcbf85", width=28)
    radius = CROSS.pitch * FIELD
    yield from (circle(it, radius, "#f7edd3", stroke=PENCIL, width=2.2) for it in fields)
    for place, gate in enumerate((fields[0], fields[-1])):
        yield circle(gate, radius, mix(SEATS[place].colour, CARD, 0.25), stroke=PENCIL, width=2.2)
        yield group([path("M-10 12V-2A10 11 0 0 1 10-2V12Z", stroke=CARD, width=3.5)], gate)
        yield castle(place).placed(CASTLES[place])


def _chasm() -> Iterator[Shape]:
    """The chasm that cuts the short way between the two gates."""
    west = [(-78, -350), (-66, -312), (-88, -276), (-70, -236), (-86, -190), (-68, -150)]
    west += [(-92, -104), (-136, -78), (-196, -58)]
    east = [(-128, -44), (-70, -54), (-28, -96), (-12, -146), (2, -186), (-10, -232), (8, -272)]
    east += [(-4, -312), (12, -350)]
    yield polygon([*west, *east], "#8a6238", stroke="#5f7a3a", width=4)
    deep = [
        (-56, -350),
        (-48, -310),
        (-66, -274),
        (-52, -234),
        (-64, -190),
        (-50, -146),
        (-76, -94),
    ]
    deep += [(-150, -60), (-76, -68), (-40, -104), (-28, -150), (-16, -188), (-26, -232)]
    deep += [(-10, -272), (-20, -312), (-8, -350)]
    yield polygon(deep, linear((-66, 0), (-8, 0), "#3f2a18", "#120b06", "#2b1c10"))
    for rim, foot in zip(west[1:7], deep[1:7], strict=True):
        yield line([rim, foot], stroke="#5a3c1e", width=2)
    river = "M-32-348Q-26-320-38-280T-38-220T-39-160T-62-92"
    yield path(river, stroke="#3f7fb0", width=3.5, alpha=0.8)


@art(220, 190, centre=(0, -8))
def castle(look: int) -> Iterator[Shape]:
    colour = SEATS[look].colour

    def masonry(box: Box) -> Shape:
        shading = linear(
            box.at(0, 0), box.at(1, 0), lighter(_STONE, 0.4), _STONE, darker(_STONE, 0.25)
        )
        return rect(box, shading, 1, stroke=darker(_STONE, 0.5), width=1.5)

    yield ellipse((4, 72), 106, 13, "#00000030")
    yield masonry(Box(-30, -42, 60, 70))
    yield path("M-37-42 0-78 37-42Z", colour, stroke=darker(colour, 0.4), width=1.5)
    yield path("M0-78V-100", stroke=INK, width=2)
    yield path("M0-101 27-94 0-86Z", GOLD)
    yield mark(look, (0, -20), 14)
    yield from (masonry(Box(x, 0, 14, 16)) for x in range(-52, 52, 23))
    yield masonry(Box(-64, 12, 128, 60))
    for x in (-78, 78):
        yield masonry(Box(x - 19, -16, 38, 88))
        roof = linear((x - 24, 0), (x + 24, 0), lighter(colour, 0.2), darker(colour, 0.25))
        yield path(f"M{x - 25} -16l25-46 25 46Z", roof, stroke=darker(colour, 0.4), width=1.5)
        yield path(f"M{x} 4v10M{x} 36v10", stroke=INK, width=6)
    yield path(
        "M-52 28h12M-46 44h14M36 30h14M40 52h12M-54 60h10", stroke=darker(_STONE, 0.3), width=2
    )
    yield path("M-19 72V46A19 20 0 0 1 19 46V72Z", "#3b2512", stroke=darker(_STONE, 0.4), width=3)
    yield path("M-10 32V60M0 28V60M10 32V60M-17 42H17M-17 53H17", stroke="#a8783c", width=2)


@art(52, 80, centre=(0, -19))
def soldier(look: int, initial: str, *, dead: bool = False, hero: bool = False) -> Iterator[Shape]:
    """A pawn under arms. One side's helmets and shields are round, and the other's pointed."""
    colour = mix(SEATS[look].colour, "#8d8778", 0.3 * dead)
    edge = darker(colour, 0.55)
    if not dead:
        yield ellipse((2, 14), 21, 7, "#00000044")
        yield path("M17-38Q31-14 19 10", stroke="#6b4216", width=3)
        yield path("M17-38 19 10", stroke=CARD, width=0.9)
    tunic = linear((-18, 0), (18, 0), lighter(colour, 0.25), colour, darker(colour, 0.35))
    yield path(
        "M-8-22C-16-14-18-2-18 9C-18 18 18 18 18 9C18-2 16-14 8-22Z", tunic, stroke=edge, width=1
    )
    yield circle((0, -28), 11, "#f3c9a0", stroke="#a87850", width=0.8)
    eyes = "M-6-28l4 4m0-4-4 4M2-28l4 4m0-4-4 4" if dead else "M-4-27v1.5M4-27v1.5"
    yield path(eyes, stroke=INK, width=1.3 if dead else 2.4)
    helmet = (
        "M-12-30Q-10-41 0-50Q10-41 12-30Z" if look else "M-16-30-11-34C-10-47 10-47 11-34L16-30Z"
    )
    metal = ("#fff3b8", _GILT, "#a8740f") if hero else ("#eef1f3", _STEEL, "#6d757c")
    if hero:
        yield path("M1-41C2-60-20-61-23-42C-17-48-9-47-5-39Z", CARD, stroke=edge, width=1.2)
    yield path(helmet, linear((-12, 0), (12, 0), *metal), stroke="#4a5056", width=1)
    yield path("M-11-31.5H11", stroke=colour, width=3)
    if dead:
        return
    face, rim = darker(colour, 0.12), _GILT if hero else CARD
    if look:
        yield path("M-14-16H12V-2Q12 10-1 16Q-14 10-14-2Z", face, stroke=rim, width=1.6 + hero)
    else:
        yield circle((-1, -2), 13.5, face, stroke=rim, width=1.6 + hero)
    yield text(initial, (-1, -2), 21, CARD, font="display")


def hero_face(colour: str) -> Shape:
    shapes = [
        circle(ORIGIN, 20, colour),
        circle((0, 6), 10, "#f3c9a0"),
        path("M-4 7v1M4 7v1M-3 12Q0 14 3 12", stroke=INK, width=1.6),
        path("M1-8C2-21-13-20-15-7C-11-12-6-12-3-6Z", CARD),
        path("M-14 4-10 0C-9-12 9-12 10 0L14 4Z", _GILT, stroke="#a8740f", width=1),
    ]
    return group(shapes)


@art(44, 12)
def arrow() -> Iterator[Shape]:
    yield path("M-19 0H14", stroke="#4a2a14", width=2.6)
    yield path("M12-5 22 0 12 5Z", _STEEL, stroke=INK, width=0.8)
    yield path("M-21-5-14 0-21 5M-15-5-8 0-15 5", stroke=CARD, width=2)


@art(68, 68)
def sights() -> Iterator[Shape]:
    """The cross hairs that lie on a man who can be shot."""
    cross = "M0-33V-20M0 33V20M-33 0H-20M33 0H20"
    for colour, width in ((CARD, 8), ("#d7301f", 4)):
        yield circle(ORIGIN, 26, stroke=colour, width=width)
        yield path(cross, stroke=colour, width=width)


@art(52, 52)
def knives() -> Iterator[Shape]:
    knife = [
        path(
            "M-3.5 8V-16L0-27Q6-16 4 8Z", linear((-4, 0), (5, 0), CARD, _STEEL), stroke=INK, width=1
        ),
        path("M0 10V22", stroke="#5a3418", width=6),
        path("M-7 9H7", stroke=GOLD, width=3.5),
    ]
    yield from (group(knife, turn=turn) for turn in (-40, 40))
