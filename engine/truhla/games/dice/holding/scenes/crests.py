"""Each holding game's own prop, which crowns its table and its tile."""

from collections.abc import Callable, Iterable, Iterator

from truhla.games.dice.common.scenes import characters
from truhla.games.dice.common.scenes.beer_mats import mug, pile
from truhla.games.dice.common.scenes.characters import painted
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, SEATS, darker, lighter
from truhla.scenes.props.chips import stack
from truhla.scenes.shapes import Shape, circle, ellipse, group, line, linear, path, rect, star, text

CREST = (160, 84)
EMBLEM = 64
"""The side of a rung's emblem at scale 1."""
BEAD = 20

_BEECH = "#d9a866"
_MARBLE = "#f1ebdf"
_NIGHT = "#27345a"
_STOREYS = (0.45, 0.7, 0.55, 0.9, 0.62, 1, 0.5, 0.8, 0.66, 0.42)


@art(BEAD, BEAD)
def bead(colour: str) -> Iterator[Shape]:
    shine = linear((0, -10), (0, 10), lighter(colour, 0.4), colour, darker(colour, 0.35))
    yield ellipse(ORIGIN, 6.4, 9.4, shine, stroke=darker(colour, 0.5), width=0.8)


@art(*CREST)
def abacus() -> Iterator[Shape]:
    frame = ORIGIN.box(148, 72)
    yield rect(frame, "#00000030", 8)
    for wire, counted in enumerate((6, 3, 8)):
        y = 20 * (wire - 1)
        yield line([(-72, y), (72, y)], stroke="#e8e0d0", width=1.6)
        for nth in range(10):
            x = -64 + 10.5 * nth + 33 * (nth >= counted)
            yield bead(SEATS[wire].colour).placed((x, y), 0.84)
    yield rect(frame, radius=8, stroke=darker(_BEECH, 0.5), width=9)
    yield rect(frame, radius=8, stroke=_BEECH, width=6.5)


def skyline(box: Box, lit: int, wall: str) -> Iterator[Shape]:
    """Ten houses, of which the first so many have their lights on."""
    for nth, (plot, storeys) in enumerate(zip(box.columns(10, 1), _STOREYS, strict=True)):
        house = plot.cut_bottom(plot.height * (0.25 + 0.75 * storeys))[0]
        yield rect(house, wall if nth < lit else "#d9ceb6", 1)
        windows = house.inset(house.width * 0.2, 2).grid(2, max(1, int(house.height / 6)), 1.8)
        panes = "".join(rect(it)["d"] for it in windows)
        yield path(panes, HIGHLIGHT if nth < lit else "#efe7d4")


@art(*CREST)
def city() -> Iterator[Shape]:
    sky = ORIGIN.box(156, 80)
    yield rect(sky, linear((0, -40), (0, 40), "#3b4f8f", "#d9826a"), 10, stroke=GOLD, width=2)
    yield circle((-55, -23), 9, "#fff3c9")
    for spot in ((-28, -29), (38, -31), (62, -22)):
        yield star(spot, 3, CARD)
    yield path("M4-22V-36M10-22V-33M-22-14V-24", stroke=_NIGHT, width=1.5)
    yield from skyline(Box(-72, -24, 144, 63), 10, _NIGHT)


@art(*CREST)
def pub(mats: int) -> Iterator[Shape]:
    yield group(mug(), (-48, 3), 1.2)
    yield pile(mats).placed((34, 2))


@art(EMBLEM, EMBLEM)
def insignia(rank: int) -> Iterator[Shape]:
    """A collar patch, from a private's 0 to the general's 5."""
    cloth = ACCENT if rank > 3 else "#4d5b3a"
    yield rect(ORIGIN.box(54), cloth, 10, stroke=GOLD if rank > 3 else darker(cloth, 0.4), width=4)
    if rank > 3:
        for spot in ((0, -10), (-11, 9), (11, 9)) if rank == 5 else ((0, 1),):
            yield star(spot, 10 if rank == 5 else 17, HIGHLIGHT)
    for nth in range(rank if rank < 4 else 0):
        y = 12 * (nth - (rank - 1) / 2)
        yield line([(-15, y + 5), (0, y - 5), (15, y + 5)], stroke=HIGHLIGHT, width=5)


@art(*CREST)
def general_max() -> Iterator[Shape]:
    for mirror in (False, True):
        flag = [
            path("M-22 38-64-36", stroke=_BEECH, width=3),
            painted(
                "M-62-33C-50-42-42-30-30-38L-14-10C-26-2-34-14-46-5Z", CARD if mirror else ACCENT
            ),
            circle((-65, -38), 3.2, GOLD),
        ]
        yield group(flag, mirror=mirror)
    yield painted("M-40 41C-40 24-24 20 0 20S40 24 40 41Z", "#2a4a86")
    yield path("M-14 22 18 41", stroke=ACCENT, width=7)
    for side in (-1, 1):
        yield ellipse((side * 32, 25), 11, 4.5, GOLD, stroke=darker(GOLD, 0.5), width=1)
        yield path("".join(f"M{side * x} 28v7" for x in (26, 30, 34, 38, 42)), stroke=GOLD, width=2)
    yield star((-17, 34), 5.5, HIGHLIGHT)
    yield group(characters.general(), (0, -5), 1.2)


