"""A toy theatre: the curtains, the mime in the spotlight, and the slips that words come on."""

from collections.abc import Iterator
from functools import lru_cache

from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, INK, PAPER, darker, lighter, mix
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import (
    Shape,
    circle,
    ellipse,
    group,
    line,
    linear,
    outline,
    path,
    polygon,
    radial,
    rect,
    text,
)

MIME = (150, 200)
SLIP = (150, 96)
_FLOOR = 0.13
_FOLDS = 4
_WHITE = "#fffdf7"
# For each pose, both arms from the shoulder by the elbow to the hand.
_POSES = (
    (((-19, -22), (-46, -14), (-54, -48)), ((19, -22), (46, -20), (56, -54))),
    (((-19, -22), (-42, 2), (-22, 18)), ((19, -22), (44, -44), (52, -78))),
    (((-19, -22), (-44, -30), (-64, -46)), ((19, -22), (42, -10), (64, 2))),
    (((-19, -22), (-46, -44), (-36, -76)), ((19, -22), (46, -44), (36, -76))),
)
POSES = len(_POSES)


def boards_of(stage: Box) -> Box:
    """The room between the curtains, above the floor."""
    above = stage.cut_bottom(stage.height * _FLOOR * 0.45)[1]
    return above.cut_top(_valance(stage) + 4)[1].inset(_wing(stage) * 0.75, 0)


def _valance(stage: Box) -> float:
    return min(34, stage.height * 0.13)


def _wing(stage: Box) -> float:
    return min(64, stage.width * 0.11)


@lru_cache(maxsize=8)
def theatre(stage: Box, velvet: str, radius: float = 14) -> Art:
    floor = stage.cut_bottom(stage.height * _FLOOR)[0]
    night = mix(darker(velvet, 0.72), "#1a1626", 0.5)
    light = radial(stage.at(0.5, 0.55), stage.width * 0.6, lighter(night, 0.17), night)
    planks = (
        line([floor.at(n / 12, 0), floor.at(0.5 + (n / 12 - 0.5) * 1.25, 1)], stroke="#0000002e")
        for n in range(13)
    )
    inside = [
        rect(stage, light),
        rect(floor, linear(floor.at(0, 0), floor.at(0, 1), "#8a5a2e", "#c89052")),
        *planks,
        *_curtain(stage, velvet, 0),
        *_curtain(stage, velvet, 1),
        *_swags(stage, velvet),
    ]
    return sketch(
        stage,
        [
            rect(stage, night, radius, shadow=3),
            group(inside, clip=outline(stage, radius)),
            *([rect(stage.inset(1.5), radius=radius - 1, stroke=GOLD, width=3)] if radius else []),
        ],
    )


def _curtain(stage: Box, velvet: str, side: int) -> Iterator[Shape]:
    """Gathered at the side by a golden cord."""
    edge, inward = stage.at(side, 0).x, _wing(stage) * (-1 if side else 1)
    tie, hem = stage.at(0, 0.64).y, stage.at(0, 0.95).y
    for fold in range(_FOLDS, 0, -1):
        out = inward * fold / _FOLDS
        top, waist, foot = edge + out * 1.35, edge + out * 0.45, edge + out * 0.8
        d = (
            f"M{edge} {stage.y}H{top:.1f}Q{top:.1f} {(stage.y + tie) / 2 + 30:.1f} "
            f"{waist:.1f} {tie:.1f}Q{foot:.1f} {tie + 20:.1f} {foot:.1f} {hem:.1f}H{edge}Z"
        )
        sheen = linear((edge, 0), (top, 0), darker(velvet, 0.4), velvet, lighter(velvet, 0.12))
        yield path(d, sheen, stroke=darker(velvet, 0.45), width=0.8, shadow=2)
    yield line([(edge, tie - 4), (edge + inward * 0.48, tie + 1)], stroke=GOLD, width=5)


