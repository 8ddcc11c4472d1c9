"""The pictures in their settings, and the square cards of Pairs."""

from collections.abc import Iterator

from truhla.games.common.scenes.card import EDGE
from truhla.games.common.scenes.drawings import drawing
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, PAPER, darker, faded, lighter
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import (
    XY,
    Shape,
    circle,
    ellipse,
    group,
    linear,
    mirrored,
    outline,
    path,
    radial,
    rect,
    star,
)

SIDE = 100
_SQUARE = ORIGIN.box(SIDE)
_BLUEPRINT = "#23508f"
_HEART = "M0 5C-8-1-5-7 0-3 5-7 8-1 0 5Z"

_SETTINGS = {
    # What lies behind each picture, and its colour. It helps to tell similar pictures apart.
    "rays": {
        "cat": "#f7b8cf",
        "dog": "#8fd0f0",
        "pig": "#a5e0b4",
        "lion": "#7fd3cb",
        "fox": "#c9e694",
        "bear": "#ffe08a",
        "rabbit": "#c9b6f0",
        "hedgehog": "#ffc98a",
        "cow": "#b5e39a",
        "sheep": "#a8d8f5",
        "monkey": "#ffe08a",
        "frog": "#ffe680",
    },
    "dots": {
        "apple": "#d9f0a3",
        "ice-cream": "#c3b1ee",
        "drum": "#ffe9a0",
        "ball": "#ffc2a8",
        "banana": "#9fd6f2",
        "birthday-cake": "#ffe9a0",
        "guitar": "#b6e8d0",
        "piano": "#f9c9d9",
        "trumpet": "#b9b4ee",
        "robot": "#ffe08a",
    },
    "meadow": {
        "elephant": "#ffd9a0",
        "giraffe": "#9edcf0",
        "horse": "#fff0b3",
        "snail": "#dccbf7",
        "flower": "#cdeefc",
        "car": "#fff0b3",
        "train": "#ffd3dc",
        "butterfly": "#fde0ec",
        "hen": "#9edcf0",
        "tortoise": "#ffd9b8",
        "scooter": "#dccbf7",
    },
    "clouds": {"sun": "#62b7ee", "aeroplane": "#8fd0f5", "bee": "#a8e6c8", "balloon": "#9ed8f7"},
    "bubbles": {"fish": "#3aa7d9", "crab": "#9fe3dc"},
    "waves": {"duck": "#e1f5d5", "boat": "#ffd9b0"},
    "snow": {"snowman": "#6f9fe0", "penguin": "#bfe9f5"},
    "night": {"owl": "#4a3f8f", "rocket": "#1f2f66", "peter": "#f2a93b"},
    "rain": {"umbrella": "#b9cbdc"},
}
_SETTING_OF = {
    picture: (kind, colour) for kind, it in _SETTINGS.items() for picture, colour in it.items()
}
_SPECKS = ((-38, -36), (36, -39), (-41, 4), (41, -4), (-33, 38), (37, 34), (-14, -44), (16, 44))


def figure(picture: str, at: XY = ORIGIN, scale: float = 1) -> Shape:
    """The picture alone, in a square of 100."""
    shapes = _tomcat() if picture == "peter" else drawing(picture.replace("-", " "))
    return group(shapes, at, scale)


def framed(picture: str, box: Box, radius: float) -> Shape:
    """The picture in its setting, filling the box."""
    kind, colour = _SETTING_OF[picture]
    ground = rect(box, linear(box.at(0.5, 0), box.at(0.5, 1), colour, lighter(colour, 0.25)))
    setting = group(_setting(kind, colour), box.centre, max(box[2:]) / SIDE)
    shown = figure(picture, box.centre, 0.86 * min(box[2:]) / SIDE)
    return group([ground, setting, shown], clip=outline(box, radius))


