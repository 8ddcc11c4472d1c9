"""Where each holding game is played: the view behind its dice, with the origin on the horizon."""

from collections.abc import Callable, Iterator
from functools import cache

from truhla.games.dice.common.scenes.beer_mats import mug
from truhla.games.dice.common.scenes.cloth import Pattern
from truhla.games.dice.holding.scenes.crests import cherries
from truhla.scenes.geometry import Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, darker, faded, lighter
from truhla.scenes.shapes import Shape, circle, group, linear, path, rect, star

View = Callable[[], Iterator[Shape]]

_GROUND = 128
"""The height of the shelf and the notice, which lie on plain ground."""
_VIEW = (340, 170)
_TIMBER = "#5a3418"


@cache
def seen(view: View, glow: str, ground: str) -> Pattern:
    """A cloth pattern with a view. Its sky fades into the cloth's colour."""

    def pattern(box: Box) -> Iterator[Shape]:
        below, sky = box.cut_bottom(_GROUND)
        scale = min(sky.width / _VIEW[0] * 1.2, sky.height / _VIEW[1])
        yield rect(sky, linear((0, sky.y), (0, sky.bottom), f"{glow}00", glow))
        yield group(view(), sky.at(0.5, 1), scale)
        yield rect(sky, faded(darker(ground, 0.5), 0.3))
        yield rect(below, linear(below.at(0, 0), below.at(0, 1), ground, darker(ground, 0.4)))
        yield rect(below.cut_top(2)[0], lighter(ground, 0.2))

    return pattern


def _row(step: int, shift: int = 0) -> Iterator[tuple[int, int]]:
    """Numbered places along the horizon, past both edges of the widest tray."""
    return enumerate(range(shift - 330, 360, step))


def shop() -> Iterator[Shape]:
    wares = ("#b5533c", "#c9973a", "#5f9470", "#8a5f94", "#4f86a8")
    for shelf, y in enumerate((-112, -52)):
        for nth, x in _row(40, 17 * shelf):
            ware, tall = wares[(nth + 2 * shelf) % 5], 28 + (nth + shelf) % 3 * 6
            jar = Box(x, y - tall, 28, tall)
            yield rect(jar.inset(6, -5).cut_top(7)[0], "#9a7748", 2)
            yield rect(jar, darker(ware, 0.15), 7)
            yield rect(jar.centre.box(16, 10), "#e9dcbc99", 2)
        yield rect(Box(-340, y, 680, 7), "#8a5a30")
    for _nth, x in _row(62):
        yield rect(Box(x, -34, 57, 31), _TIMBER, 3)
        yield circle((x + 28, -18), 3.5, GOLD)


def city() -> Iterator[Shape]:
    yield path("M-70 0-170-230h60ZM60 0 90-230h60Z", linear((0, 0), (0, -200), "#fff5", "#fff0"))
    yield circle((-118, -146), 17, "#fff3c9")
    for wall, step, least in (("#3c4478", 37, 70), ("#171f42", 46, 42)):
        for nth, x in _row(step):
            tall = least + nth * 37 % 78
            yield path(f"M{x} 0v{-tall}h9v-9h9v-14h2v14h9v9h9V0Z", wall)
            for across in (8, 17, 26) if least < 70 else ():
                lights = (4, 7, 4, 7 + 11 * ((nth + across) % 3))
                yield path(f"M{x + across} {8 - tall}V-6", stroke="#e9b95a", width=3, dash=lights)
    yield path(
        "M-340-20H340" + "".join(f"M{x} 0l15-20 15 20" for _, x in _row(30)), stroke=INK, width=3
    )
    for x in (-150, -92, -34):
        yield rect(Box(x, -41, 55, 19), ACCENT, 5)
        yield path(f"M{x + 9}-33h40", stroke=HIGHLIGHT, width=6, dash=(3, 9))


def taproom() -> Iterator[Shape]:
    yield rect(Box(-340, -112, 680, 7), "#8a5a30")
    for _nth, x in _row(46):
        yield group(mug(), (x, -129), 0.6, alpha=0.8)
    for _nth, x in _row(98, -4):
        yield circle((x, -46), 46, "#6b4222", stroke="#2e2a26", width=5)
        yield circle((x, -46), 37, "#8a5a30", stroke=_TIMBER, width=2)
        yield path(f"M{x - 20}-77v62m13-67v72m14 0v-72m13 5v62", stroke=_TIMBER, width=1.2)
        yield path(f"M{x}-38v16m-7-16h14", stroke=GOLD, width=5)