def _swags(stage: Box, velvet: str) -> Iterator[Shape]:
    drop = _valance(stage)
    swags = stage.cut_top(drop)[0].columns(max(3, round(stage.width / 90)))
    for swag in swags:
        cloth = linear(swag.at(0, 0), swag.at(0, 1), darker(velvet, 0.3), lighter(velvet, 0.08))
        curve = f"M{swag.x:.1f} {swag.y + drop * 0.4:.1f}q{swag.width / 2:.1f} {drop * 1.1:.1f} "
        curve += f"{swag.width:.1f} 0"
        yield path(f"{curve}V{swag.y}H{swag.x:.1f}Z", cloth, shadow=2)
        yield path(curve, stroke=GOLD, width=2.5)
    for swag in swags[1:]:
        yield flower(swag.at(0, 0.42), drop * 0.3, GOLD, PAPER)


@art(*MIME)
def mime(colour: str, pose: int) -> Iterator[Shape]:
    """In a striped shirt, with a beret and a scarf in the team's colour."""
    yield ellipse((0, 92), 62, 9, "#ffe9a855")
    for side in (-1, 1):
        yield line([(9 * side, 24), (16 * side, 56), (9 * side, 86)], stroke="#4a4356", width=15)
        yield ellipse((17 * side, 91), 16, 5.5, "#15111a", stroke="#6d6580", width=0.8)
    for shoulder, elbow, hand in _POSES[pose % POSES]:
        yield line([shoulder, elbow, hand], stroke=_WHITE, width=11)
        for start, end in ((shoulder, elbow), (elbow, hand)):
            across = Point(start[1] - end[1], end[0] - start[0])
            half = ORIGIN.towards(across, 4.4 / abs(complex(*across)))
            for part in (0.3, 0.65):
                at = Point(*start).towards(Point(*end), part)
                ends = [at.shifted(*half), at.shifted(-half.x, -half.y)]
                yield line(ends, stroke=INK, width=3)
        yield _glove(Point(*hand))
    shirt = "M-21-28Q0-35 21-28L17 26Q0 30-17 26Z"
    stripes = (line([(-24, y), (24, y)], stroke=INK, width=4) for y in range(-22, 26, 10))
    yield group([path(shirt, _WHITE), *stripes], clip=shirt)
    yield path("M-11-30V26M11-30V26", stroke=colour, width=3.5)
    yield polygon([(-13, -36), (13, -36), (0, -20)], colour, stroke=darker(colour, 0.3), width=1)
    yield group(_face(colour, pose), (0, -56), turn=(-6, 7, -9, 0)[pose % POSES])


def _glove(at: Point) -> Shape:
    fingers = (
        line([ORIGIN, Point(0, -12).turned(turn)], stroke=_WHITE, width=4.2)
        for turn in (-62, -26, 0, 26, 58)
    )
    return group([*fingers, circle(ORIGIN, 7.5, _WHITE)], at)


def _face(colour: str, pose: int) -> Iterator[Shape]:
    yield ellipse(ORIGIN, 20, 22, radial((-5, -6), 30, _WHITE, "#e9dfcf"))
    for side in (-1, 1):
        yield circle((12 * side, 7), 4.2, "#f0a095")
        yield ellipse((7.5 * side, -2), 2.2, 3, INK)
        yield path(f"M{3.5 * side}-8Q{8 * side}-14 {12.5 * side}-8", stroke=INK, width=1.4)
    yield path("M0 1q2 4-1 4", stroke="#b9a88f", width=1.2)
    if pose % 2:
        yield path("M-6 11Q0 18 6 11", stroke=ACCENT, width=2.6)
    else:
        yield ellipse((0, 13), 3.4, 4, ACCENT)
    beret = [
        line([(0, -8), (1, -13)], stroke=darker(colour, 0.2), width=3),
        ellipse(ORIGIN, 24, 9, linear((0, -9), (0, 9), lighter(colour, 0.2), darker(colour, 0.2))),
    ]
    yield group(beret, (3, -20), turn=10)


