"""Three house fronts, each with room for an enamel plate, and the little houses of the street."""

from collections.abc import Iterator

from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import (
    ACCENT,
    CARD,
    GOLD,
    HIGHLIGHT,
    PAPER,
    SEATS,
    darker,
    faded,
    lighter,
    mix,
)
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.seats import mark
from truhla.scenes.shapes import (
    XY,
    Shape,
    circle,
    ellipse,
    group,
    line,
    linear,
    path,
    radial,
    rect,
    text,
)

FRONT = (310, 226)
"""The size of a house front, which stands on the origin."""
PLATE = Box(-132, -112, 196, 92)
LITTLE_HOUSE = (52, 66)
_TIMBER = "#5f3a1e"


def enamel(box: Box, colour: str) -> Iterator[Shape]:
    """A domed plate with a white border, and a screw at each side if it is large."""
    edge = box.height * 0.075
    yield rect(
        box,
        linear(box.at(0, 0), box.at(0.3, 1), lighter(colour, 0.16), colour, darker(colour, 0.2)),
        edge * 2,
        shadow=edge / 3,
    )
    yield rect(box.inset(edge), radius=edge * 1.3, stroke=CARD, width=max(0.8, edge * 0.36))
    if box.height > 40:
        yield line([box.at(0.07, 0.035), box.at(0.45, 0.035)], stroke="#ffffff66", width=1.5)
        for across in (0, 1):
            screw = box.inset(edge).at(across, 0.5)
            yield circle(screw, 3.4, "#d9d4c8", stroke=darker(colour, 0.5), width=0.8)
            yield line([screw.shifted(-2, 1), screw.shifted(2, -1)], stroke="#6b6558", width=0.8)


def _window(at: XY, width: float, height: float, glass: str, frame: str = CARD) -> Iterator[Shape]:
    pane = Point(*at).box(width, height)
    yield rect(pane, glass, 2, stroke=frame, width=3)
    yield line([pane.at(0.5, 0), pane.at(0.5, 1)], stroke=frame, width=2)
    yield line([pane.at(0, 0.38), pane.at(1, 0.38)], stroke=frame, width=2)


def _geraniums(at: XY, width: float) -> Iterator[Shape]:
    trough = Point(*at).box(width, 7)
    for nth in range(5):
        yield circle(trough.at(0.1 + nth / 5, -0.3), 4, "#4d8a45")
        yield circle(trough.at(0.1 + nth / 5, -0.7 + nth % 2 * 0.3), 2.6, ACCENT)
    yield rect(trough, _TIMBER, 1.5)


def _door(colour: str, height: float) -> Iterator[Shape]:
    yield path(f"M80 0V{24 - height}a25 24 0 0 1 50 0V0Z", colour, stroke="#e4d6b8", width=5)
    yield path(
        f"M105 0V{3 - height}M92 0V{8 - height}M118 0V{8 - height}",
        stroke=darker(colour, 0.3),
        width=1,
    )
    yield circle((121, -height * 0.42), 2.8, GOLD)
    yield rect(Box(74, -4, 62, 5), "#b9b0a0", 1.5)


def town_house() -> Iterator[Shape]:
    """A tall town house with a baroque gable."""
    wall = linear((-145, 0), (145, 0), "#f6d88f", "#eec46f")
    half = "M0-224C22-224 40-214 44-198H62C64-178 84-176 100-174 122-172 126-156 128-146H145V0H0"
    gable = [path(half, wall, stroke=CARD, width=4), circle((100, -162), 7, stroke=CARD, width=2.5)]
    gable += [*_window((52, -152), 30, 38, "#6d9cc0"), *_geraniums((52, -129), 38)]
    yield from (group(gable), group(gable, mirror=True))
    yield rect(Box(-147, -123, 294, 5), CARD, 1, shadow=1)
    yield flower((0, -200), 14, ACCENT, CARD)
    yield from _window((0, -156), 30, 42, "#6d9cc0")
    yield rect(Box(-145, -13, 290, 13), "#c9a869")
    yield from _door("#3f6b55", 100)


