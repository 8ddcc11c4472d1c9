"""The wedding guests. Each faces right and fits a circle of radius 36 round the origin."""

from collections.abc import Callable, Iterator

from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, INK, darker, lighter
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import XY, Shape, circle, ellipse, group, linear, path, radial

_BLACK, _RED, _YELLOW, _TWIG = "#26232a", "#d7301f", "#f5c522", "#7a4a26"
_SONGBIRD = "M22-14C22-26 4-28 2-15C-2-8-12-4-18 6C-10 20 18 20 21 0C22-5 22-9 22-14Z"
_WING = "M9-6C12 6-2 12-20 9C-12 0-2-11 9-6Z"
_TAIL = "M-13 2-34 10-31 17-10 11Z"


def _eye(at: XY, rim: str = CARD) -> Shape:
    return group([circle(ORIGIN, 2.5, rim), circle((0.3, 0), 1.5, INK)], at)


def _shaded(d: str, colour: str) -> Shape:
    tones = linear((10, -25), (-5, 20), lighter(colour, 0.16), colour, darker(colour, 0.15))
    return path(d, tones, stroke=darker(colour, 0.5), width=0.7)


def _perched(body: str, wing: str, tail: str) -> Iterator[Shape]:
    yield path("M-16 26Q2 22 21 25", stroke=_TWIG, width=3)
    yield path("M1 14V24M8 13 9 24", stroke="#b5793a", width=1.7)
    yield path(_TAIL, tail)
    yield _shaded(_SONGBIRD, body)
    yield _shaded(_WING, wing)


def _fan(hub: XY, angles: range, feather: list[Shape]) -> Iterator[Shape]:
    return (group(feather, hub, turn=angle) for angle in angles)


def _blackbird() -> Iterator[Shape]:
    """The bride, in her wreath and veil."""
    yield from _perched(_BLACK, "#3b3742", _BLACK)
    yield path(
        "M7-24C-6-26-16-16-24-3C-14-6-8-1-2-8C1-13 3-18 7-24Z",
        "#fffffff0",
        stroke="#cfc8bb",
        width=0.7,
    )
    yield path("M21-19 33-18 22-15 31-11 21-12Z", "#f59b1c")
    yield _eye((15, -17), "#f5b21c")
    yield from (flower(it, 4.2, CARD, "#f08bb0") for it in ((5, -22), (11, -25), (17, -24)))


def _lark() -> Iterator[Shape]:
    yield path("M12-23 1-34 6-25-3-29 4-20Z", "#7d5a33")
    yield from _perched("#c9a673", "#8b653a", "#6b4b29")
    yield path("M19-4C20 8 10 15 0 15C9 10 13 4 14-5Z", "#f5e9cf")
    yield path("M15-4v3M18-2v3M14 3v3M-9 5 3-3M-6 7 6 0", stroke="#4f3518", width=1.2)
    yield path("M21-19 30-19 22-15 29-13 21-12Z", "#a98650")
    yield _eye((15, -17))
    yield path("M29-24v-9l5 2", stroke=INK, width=1.2)
    yield ellipse((27, -24), 2.4, 1.8, INK)


def _capercaillie() -> Iterator[Shape]:
    """The parson, with his bands."""
    feather = [
        path("M0 0-6-28Q0-33 6-28Z", "#332f38", stroke="#17151a", width=0.6),
        circle((0, -23), 1.2, CARD),
    ]
    yield from _fan((-5, 6), range(-100, 11, 18), feather)
    yield path("M0 18V28h5M9 17V28h5", stroke="#5a4a3c", width=2.6)
    yield _shaded(
        "M12-22C12-31 24-31 25-23C25-16 22-12 23-2C24 14 12 21 0 20"
        "C-14 19-14 2-2-1C8-3 12-10 12-22Z",
        "#3c4150",
    )
    yield path("M23-4C24 4 21 10 17 13C13 8 14 0 16-5Z", "#1f7a62")
    yield _shaded("M10 3C12 14-2 19-14 14C-8 4 2-1 10 3Z", "#7a4e2c")
    yield circle((9, 4), 2.4, CARD)
    yield path("M19-14h5l2 10h-3l-1-6-1 6h-3Z", CARD)
    yield path("M24-27Q33-28 32-21L24-21Z", "#eadfbf", stroke="#8d8058", width=0.6)
    yield path("M16-26q3-4 7-1", stroke=_RED, width=2.4)
    yield _eye((20, -24))