def camp() -> Iterator[Shape]:
    yield circle((-70, -104), 34, "#f3cf7a")
    yield path("M-340 0V-70Q-220-130-90-84T150-100 340-70V0Z", "#56603a")
    for nth, x in _row(104, 10):
        tent = [
            path("M0-76v-30", stroke=INK, width=2),
            path("M0-106l24 7-24 7Z", (ACCENT, "#2a6fbd")[nth % 2]),
            path("M-46 0-38-42 0-78 38-42 46 0Z", "#b9ab80"),
            path("M-28 0-22-42 0-78-8-42-10 0ZM28 0 22-42 0-78 8-42 10 0Z", "#9c4a36"),
            path("M-15 0 0-38 15 0Z", INK),
            path("M-38-42H38", stroke=GOLD, width=3),
        ]
        yield group(tent, (x, 0), 1.15 - nth % 2 * 0.3)


def village() -> Iterator[Shape]:
    for nth, x in _row(118, 20):
        house = [
            path("M-44 0V-70L0-116 44-70V0Z", ("#c9a777", "#b98f78")[nth % 2]),
            path(
                "M-44-70H44M-44-34H44M-15 0v-100M15 0v-100M-44-34l29-36M44-34 15-70",
                stroke=_TIMBER,
                width=3,
            ),
            path("M-52-64 0-119 52-64", stroke="#8c2f22", width=10),
            rect(Box(-8, -62, 16, 20), HIGHLIGHT, 2),
        ]
        yield group(house, (x, 0), 1.25 - nth % 2 * 0.25)
    pales = "".join(f"M{x} 0v-25l5-6 5 6v25Z" for _, x in _row(16))
    yield path(pales + "M-340-19H340v4H-340Z", "#7a5430")
    for x in (-140, -60, 20):
        hen = [
            path("M-15-22q6 8 14 5 0-13 8-12t6 9C15-2 4 0-2 0S-17-8-15-22Z", CARD),
            path("M4-29q3-7 7 0ZM12-25l6 2-6 3Z", ACCENT),
            circle((9, -24), 1.2, INK),
        ]
        yield group(hen, (x, -29), mirror=x == -60)


def rome() -> Iterator[Shape]:
    flames = "".join(
        f"M{x}-60q-14-50 22-{80 + n * 17 % 34}q-6 34 22 50t6 {30 + n * 17 % 34}Z"
        for n, x in _row(44)
    )
    yield path(flames, linear((0, -170), (0, -60), "#e2542b", HIGHLIGHT), alpha=0.7)
    yield path("M-340 0V-84H-150v-42H40l14 20 22 4 12 18H340V0Z", "#a5765a")
    for tier in range(3):
        y = -42 * tier
        bays = (x for _, x in _row(30, 6) if tier < 2 or -150 < x < 20)
        yield path("".join(f"M{x} {y - 3}v-21a9 9 0 0 1 18 0v21Z" for x in bays), "#43182b")
        yield path(
            f"M{-340 if tier < 2 else -152} {y - 41}H{340 if tier < 2 else 40}",
            stroke="#c9a07c",
            width=4,
        )


def orchard() -> Iterator[Shape]:
    yield path("M-340 0V-40Q-160-84 0-46T340-56V0Z", "#4f8a45")
    for nth, x in _row(124, 72):
        tree = [path("M-8 0q5-40-16-76l20 20 4-30 6 30 20-20Q2-40 9 0Z", _TIMBER)]
        tree += [circle(it, 34, "#2a6234") for it in ((-30, -96), (30, -96))]
        tree += [circle((0, -122), 38, "#337540")]
        tree += [
            group(cherries(), it, 0.4) for it in ((-36, -94), (-6, -132), (34, -100), (2, -92))
        ]
        yield group(tree, (x, 0), 1.05 - nth % 2 * 0.2)
    yield from (star(Point(x, -7 - n % 3 * 7), 4, CARD) for n, x in _row(37))
