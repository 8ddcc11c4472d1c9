"""The four levels as characters from Czech tales, each with seven cousins.

A picture is a text such as `hard 2 glad`: the level, the cousin and the mood. Each face fits a
circle of radius 20, as the animals' do.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Literal

from truhla.scenes.palette import CARD, HIGHLIGHT, INK, darker, lighter
from truhla.scenes.props.features import ball, cheeks, eyes, patch, stroke
from truhla.scenes.shapes import Shape, circle, ellipse, group, mirrored, path
from truhla.text import Texts

_ = Texts(__name__)

Mood = Literal["calm", "thinking", "glad", "put-out"]
COUSINS = 8
"""In each family, the character itself included."""

_SKIN, _MOUTH, _TONGUE, _RED = "#f8d2ac", "#7a1f18", "#ef6f7f", "#d2402f"
_CLOTH = (_RED, "#2a6fbd", "#f0b52b", "#2f9160", "#8a4fb5", "#e8781e", "#1b9aa8", "#dd5f9b")
_HAIR = ("#f2c14e", "#7a4a26", "#d9722b", "#3f2a1c", "#f5dc9a", "#a5682f", "#b9b2ad", "#b9451c")


def name(level: str, cousin: int = 0) -> str:
    return _NAMES[level]()[cousin % COUSINS]


def picture(level: str, cousin: int = 0) -> str:
    return f"{level} {cousin % COUSINS} calm"


def in_mood(picture: str, mood: Mood) -> str:
    """An animal, which a bot has while it stands in for a player, stays as it is."""
    who, _space, _mood = picture.rpartition(" ")
    return f"{who} {mood}" if who else picture


@cache
def face(picture: str) -> Shape:
    level, cousin, mood = picture.split()
    return group(_FACES[level](int(cousin), mood))


def _jacks() -> tuple[str, ...]:
    return (
        *(_("Simple Jack"), _("Sleepy Matt"), _("Hungry Will"), _("Merry Frank")),
        *(_("Muddled Tom"), _("Dawdling Dan"), _("Dreamy Andy"), _("Barefoot Ben")),
    )


def _goblins() -> tuple[str, ...]:
    return (
        *(_("Water Goblin"), _("Old Puddle"), _("Bubbles"), _("Plop")),
        *(_("Bulrush"), _("Duckweed"), _("Tadpole"), _("Splosh")),
    )


def _devils() -> tuple[str, ...]:
    return (
        *(_("Old Nick"), _("Scamp"), _("Cinder"), _("Smudge")),
        *(_("Little Hoof"), _("Sparky"), _("Brimstone"), _("Grumbler")),
    )


def _lasses() -> tuple[str, ...]:
    return (
        *(_("Clever Manka"), _("Sharp Dorothy"), _("Wise Agnes"), _("Canny Kate")),
        *(_("Handy Rosie"), _("Witty Betty"), _("Learned Lucy"), _("Nimble Tess")),
    )


def _gaze(x: float, y: float, mood: str, brows: str) -> Iterator[Shape]:
    """The eyes and the eyebrows."""
    if mood == "glad":
        yield mirrored(stroke(f"M{x - 2.2} {y + 0.8}q2.2-3.6 4.4 0", INK, 1.3))
    elif mood == "thinking":
        yield mirrored(ellipse((x, y - 0.3), 2.7, 2.9, CARD, stroke=INK, width=0.4))
        yield from (circle((side + 0.8, y - 1.6), 1.6, INK) for side in (-x, x))
    else:
        yield eyes(x, y)
    slope = "q2.4 0 4 1.8" if mood == "put-out" else "q2-1.2 4 0"
    lift = 3.2 if mood == "calm" else 4.3
    yield mirrored(stroke(f"M{x - 1.8} {y - lift:.1f}{slope}", brows, 1))


def _mouth(y: float, half: float, mood: str, smile: Shape) -> Shape:
    """`smile` is the character's own, for when it is calm."""
    if mood == "glad":
        wide = path(f"M{-half} -.8Q0 .6 {half} -.8Q{half - 1} 5 0 5T{-half} -.8Z", _MOUTH)
        return group([wide, ellipse((0, 3.6), 2.3, 1.3, _TONGUE)], (0, y))
    others = {
        "thinking": stroke("M-1.4 1.8Q1 .4 3.4 1", _MOUTH, 1.1),
        "put-out": stroke("M-3 2.6Q0-.4 3 2.6", _MOUTH, 1.1),
    }
    return group([others.get(mood, smile)], (0, y))