def _woodpecker() -> Iterator[Shape]:
    yield path("M17-31Q23-33 29-22V24Q23 32 17 31Z", linear((17, 0), (29, 0), "#9a6a3c", "#5a3418"))
    yield ellipse((21, -16), 2.5, 4, "#2a1608")
    yield path("M-2 10 15 32 14 20 9 8Z", _BLACK)
    yield path("M7 4 18 1M8 9 18 9", stroke="#6f6a66", width=1.8)
    yield _shaded(
        "M5-19C4-29-13-29-13-17C-13-12-15-8-14 0C-12 12 0 19 8 18C13 6 8-4 3-11Z", "#f7f1e4"
    )
    yield path("M9 9C10 13 9 16 8 18L1 17Z", _RED)
    yield _shaded("M-12-11C0-10 4 8 4 23C-10 16-20 0-12-11Z", _BLACK)
    yield path("M-10-5-6 2M-9 7h5M-6 12h5M-2 17h3", stroke=CARD, width=2.2)
    yield path("M3-24C-2-33-17-29-14-16C-9-22-4-24 3-24Z", _RED)
    yield path("M4-22 19-17 4-16Z", "#4a4a52")
    yield path("M4-16Q-3-12-11-14", stroke=_BLACK, width=2)
    yield _eye((-1, -20))


def _goose_and_duck() -> Iterator[Shape]:
    yield path("M-14 12V22h5M-7 12V20h5", stroke="#ee8a1d", width=2.2)
    yield _shaded(
        "M-6-24C-7-33 5-34 5-26C5-21 0-20 1-12C9 0 3 15-12 15C-24 15-30 6-33-4"
        "C-24 0-18-6-8-5C-4-10-6-18-6-24Z",
        "#fbf8f0",
    )
    yield path("M-4 2C-8 10-18 10-24 3", stroke="#b8b1a3", width=1.3)
    yield path("M4-30 14-25 4-23Z", "#ee8a1d")
    yield _eye((0.5, -27.5))
    yield _shaded("M-6 14C2 16 8 10 17 11C29 12 27 28 13 28C2 28-3 23-6 14Z", "#b9b2a6")
    yield path("M16 11C28 11 27 24 20 27C16 22 15 16 16 11Z", "#7b4226")
    yield path("M4 19 12 21", stroke="#2a6fbd", width=3.2)
    yield _shaded("M15 11C10-4 27-6 26 4C26 7 23 8 23 11Z", "#1f8a50")
    yield path("M15 11H23", stroke=CARD, width=1.7)
    yield path("M25 1Q30 4 34 4Q34 8 25 6Z", _YELLOW)
    yield _eye((21.5, 1.5))


def _peacock() -> Iterator[Shape]:
    feather = [
        path(
            "M0 0C-9-20-9-38 0-40C9-38 9-20 0 0Z",
            radial(ORIGIN, 40, "#14573f", "#3ba863"),
            stroke="#14573f",
            width=0.5,
        ),
        ellipse((0, -32), 4.2, 5, GOLD),
        circle((0, -31.5), 2.8, "#2bb5c4"),
        circle((0, -31), 1.6, "#1b2f86"),
    ]
    yield from _fan((0, 7), range(-88, 89, 22), [group(feather, scale=0.92)])
    yield path("M-3 21V30h-3M3 21V30h3", stroke="#8d8058", width=1.7)
    yield _shaded(
        "M-4-10C-5-18 6-18 5-10C4-6 3-2 6 4C14 18 6 24 0 24C-7 24-13 17-6 4C-3-1-3-5-4-10Z",
        "#1f5fd0",
    )
    yield path("M0-16-3-21M1-16V-22M2-16 5-21", stroke="#bfe6ff", width=1.3)
    yield path("M4-13 11-10 4-8Z", "#eadfbf")
    yield _eye((1.4, -11.5))


def _goldfinch() -> Iterator[Shape]:
    yield from _perched("#d2ab78", _BLACK, _BLACK)
    yield path("M2-7C6-3 5 5 0 9L-8 10C-3 5-2 0-4-4Z", _YELLOW)
    yield path("M-12 6h.1M-16 8h.1M-26 12h.1", stroke=CARD, width=2.2)
    yield ellipse((13, -15), 8.6, 8.6, CARD)
    yield path("M17-23C8-27 0-22 2-11L6-9C5-17 9-21 17-21Z", _BLACK)
    yield path("M17-22C24-20 24-10 18-8C13-11 12-19 17-22Z", _RED)
    yield path("M22-19 31-15 22-12Z", "#efd9c0", stroke="#9c8468", width=0.6)
    yield _eye((17, -16.5), _BLACK)


def _hoopoe() -> Iterator[Shape]:
    plume = [path("M0 0-3-15 0-19 3-15Z", "#ec9a4c"), path("M-3-15 0-20 3-15Z", _BLACK)]
    shapes = [
        *_fan((11, -19), range(-80, 31, 18), plume),
        *_perched("#eba465", _BLACK, _BLACK),
        path("M3-7Q6 1 1 8M-4-4Q0 3-5 9M-11 1Q-8 5-11 9M-23 7-21 13", stroke=CARD, width=2.6),
        path("M21-18Q33-17 39-7Q31-14 21-14Z", "#4a4038"),
        _eye((15, -17)),
    ]
    yield group(shapes, (-2, 4), 0.92)
    yield path("M24 24 26 8M24 24 20 10", stroke="#2f9160", width=1.4)
    yield from (flower(it, 5.5, _RED, ACCENT) for it in ((27, 7), (19, 9)))