@art(*SLIP)
def sealed(velvet: str, words: str = "") -> Iterator[Shape]:
    """The envelope with the word in it."""
    box = ORIGIN.box(*SLIP)
    yield rect(box, linear(box.at(0, 0), box.at(0, 1), CARD, "#eee0c0"), 8, shadow=3)
    flap = [box.at(0.02, 0.04), box.at(0.5, 0.42), box.at(0.98, 0.04)]
    yield polygon(flap, "#f3e6c8", stroke="#c9b78f", width=1.2)
    yield circle(box.at(0.5, 0.38), 16, velvet, stroke=darker(velvet, 0.3), width=1.5, shadow=1)
    yield flower(box.at(0.5, 0.38), 11, GOLD, PAPER)
    yield text(words, box.at(0.5, 0.78), 15, INK, font="bold", fit=box.width - 12)


def slip(box: Box, velvet: str) -> Iterator[Shape]:
    """A sheet to write a word on."""
    yield rect(box, CARD, 12, shadow=5)
    yield rect(box.inset(6), radius=8, stroke=velvet, width=1.5)
    for across, down in ((0, 0), (1, 0), (0, 1), (1, 1)):
        yield flower(box.inset(17).at(across, down), 7, GOLD, velvet)


def jigsaw(box: Box, colour: str, *, knob: bool, socket: bool) -> Shape:
    """One part of a compound, which locks into the next."""
    r = min(box.height * 0.15, 12)
    side = box.height / 2 - r * 0.7
    right = f"v{side:.1f}a{r:.1f} {r:.1f} 0 1 1 0 {r * 1.4:.1f}" if knob else ""
    left = f"v{-side:.1f}a{r:.1f} {r:.1f} 0 1 0 0 {-r * 1.4:.1f}" if socket else ""
    d = f"M{box.x:.1f} {box.y:.1f}H{box.right:.1f}{right}V{box.bottom:.1f}H{box.x:.1f}{left}Z"
    return path(d, colour, stroke=darker(colour, 0.4), width=1.5)


@art(60, 60)
def emblem(kind: str) -> Iterator[Shape]:
    """What kind of phrase it is."""
    if kind == "song":
        yield path("M-8 14V-16L18-22V8", stroke=GOLD, width=4)
        yield line([(-8, -11), (18, -17)], stroke=GOLD, width=7)
        yield from (ellipse(at, 8, 6, GOLD) for at in ((-14, 15), (12, 9)))
    elif kind == "book":
        yield rect(Box(-27, -15, 54, 36), ACCENT, 3)
        page = [path("M0-13Q-10-22-24-18V15Q-10 11 0 19Z", CARD, stroke="#b9a67c", width=1)]
        page += [path(f"M-20 {y}Q-11 {y - 2}-4 {y + 3}", stroke=INK) for y in (-10, -3, 4)]
        yield from (group(page, mirror=it) for it in (False, True))
    elif kind == "play":
        yield path("M-21-22Q0-14 21-22Q26 16 0 26Q-26 16-21-22Z", GOLD)
        yield path("M-14-3q5-7 10 0M4-3q5-7 10 0", stroke=INK, width=3)
        yield path("M-11 7Q0 25 11 7Q0 12-11 7Z", INK)
    elif kind == "film":
        yield rect(Box(-26, -20, 52, 40), INK, 3, stroke=PAPER, width=1.2)
        yield from (rect(Box(x, -10, 20, 20), GOLD, 2) for x in (-22, 2))
        yield from (rect(Box(x, y, 4, 4), PAPER) for x in range(-22, 22, 8) for y in (-17, 13))
    else:
        yield path("M-18-20h36q8 0 8 8v14q0 8-8 8h-18l-12 12 2-12h-8q-8 0-8-8v-14q0-8 8-8Z", CARD)
        yield from (flower((x, -5), 6.5) for x in (-14, 0, 14))