def cottage() -> Iterator[Shape]:
    """A low cottage of striped logs, under thatch."""
    yield rect(Box(-145, -126, 290, 126), "#f4ecd9")
    yield from (rect(Box(-149, -122 + 18 * nth, 298, 12), _TIMBER, 4) for nth in range(7))
    yield rect(Box(62, -214, 22, 50), "#e9dfca", stroke="#b9ab8e", width=1)
    yield from (
        circle((76 + 11 * nth, -220 - 2 * nth), 5 + nth, faded(CARD, 0.7)) for nth in range(3)
    )
    straw = linear((0, -196), (0, -120), "#dcb562", "#b8893b")
    yield path("M-155-120-112-196H112L155-120Z", straw, shadow=3)
    for y, reach in ((-174, 120), (-152, 132), (-130, 144)):
        yield path(f"M{-reach} {y}H{reach}", stroke="#8f6a2a", width=7, dash=(0.1, 9), alpha=0.4)
    yield path("M-112-196H112", stroke="#8f6a2a", width=6)
    yield path("M-66-140C-50-184-10-184 6-140Z", "#f4ecd9", stroke="#8f6a2a", width=4)
    yield from _window((-30, -154), 24, 20, "#6d9cc0", _TIMBER)
    yield from _door("#3a6ea5", 92)
    for x, height in ((-151, 58), (148, 74)):
        yield line([(x, 0), (x, -height)], stroke="#4d8a45", width=2.5)
        yield flower((x, -height), 12, HIGHLIGHT, GOLD)
        yield circle((x, -height), 4, _TIMBER)


def ivy_house() -> Iterator[Shape]:
    """A house at dusk, half overgrown with ivy."""
    yield rect(Box(-145, -140, 290, 140), linear((0, -140), (0, 0), "#8d8399", "#b3a3a4"))
    yield path("M-155-136-122-186H122L155-136Z", "#4a3a55", shadow=3)
    yield from (
        path(f"M{-reach} {y}H{reach}", stroke="#372a42", width=5, dash=(0.1, 11))
        for y, reach in ((-172, 126), (-158, 136), (-144, 144))
    )
    yield path("M-36-138V-186L0-220 36-186V-138Z", "#9b90a3", stroke="#372a42", width=4)
    yield from _window((0, -170), 30, 36, HIGHLIGHT, "#4a3a55")
    yield from _door(_TIMBER, 96)
    yield circle((105, -116), 30, radial((105, -116), 30, "#ffe08acc", "#ffe08a00"))
    yield path("M99-124H111L109-108H101Z", HIGHLIGHT, stroke="#2b2118", width=1.8)
    vine = [(-141 + nth % 3 * 4 - 4, -6 - 11 * nth) for nth in range(12)]
    vine += [(-132 + 14 * nth, -126 + nth * 5 % 4 * 4 - 6) for nth in range(14)]
    vine += [(141 + nth % 2 * 5, -8 - 13 * nth) for nth in range(7)]
    for nth, spot in enumerate(vine):
        yield ivy_leaf(nth % 2).placed(spot, 0.3 + nth % 3 * 0.04, nth * 67 % 120 - 60)


@art(64, 68)
def ivy_leaf(shade: int) -> Iterator[Shape]:
    green = ("#4f9150", "#356f42")[shade]
    outline = (
        "M0-22C8-34 28-30 31-16 26-10 26-4 29 6 18 8 10 18 0 33"
        "C-10 18-18 8-29 6-26-4-26-10-31-16-28-30-8-34 0-22Z"
    )
    yield path(outline, green, stroke=darker(green, 0.4), width=1.5, shadow=1)
    yield path(
        "M0-20V24M0-12 22 2M0-12-22 2M0-15 22-18M0-15-22-18", stroke=lighter(green, 0.45), width=1.3
    )


@art(*LITTLE_HOUSE, centre=(0, -LITTLE_HOUSE[1] / 2))
def little_house(look: int, number: int, plate: str) -> Iterator[Shape]:
    colour = SEATS[look].colour
    yield rect(
        Box(-23, -42, 46, 42),
        mix(PAPER, colour, 0.2),
        stroke=darker(PAPER, 0.3),
        width=0.8,
        shadow=1,
    )
    yield path("M-26-41 0-65 26-41Z", colour, stroke=darker(colour, 0.35), width=1)
    yield mark(look, (0, -50), 5, CARD)
    yield path("M-14 0v-8a5 5 0 0 1 10 0V0Z", _TIMBER)
    yield rect(Box(5, -12, 10, 8), "#6d9cc0", stroke=CARD, width=1)
    yield from enamel(Box(-21, -38, 42, 22), plate)
    yield text(str(number), (0, -27), 15, CARD, font="display")


def empty_plot() -> Iterator[Shape]:
    yield path("M-21 0V-38L0-58 21-38V0", stroke=faded(CARD, 0.55), width=1.2, dash=(3, 4))


def tree(at: XY, scale: float, green: str) -> Shape:
    crown = (
        ellipse((x, y), 26, 24, mix(green, "#ffffff", light))
        for x, y, light in ((-14, -62, 0), (14, -58, 0.05), (0, -86, 0.12))
    )
    return group([line([ORIGIN, (0, -50)], stroke=_TIMBER, width=8), *crown], at, scale)