def _token(cousin: int, x: float, y: float, hair: str | None) -> Iterator[Shape]:
    """What tells cousins apart besides their colours. Without `hair` there is no moustache."""
    if cousin in (2, 5):
        spots = ((x + 1, y + 4), (x + 3, y + 3.4), (x + 2.4, y + 5.4))
        yield mirrored(*(circle(it, 0.55, "#8a4a1f") for it in spots))
    if cousin in (3, 6):
        rim = circle((x, y), 3.7, stroke=INK, width=0.8)
        yield from (mirrored(rim), stroke(f"M{3.7 - x:.1f} {y}H{x - 3.7:.1f}"))
    if hair and cousin in (1, 6, 7):
        yield mirrored(patch(f"M0 {y + 4.4}q4-1.6 7.4 1.2q-4 2.6-7.4 .2Z", hair))


def _jack(cousin: int, mood: str) -> Iterator[Shape]:
    hair, cap = _HAIR[cousin], _CLOTH[(cousin + 1) % COUSINS]
    yield from (mirrored(ball(13.2, 4.5, 3.4, 3.8, _SKIN)), ball(0, 4, 12.8, 13, _SKIN))
    yield patch(
        "M-15 1-13.5-5-16-6Q-8-14 0-13Q9-14 16-6L13.5-5 15 1 10.5-3.5 8.5-2 6-5.5 2.5-3 0-6"
        "-3-3-6-5.5-8.5-2-10.5-3.5Z",
        hair,
    )
    yield patch("M5-13Q8-21 16-18Q14-12 5-13Z", CARD)
    yield patch("M-13-8Q-12-18-1-18Q10-18 12-9Q0-12-13-8Z", cap)
    yield patch("M-16-6.5Q-3-14 14.5-9.5Q15-7 12-7.5Q-2-10-14-5Z", darker(cap, 0.2))
    yield from (cheeks(8.4, 7.4), *_gaze(5, 2.4, mood, darker(hair, 0.45)))
    grin = [path("M-5.5 0Q0 1.8 5.5 0Q4 4 0 4T-5.5 0Z", _MOUTH)]
    grin += [mirrored(path("M.3 .9H2.3V2.6H.3Z", CARD))]
    yield _mouth(10, 5.8, mood, group(grin))
    yield from _token(cousin, 5, 2.4, hair)
    yield ball(0, 6, 2.5, 2, "#f2a58a")
    if cousin in (0, 4):
        yield stroke("M4 11.5 13 13.5", "#b98a1e", 1)
        yield patch("M12 13.2Q15 11 18 14.5Q14.5 16.4 12 13.2Z", HIGHLIGHT)


def _goblin(cousin: int, mood: str) -> Iterator[Shape]:
    skin = ("#9fd08a", "#8cc9b0", "#b7d47a", "#86c5c9")[cousin % 4]
    hair = ("#2f7d4f", "#d5e3d0", "#5f8a2a", "#25707a")[cousin % 4]
    hat = "#1f5c45" if cousin == 0 else darker(_CLOTH[cousin], 0.25)
    ribbon = _RED if cousin in (0, 3, 6) else HIGHLIGHT if cousin != 2 else CARD
    yield mirrored(patch("M8-6Q16-5 15 4Q14 8 16.5 12Q13 13 12.5 10Q13 15 10 17Q7 12 7 6Z", hair))
    yield ball(0, 5, 11.8, 11.8, skin)
    yield patch("M-7.5-7-9-18Q0-20.5 9-18L7.5-7Z", hat)
    yield path("M-8-11Q0-12.5 8-11L7.6-7H-7.6Z", ribbon)
    yield patch("M8-9.5Q14-14 17-9Q14-10 12.5-8.5Q17-7 18.5-2Q13-6 8-8Z", ribbon)
    yield patch("M-14.5-5.5Q0-11 14.5-5.5Q13-3.2 0-4.8Q-13-3.2-14.5-5.5Z", hat)
    if mood in ("calm", "put-out"):
        yield mirrored(circle((4.9, 2.4), 3.2, CARD, stroke=darker(skin, 0.5), width=0.5))
    yield from _gaze(4.9, 2.4, mood, darker(skin, 0.6))
    yield _mouth(10, 6.4, mood, stroke("M-7-.4Q0 5.4 7-.4", darker(skin, 0.7), 1.1))
    yield from _token(cousin, 4.9, 2.4, hair)
    yield ball(0, 6.4, 1.9, 2.3, darker(skin, 0.12))
    yield path("M-16.5-3Q-13.5 2-16.5 2.4Q-19.5 2-16.5-3Z", "#4aa8e0")


