"""Painted heads for the characters that games are named after. Each fits a circle of radius 30."""

from collections.abc import Iterable, Iterator

from truhla.scenes.palette import ACCENT, CARD, GOLD, INK, darker
from truhla.scenes.shapes import Shape, circle, ellipse, group, path

SKIN = "#f6cfa4"
SKIN_EDGE = "#a86a3c"
_LEAF = "M0 0C3-3 8-3 11 0 8 3 3 3 0 0Z"


def painted(outline: str, colour: str) -> Shape:
    return path(outline, colour, stroke=darker(colour, 0.55), width=1)


def head(*over: Shape, behind: Iterable[Shape] = (), smile: float = 5) -> Iterator[Shape]:
    """A round face. A negative smile is a frown."""
    yield from behind
    for side in (-1, 1):
        yield circle((side * 17, 7), 4, SKIN, stroke=SKIN_EDGE, width=1)
    yield ellipse((0, 6), 17, 18.5, SKIN, stroke=SKIN_EDGE, width=1)
    for side in (-1, 1):
        yield circle((side * 10.5, 11), 3.6, "#ee8f7a", alpha=0.75)
        yield circle((side * 6.5, 3), 1.9, INK)
    yield path("M-2 9Q0 11.5 2 9", stroke=SKIN_EDGE, width=1.2)
    yield path(f"M-6 {17 - smile / 3}q6 {smile} 12 0", stroke="#8c2f22", width=1.6)
    yield from over


def moustache(colour: str) -> Shape:
    return painted("M0 11C-5 8-9 15-15 9-15 18-5 17 0 14 5 17 15 18 15 9 9 15 5 8 0 11Z", colour)


def general() -> Iterator[Shape]:
    hat = "M-33-2C-24-8-20-27 0-27S24-8 33-2C18-7-18-7-33-2Z"
    return head(
        moustache("#6b4526"),
        path(hat, "#1d2a4a", stroke=GOLD, width=2),
        circle((0, -16), 6, CARD),
        circle((0, -16), 4, ACCENT),
        circle((0, -16), 1.6, GOLD),
    )


def emperor() -> Iterator[Shape]:
    leaves = [
        group([painted(_LEAF, GOLD)], (x, y), turn=turn + spread)
        for x, y, turn in ((-18, 1, -80), (-17, -6, -50), (-11, -11, -20))
        for spread in (-28, 22)
    ]
    curls = "M-17 2C-21-21 21-21 17 2Q13-7 9-4 5-8 2-4-2-8-6-4-11-8-17 2Z"
    return head(painted(curls, "#a8471f"), group(leaves), group(leaves, mirror=True), smile=1)


def max_the_rascal() -> Iterator[Shape]:
    mop = "M-19 6C-27-28 27-28 19 6L15-4 10-1 6-6 0-2-5-6-10-1-14-4Z"
    return head(painted(mop, "#2c2420"), smile=8)


def moritz() -> Iterator[Shape]:
    quiff = "M-17 1C-19-12-9-14-4-14-8-24 2-32 11-27 4-26 3-20 7-14 14-12 19-8 17 1 9-10-9-10-17 1Z"
    return head(painted(quiff, "#e07b26"), smile=8)


def widow() -> Iterator[Shape]:
    scarf = "M0-22C30-22 27 20 4 26L12 31H-12L-4 26C-27 20-30-22 0-22Z"
    return head(
        painted("M-17 2C-16-18 16-18 17 2 8-3 2-6 0-9-2-6-8-3-17 2Z", "#cfcac2"),
        behind=[painted(scarf, "#3a3340"), painted("M0-21-11-29-9-19H9L11-29Z", "#3a3340")],
        smile=-2,
    )


def tailor() -> Iterator[Shape]:
    return head(
        painted("M-5 21Q0 24 5 21L1 33Z", "#b0793a"),
        painted("M-17-2C-17-24 17-24 17-2Q0-9-17-2Z", "#2f9160"),
        path("M-13-9Q0-14 13-9", stroke=GOLD, width=2, dash=(2, 3)),
        smile=3,
    )


def teacher() -> Iterator[Shape]:
    return head(
        *(circle((side * 6.8, 3), 5.2, stroke=INK, width=1.3) for side in (-1, 1)),
        painted("M-14-5V-13H14V-5Q0-10-14-5Z", INK),
        painted("M0-24 26-15 0-8-26-15Z", "#3d3630"),
        path("M0-16 21-13V-3", stroke=GOLD, width=1.6),
        smile=0,
    )


def uncle() -> Iterator[Shape]:
    return head(
        painted("M-17-3C-16-30 18-30 27-8L15-11 17-3Z", "#7fa9d8"),
        painted("M-18-1Q0-8 18-1V-7Q0-14-18-7Z", CARD),
        circle((26, -5), 4, ACCENT),
        moustache("#d8d2c8"),
    )


def farmer() -> Iterator[Shape]:
    return head(
        path("M-11-1-3 1M11-1 3 1", stroke=INK, width=1.8),
        painted("M-28-4Q-18-10-14-10C-14-27 14-27 14-10Q18-10 28-4 0-8-28-4Z", "#d9b04f"),
        path("M-13-12Q0-15 13-12", stroke=ACCENT, width=2.6),
        smile=-6,
    )


def fibber(lies: int, hat: str) -> Iterator[Shape]:
    """A liar in a hunter's hat, whose nose grows to the right by 9 for each lie."""
    tip = 5 + 9 * lies
    nose = path(f"M-1 5.5L{tip} 6.5q3 1.8 0 3.6L-1 12", "#f0b184", stroke=SKIN_EDGE, width=1)
    return head(
        painted("M9-15C11-24 17-29 24-29 23-21 18-15 11-12Z", CARD),
        painted("M-25-3Q-17-9-13-10L-8-25Q0-21 7-25L13-10Q17-9 25-3 0-8-25-3Z", hat),
        nose,
        smile=7 - 2.5 * lies,
    )
