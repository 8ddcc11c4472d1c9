"""The animals that players choose as their pictures. Each face fits a circle of radius 20."""

from collections.abc import Iterator
from functools import cache

from truhla.scenes.palette import CARD, INK
from truhla.scenes.props.features import ball, cheeks, eyes, patch, stroke
from truhla.scenes.shapes import Shape, circle, ellipse, group, mirrored, path
from truhla.text import Texts

_ = Texts(__name__)

_PINK, _BEAK, _CREAM = "#f2a5a5", "#f39a1e", "#f7e3c0"


def animal_names() -> dict[str, str]:
    return {
        "fox": _("Fox"),
        "bear": _("Bear"),
        "cat": _("Cat"),
        "frog": _("Frog"),
        "owl": _("Owl"),
        "hare": _("Hare"),
        "dog": _("Dog"),
        "pig": _("Piglet"),
        "hedgehog": _("Hedgehog"),
        "mouse": _("Mouse"),
        "lion": _("Lion"),
        "chick": _("Chick"),
        "sheep": _("Sheep"),
        "panda": _("Panda"),
        "cow": _("Cow"),
        "penguin": _("Penguin"),
    }


def _muzzle(y: float, nose: str = INK) -> Shape:
    tip = path("M-2.4-1Q0-2.2 2.4-1Q2 1.2 0 1.6Q-2 1.2-2.4-1Z", nose)
    return group([mirrored(stroke("M0 1V2.8Q1.6 5 3.6 3.4")), tip], (0, y))


def _frill(lobes: int, lobe: Shape) -> Shape:
    return group(group([lobe], turn=360 * n / lobes) for n in range(lobes))


def _fox() -> Iterator[Shape]:
    yield mirrored(
        patch("M3-9 14-17Q17-9 14-2Z", "#e8781e"), path("M8-8 13-13Q14-9 13-5Z", "#5a3418")
    )
    yield patch("M0-11Q13-11 17 4Q9 13 0 16Q-9 13-17 4Q-13-11 0-11Z", "#e8781e")
    yield mirrored(path("M16.3 4Q5 0 0 11V15.5Q9 12.5 16.3 4Z", CARD))
    yield from (eyes(6, 0), ellipse((0, 11.5), 2.6, 2, INK))


def _bear() -> Iterator[Shape]:
    yield mirrored(ball(10.5, -10, 5.2, 5.2, "#96602f"), circle((10.8, -10.3), 2.7, _CREAM))
    yield from (ball(0, 2, 15, 13.5, "#96602f"), ellipse((0, 7.5), 7, 5.8, _CREAM))
    yield from (eyes(6, -1), _muzzle(5.6))


def _cat() -> Iterator[Shape]:
    yield mirrored(
        patch("M3-9 13-16Q16-8 14-1Z", "#9aa0a8"), path("M7-8 12-12Q13-8 12.5-5Z", _PINK)
    )
    yield ball(0, 2.5, 15, 12.5, "#9aa0a8")
    yield path("M0-9V-5M-4-8.5-3.4-5.5M4-8.5 3.4-5.5", stroke="#5d636b", width=1.5)
    yield from (ellipse((0, 8.5), 6, 4.4, CARD), eyes(6, 1, 2.1), _muzzle(6, "#dd5f7b"))
    yield mirrored(stroke("M9 6 18 4.5M9 8.5 17 10"))


def _frog() -> Iterator[Shape]:
    yield from (mirrored(ball(8, -7.5, 6.2, 6.5, "#6dbb4a")), ball(0, 4, 16.5, 11, "#6dbb4a"))
    yield from (
        mirrored(circle((8, -7.5), 4.3, CARD), circle((1.8, 0), 0.6, INK)),
        eyes(7.6, -7.3),
    )
    yield from (
        path("M-9 4Q0 7 9 4Q7 11 0 11T-9 4Z", "#7a1f18"),
        ellipse((0, 9.4), 3.6, 1.6, _PINK),
    )


def _owl() -> Iterator[Shape]:
    yield patch("M-13-15Q-8-11 0-12Q8-11 13-15Q18 2 12 11Q0 21-12 11Q-18 2-13-15Z", "#8b6a4f")
    yield mirrored(circle((6.2, -1.5), 7, _CREAM), circle((6.2, -1.5), 4.3, "#f0b52b"))
    yield from (eyes(6.2, -1.5, 2.7), patch("M0 1 2.5 4 0 8.5-2.5 4Z", _BEAK))
    yield mirrored(stroke("M4 9q2 2.5 4 0", _CREAM), stroke("M0 13.500q1.4 0 2-1.3", _CREAM))


def _hare() -> Iterator[Shape]:
    yield mirrored(
        patch("M2-3Q0-19 7-19Q13-18 8-2Z", "#d9b98c"), path("M5-5Q3-16 7-16Q10-15 5-5Z", _PINK)
    )
    yield from (ball(0, 6, 12.5, 11, "#d9b98c"), ellipse((0, 10.5), 5.6, 4.4, CARD))
    yield from (patch("M-1.5 12V15H1.5V12Z", CARD), eyes(5.2, 3.5), _muzzle(8, "#dd5f7b"))