@art(EMBLEM, EMBLEM)
def portrait(sitter: Callable[[], Iterable[Shape]]) -> Iterator[Shape]:
    yield from sitter()


@art(EMBLEM, EMBLEM)
def rascals() -> Iterator[Shape]:
    yield group(characters.max_the_rascal(), (-13, -7), 0.85, -10)
    yield group(characters.moritz(), (14, 9), 0.85, 10)


@art(EMBLEM, EMBLEM)
def house_number() -> Iterator[Shape]:
    yield rect(ORIGIN.box(58, 40), ACCENT, 7)
    yield rect(ORIGIN.box(51, 33), radius=5, stroke=CARD, width=1.6)
    yield text("652", ORIGIN, 24, CARD, font="display")


@art(*CREST)
def rascals_at_the_plate(chips: int) -> Iterator[Shape]:
    for side, sitter, coat in (
        (-1, characters.max_the_rascal, "#2a6fbd"),
        (1, characters.moritz, "#2f9160"),
    ):
        yield group([painted("M-24 41C-24 14 24 14 24 41Z", coat)], (side * 52, 0))
        yield group(sitter(), (side * 51, -4), 1.15, -side * 8)
    yield ellipse((0, 29), 32, 11, CARD, stroke="#2a6fbd", width=2, shadow=2)
    for nth, spot in enumerate(((0, 9), (-13, 16), (13, 17))):
        if share := (chips + 2 - nth) // 3:
            yield stack(share * share).placed(spot, 0.95)


@art(*CREST)
def temple(columns: tuple[str | None, ...]) -> Iterator[Shape]:
    """A column for each six of the game, draped in the colour of the seat that scored it."""
    edge = darker(_MARBLE, 0.4)
    for colour, bay in zip(columns, Box(-68, -10, 136, 42).columns(len(columns)), strict=True):
        shaft = bay.centre.box(min(12, bay.width * 0.6), bay.height)
        yield rect(shaft, colour or _MARBLE, stroke=edge, width=0.8)
        yield line([shaft.at(0.5, 0.1), shaft.at(0.5, 0.9)], stroke="#00000028", width=1.5)
        for end in (0.04, 0.96):
            yield rect(
                shaft.at(0.5, end).box(shaft.width * 1.4, 3.5), _MARBLE, 1, stroke=edge, width=0.8
            )
    for step in (Box(-72, 32, 144, 4), Box(-78, 36, 156, 5), Box(-72, -16, 144, 6)):
        yield rect(step, _MARBLE, 1, stroke=edge, width=0.8)
    yield path("M-77-16 0-41 77-16Z", _MARBLE, stroke=edge, width=1)
    yield path("M-54-19 0-36.5 54-19Z", "#7a2340")
    yield group(characters.emperor(), (0, -28), 0.56)


@art(EMBLEM, EMBLEM)
def coin(worth: int) -> Iterator[Shape]:
    yield circle(ORIGIN, 30, linear((-20, -20), (20, 20), HIGHLIGHT, GOLD), shadow=2)
    yield circle(ORIGIN, 25, stroke=darker(GOLD, 0.4), width=3, dash=(0.1, 6))
    yield text(str(worth), ORIGIN, 32, INK, font="display")


def cherries() -> Iterator[Shape]:
    """A pair on one stalk, about 56 across."""
    yield path("M-13 6C-11-8-4-18 3-25 7-16 12-6 13 8", stroke="#5d7a2a", width=2.6)
    yield painted("M3-25C10-33 22-31 28-24 20-17 9-18 3-25Z", "#4f9a48")
    for centre in (Point(-13, 14), Point(13, 16)):
        skin = linear(centre.shifted(-8, -10), centre.shifted(8, 10), "#ef4d45", "#9d1622")
        yield circle(centre, 12.5, skin, stroke="#6d0f18", width=1)
        yield ellipse(centre.shifted(-4.5, -4.5), 2.4, 3.2, "#ffffffb0")


@art(EMBLEM, EMBLEM)
def cherry_pairs(pairs: int) -> Iterator[Shape]:
    spots = (((0, 0),), ((0, 0),), ((-13, -9), (13, 11)), ((0, -15), (-16, 14), (16, 15)))[pairs]
    for spot in spots:
        yield group(cherries(), spot, (0.8, 0.9, 0.62, 0.52)[pairs], alpha=1 if pairs else 0.2)


@art(*CREST)
def cherry_bough() -> Iterator[Shape]:
    bough = "M-76-26C-40-38-10-14 20-24S60-32 76-28"
    yield path(bough, stroke=INK, width=7)
    yield path(bough, stroke="#b07a45", width=4.6)
    for spot in ((-54, -2), (-2, 7), (48, -1)):
        yield group(cherries(), spot, 0.94)