def _eagle_owl() -> Iterator[Shape]:
    yield path("M-22 28Q0 25 22 28", stroke=_TWIG, width=3.4)
    yield _shaded(
        "M-21-32-8-24Q0-26 8-24L21-32 18-17C26 4 18 27 0 27C-18 27-26 4-18-17Z", "#9a6a38"
    )
    yield ellipse((0, 11), 12, 14, "#e2bd82")
    yield path(
        "M-6 4v4M0 6v4M6 4v4M-4 14v4M4 14v4M-17 0Q-19 12-12 21M17 0Q19 12 12 21",
        stroke="#4f3518",
        width=1.5,
    )
    for x in (-8.5, 8.5):
        yield circle((x, -12), 8.8, "#ecd5a8")
        yield circle((x, -12), 5.4, "#f2801a", stroke=INK, width=0.8)
        yield circle((x, -12), 2.8, INK)
        yield circle((x - 1, -13.2), 0.9, CARD)
        yield path(f"M{x - 2} 25v4m4-4v4", stroke=_YELLOW, width=2)
    yield path("M-19-29-1-16M19-29 1-16", stroke="#3b2512", width=2.2)
    yield path("M-2.6-9H2.6L0-1Z", INK)


def _cock() -> Iterator[Shape]:
    for colour, d in (
        ("#1d5c9e", "M-8 8C-20-6-32 2-30 16"),
        ("#1f7a48", "M-8 6C-16-16-34-12-33 4"),
        (_BLACK, "M-7 4C-8-24-26-26-30-12"),
    ):
        yield path(d, stroke=colour, width=5.5)
    yield path("M1 18V29h5M8 17V28h5", stroke="#e0a21c", width=2.2)
    yield from (circle(it, 3.7, _RED) for it in ((9, -27), (13.5, -30), (18.5, -28.5)))
    yield _shaded(
        "M8-20C9-28 21-28 21-20C21-12 25-6 22 6C18 22-8 26-14 0C-4 3 6-2 8-20Z", "#b4481f"
    )
    yield _shaded(
        "M8-20C9-28 21-28 21-20C21-14 23-9 23-3L19-6 17 0 13-5 9 0 8-5 3-3C6-8 8-14 8-20Z",
        "#f3b13a",
    )
    yield _shaded("M11 6C9 17-4 16-10 7C-2 8 4 2 11 6Z", "#1f5c45")
    yield path("M20-24 29-25 22-21 28-18 20-18Z", _YELLOW, stroke="#a87a10", width=0.5)
    yield ellipse((21, -14.5), 2.6, 4.2, _RED)
    yield _eye((16, -22))


def _register() -> Iterator[Shape]:
    yield path("M-29-12H29V21H-29Z", ACCENT, stroke=ACCENT, width=3)
    yield path(
        "M0-12Q-12-20-27-15V17Q-12 13 0 19Q12 13 27 17V-15Q12-20 0-12V19",
        CARD,
        stroke="#b9a67c",
        width=1,
    )
    yield path("M6-6 20-8M6 1 20-1M6 8 15 6", stroke="#6b5843", width=1.3)
    yield from (circle((x, 0), 5.5, stroke=GOLD, width=2.4) for x in (-17, -10))
    yield _shaded("M14 5C14-12 20-26 29-29C30-16 24-6 14 5Z", "#5aa0dc")


def _bell() -> Iterator[Shape]:
    metal = linear((-20, 0), (20, 0), "#b9831f", "#ffe08a", GOLD, "#96661a")
    yield circle((3, 21), 5, "#6b4a16")
    yield path(
        "M0-21C16-21 11 4 23 16Q0 23-23 16C-11 4-16-21 0-21Z", metal, stroke="#6b4a16", width=0.9
    )
    yield path("M-17 9Q0 14 17 9M-28-10Q-33-1-29 7M28-10Q33-1 29 7", stroke="#96661a", width=1.5)
    yield path("M0-22C-18-38-20-16 0-22C20-16 18-38 0-22Z", ACCENT)
    yield circle(Point(0, -22), 3, darker(ACCENT, 0.25))


GUESTS: dict[int, Callable[[], Iterator[Shape]]] = {
    5: _register,
    10: _blackbird,
    17: _lark,
    22: _capercaillie,
    24: _bell,
    27: _woodpecker,
    31: _goose_and_duck,
    36: _peacock,
    40: _goldfinch,
    44: _hoopoe,
    48: _eagle_owl,
    50: _cock,
}
"""By field."""


@art(76, 76)
def guest(field: int) -> Iterator[Shape]:
    return GUESTS[field]()