def _devil(cousin: int, mood: str) -> Iterator[Shape]:
    skin = ("#e0654a", "#b98a78", "#e88a4a", "#a59aa0")[cousin % 4]
    hair = "#33261f" if cousin < 4 else ("#6b3018", "#b9301c", "#d9d2cb", "#4a3a6b")[cousin - 4]
    horn = "#f7e3c0" if cousin % 2 == 0 else _CLOTH[cousin]
    yield mirrored(patch("M10 0 19-3.5Q18 6 11 8Z", skin), path("M13 2 16.5 0 13 5.5Z", _MOUTH))
    yield patch("M-4 14Q-2 19 1 20Q1 18 4 14Z", hair)
    yield patch("M0-10Q12.5-10 12.5 3Q12 13 0 16.5Q-12 13-12.5 3Q-12.5-10 0-10Z", skin)
    curls = ((11, -4, 3), (8, -8.2, 3.8), (3, -10, 4), (0, -7, 2.8))
    yield mirrored(*(circle((x, y), radius, hair) for x, y, radius in curls))
    yield mirrored(patch("M5-9.5Q10-12 9.5-18.5Q15.5-12 10-6.5Q6.5-6.5 5-9.5Z", horn))
    yield stroke("M-3-10q1.5-2 3-.5M1.5-8q1.5-1 2 .8", lighter(hair, 0.35), 0.7)
    if mood in ("calm", "put-out"):
        yield mirrored(ellipse((5, 1.6), 2.9, 2.7, "#fff0b8"))
    yield from _gaze(5, 1.6, mood, darker(hair, 0.4))
    cheeky = [patch("M-1 2.2V4.6A2.2 2.2 0 0 0 3.4 4.6V1.6Z", "#f79aa5")]
    cheeky += [patch("M-4.6 1-3.6 3.6-2.4 2Z", CARD), stroke("M-6 0Q0 4.4 6-.6", INK, 1.1)]
    yield _mouth(8.6, 6, mood, group(cheeky))
    yield from _token(cousin, 5, 1.6, hair)
    yield ball(0, 5.4, 2.3, 1.7, darker(skin, 0.22))


def _lass(cousin: int, mood: str) -> Iterator[Shape]:
    scarf, hair = _CLOTH[cousin], _HAIR[(cousin + 1) % COUSINS]
    yield mirrored(ball(12.6, 9, 2.7, 3, hair), ball(13, 13, 2.3, 2.6, hair))
    yield patch("M0-18.5Q15-16 15.5 1Q14 12 0 16Q-14 12-15.5 1Q-15-16 0-18.5Z", scarf)
    yield mirrored(patch("M0 15.5Q5 13.5 8 18Q3 20.5 0 15.5Z", scarf))
    dots = ((0, -15.2), (5.4, -13.6), (10, -10), (12.8, -4.8), (13.2, 1))
    yield mirrored(*(circle(it, 1.05, CARD) for it in dots))
    yield from (ball(0, 2.4, 11, 12, _SKIN), ball(0, 16, 1.9, 1.7, scarf))
    yield mirrored(patch("M0-10.5Q11-10 11.2 1Q4-2 0-7.5Z", hair))
    yield from (cheeks(7.2, 6.6), *_gaze(4.6, 2.2, mood, darker(hair, 0.4)))
    if mood != "glad":
        yield mirrored(stroke("M6.2 1.2 7.8 .2", INK, 0.7))
    knowing = stroke("M-3.4 .6Q.6 3.6 4-.4", "#b8352b", 1.3)
    yield from (_mouth(8.6, 4.4, mood, knowing), stroke("M-1 6Q0 6.9 1 6", "#c98a62"))
    yield from _token(cousin, 4.6, 2.2, None)


_NAMES = {"easy": _jacks, "medium": _goblins, "hard": _devils, "master": _lasses}
_FACES: dict[str, Callable[[int, str], Iterator[Shape]]] = {
    "easy": _jack,
    "medium": _goblin,
    "hard": _devil,
    "master": _lass,
}