def _setting(kind: str, colour: str) -> Iterator[Shape]:
    pale = lighter(colour, 0.55)
    if kind == "rays":
        yield from (group([path("M0 0-10-75H10Z", pale)], turn=30 * it) for it in range(12))
    elif kind == "dots":
        yield circle(ORIGIN, 40, pale)
        yield from (circle(it, 3.6, "#ffffff") for it in _SPECKS)
    elif kind == "meadow":
        yield circle((36, -36), 8, "#ffffff", alpha=0.8)
        yield path("M-50 20Q-20 6 10 20T50 16V50H-50Z", "#bfe59a")
        yield path("M-50 34Q0 18 50 32V50H-50Z", "#8fce6b")
    elif kind == "clouds":
        cloud = path("M-14 5C-22 5-21-5-13-4C-11-13 2-13 4-5C14-8 17 5 8 5Z", "#ffffff")
        yield from (group([cloud], it) for it in ((-28, 39), (36, -35), (38, 43)))
    elif kind == "bubbles":
        yield path("M-50 38Q-10 28 50 40V50H-50Z", "#f6dfa4")
        yield mirrored(path("M42 46Q34 36 42 28T41 12", stroke="#2f9160", width=4))
        yield from (circle(it, 3, stroke="#ffffff", width=1.3) for it in _SPECKS[:2])
    elif kind == "waves":
        yield path("M-50 24q8-7 17 0t17 0t17 0t17 0t17 0t17 0V50H-50Z", "#5fb4e8")
    elif kind == "snow":
        yield ellipse((0, 52), 70, 24, "#f4faff")
        yield from (star(it, 4, "#ffffff", points=6) for it in _SPECKS)
    elif kind == "night":
        yield circle(ORIGIN, 62, radial(ORIGIN, 62, lighter(colour, 0.4), colour))
        yield from (star(it, 4.2, "#fff2b0") for it in _SPECKS)
    else:
        drops = "".join(f"M{x} {y - 4}l-2 8" for x, y in (*_SPECKS, (-22, 22), (22, 20)))
        yield path(drops, stroke="#3680d0", width=2.4)


def _tomcat() -> Iterator[Shape]:
    """Peter, with a chimney sweep's hat and a bow."""
    fur, sheen = "#221d24", "#4b4353"
    yield path("M16 50C52 52 30 14 47 4", stroke=fur, width=8)
    yield path("M-16 8C-36 30-32 56-22 57H22C32 56 36 30 16 8Z", fur)
    yield path("M-9 20H9Q12 40 0 48Q-12 40-9 20Z", CARD)
    yield mirrored(ellipse((12, 56), 9, 5, CARD, stroke=fur, width=1.2))
    yield mirrored(path("M8-30 31-46Q38-28 31-12Z", fur), path("M19-29 29-37 29-22Z", "#e98a9a"))
    yield ellipse((0, -8), 35, 27, fur)
    yield mirrored(
        path("M5-11Q13-24 25-14Q17-2 5-11Z", "#c8ec5a"),
        ellipse((15, -12.5), 2.4, 5.6, fur),
        path("M16 2 47-4M16 6 46 9", stroke=CARD, width=1.2),
        path("M0 2Q3 11 13 4", stroke=CARD, width=1.6),
        path("M0 20 17 12V29Z", ACCENT),
    )
    yield from (path("M-4-3H4L0 2Z", "#e98a9a"), circle((0, 20), 4, lighter(ACCENT, 0.2)))
    hat = [
        path("M-11 0-13-23H13L11 0Z", fur, stroke=sheen, width=1),
        path("M-11.3-4H11.3", stroke=ACCENT, width=4),
        path("M-18 0H18", stroke=sheen, width=3.5),
    ]
    yield group(hat, (-1, -33), turn=-8)


def _cardboard() -> Iterator[Shape]:
    yield rect(_SQUARE.inset(1).shifted(dy=2), darker(EDGE, 0.12), 11, shadow=2)
    yield rect(_SQUARE.inset(1), CARD, 11, stroke=EDGE, width=0.6)


@art(SIDE, SIDE + 2, centre=(0, 1))
def square_face(picture: str) -> Iterator[Shape]:
    yield from _cardboard()
    yield framed(picture, _SQUARE.inset(5), 7.5)


@art(SIDE, SIDE + 2, centre=(0, 1))
def square_back() -> Iterator[Shape]:
    """Indigo blueprint, as on a folk apron."""
    yield from _cardboard()
    dye = radial(ORIGIN, 62, lighter(_BLUEPRINT, 0.16), darker(_BLUEPRINT, 0.14))
    yield rect(_SQUARE.inset(5), dye, 7.5)
    yield rect(_SQUARE.inset(9.5), radius=5, stroke=faded(PAPER, 0.8), width=1.8, dash=(0.1, 4.4))
    yield from (circle(Point(0, -26).turned(22.5 * it), 4.6, PAPER) for it in range(16))
    yield circle(ORIGIN, 26.5, PAPER)
    yield from (circle(Point(0, -27).turned(22.5 * it), 1.3, _BLUEPRINT) for it in range(16))
    yield flower(ORIGIN, 21.5, ACCENT, GOLD)
    corner = group([path(_HEART, HIGHLIGHT)], (0, -44), 1.05)
    yield from (group([corner], turn=45 + 90 * it) for it in range(4))


@art(SIDE, SIDE)
def empty_place() -> Iterator[Shape]:
    yield rect(_SQUARE.inset(6), "#ffffff0f", 10)
    yield group([flower(ORIGIN, 16, PAPER, PAPER)], alpha=0.14)