def _dog() -> Iterator[Shape]:
    yield from (ball(0, 1.5, 13, 13.5, CARD), ellipse((5.4, -2), 4.4, 5, "#d9a05b"))
    yield mirrored(patch("M6-11Q15-14 18-2Q19 7 14 6Q10 2 6-11Z", "#7a4a26"))
    yield from (patch("M-2.2 8V11A2.2 2.2 0 0 0 2.2 11V8Z", "#ef6f7f"), eyes(5.2, -1.5))
    yield group([_muzzle(3.6)], scale=1.2)


def _pig() -> Iterator[Shape]:
    yield from (
        mirrored(patch("M4-10Q10-16 15-13Q16-8 13-3Z", "#ee8f9c")),
        ball(0, 2, 15, 13, "#f8bcc0"),
    )
    yield from (ball(0, 5, 5.8, 4.2, "#ee8f9c"), mirrored(ellipse((2.1, 5), 1, 1.6, "#7a2f3a")))
    yield from (eyes(6.5, -1.5), cheeks(10.3, 4.5), stroke("M-2.5 11.3Q0 12.8 2.5 11.3"))


def _hedgehog() -> Iterator[Shape]:
    yield from (
        _frill(15, patch("M-4.5-11 0-18.5 4.5-11Z", "#6b5038")),
        circle((0, 0), 13, "#6b5038"),
    )
    yield patch("M0-3Q6-10 11-3Q15 8 0 15Q-15 8-11-3Q-6-10 0-3Z", _CREAM)
    yield from (eyes(5, 2), cheeks(7.6, 6), circle((0, 9.5), 2.4, INK))


def _mouse() -> Iterator[Shape]:
    yield mirrored(ball(10, -7.5, 7.5, 7.5, "#b9b2ad"), circle((10.3, -7.8), 4.8, _PINK))
    yield patch("M0-7Q12-7 12 4Q10 12 0 16Q-10 12-12 4Q-12-7 0-7Z", "#b9b2ad")
    yield from (mirrored(stroke("M4 10 15 8M4 11.5 13 13.5")), eyes(4.6, 3.5))
    yield circle((0, 11), 2.2, "#dd5f7b")


def _lion() -> Iterator[Shape]:
    yield from (_frill(11, ball(0, -13, 5, 5, "#b9551c")), circle((0, 0), 14.5, "#b9551c"))
    yield from (mirrored(ball(8, -8, 3.3, 3.3, "#f5c04a")), ball(0, 1.5, 11.5, 11.5, "#f5c04a"))
    yield from (ellipse((0, 7), 5.6, 4.4, CARD), eyes(4.8, -0.5), _muzzle(4.6, "#5a3418"))


def _chick() -> Iterator[Shape]:
    yield patch("M-2-10Q-9-16-3-15Q0-21 2-15Q9-17 3-10Z", "#ffd94a")
    yield from (ball(0, 2.5, 14, 13.5, "#ffd94a"), eyes(6, 0), cheeks(9, 5))
    yield patch("M-4 4.5 0 2 4 4.5 0 9Z", "#ef7d1a")


def _sheep() -> Iterator[Shape]:
    yield from (_frill(10, ball(0, -12, 5, 5, CARD)), circle((0, 0), 13.5, CARD))
    yield mirrored(patch("M7-4Q14-6 18 1Q12 4 7 0Z", "#c7a183"))
    yield from (ball(0, 3.5, 9, 11, "#c7a183"), mirrored(circle((5, -7.5), 4, CARD)))
    yield from (circle((0, -6.8), 4.2, CARD), eyes(4.2, 2, 1.7), _muzzle(7.3, "#5a3418"))


def _panda() -> Iterator[Shape]:
    yield from (mirrored(circle((10.5, -10), 5.4, INK)), ball(0, 2, 15, 13.5, CARD))
    yield mirrored(
        group([ellipse((0, 0), 3.9, 5, INK)], (6.3, 0.5), turn=-28), circle((6, 0), 2.1, CARD)
    )
    yield from (eyes(5.8, 0, 1.4), _muzzle(6.8))


def _cow() -> Iterator[Shape]:
    yield mirrored(
        patch("M5-11Q10-12 10-17Q14-11 9-7Z", "#f0cf8a"),
        patch("M9-7Q16-10 19-4Q14 0 9-2Z", "#7a4a26"),
    )
    yield from (ball(0, 0, 11.5, 12.5, CARD), path("M1-12.3Q11-11 11.3 0Q-1 4 1-12.3Z", "#b9773c"))
    yield from (ball(0, 9, 11, 7, "#f8bcc0"), mirrored(ellipse((4, 7.5), 1.2, 1.6, "#7a2f3a")))
    yield from (eyes(5, -2.5), stroke("M-3.5 12Q0 14 3.5 12"))


def _penguin() -> Iterator[Shape]:
    yield ball(0, 0.5, 15, 15.5, "#33404f")
    yield path("M0-2Q4-11 10-5Q15 4 9 11Q0 17-9 11Q-15 4-10-5Q-4-11 0-2Z", CARD)
    yield from (eyes(5.6, 0.5), cheeks(8.2, 5.5), patch("M-3.6 4Q0 2 3.6 4L0 8.5Z", _BEAK))


_FACES = {
    draw.__name__[1:]: draw
    for draw in (
        *(_fox, _bear, _cat, _frog, _owl, _hare, _dog, _pig),
        *(_hedgehog, _mouse, _lion, _chick, _sheep, _panda, _cow, _penguin),
    )
}
ANIMALS = tuple(_FACES)


@cache
def face(animal: str) -> Shape:
    return group(_FACES[animal]())
