"""The 24 court figures: standing ones on German cards, two-headed ones on French cards."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from truhla.games.cards.scenes.deck.heads import Head
from truhla.games.cards.scenes.deck.inks import (
    BLACK,
    BLUE,
    BROWN,
    GREEN,
    GREY,
    RED,
    SKIN,
    WHITE,
    YELLOW,
    band,
    cut,
    dot,
    stroke,
)
from truhla.games.cards.scenes.deck.signs import sign
from truhla.scenes.palette import INK, darker, lighter
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import XY, Shape, circle, group, mirrored, path

Thing = Literal["sceptre", "sword", "halberd", "flag", "tulip", "daisy", "horn", "fan", "rake"]

_FAIR, _GINGER, _DARK = "#e8bd5a", "#c9692a", "#4a3020"


class Figure(NamedTuple):
    head: Head
    coat: str
    trim: str
    holds: Thing


_GERMAN = {
    "Jh": Figure(Head("cap", "bob", _FAIR), RED, BLUE, "tulip"),
    "Jd": Figure(Head("jester", "short", _GINGER), BLUE, RED, "horn"),
    "Js": Figure(Head("brim", "bob", _DARK), GREEN, RED, "rake"),
    "Jc": Figure(Head("fur", "short", BROWN), BROWN, GREEN, "halberd"),
    "Qh": Figure(Head("shako", "short", _DARK, "moustache"), RED, BLUE, "sword"),
    "Qd": Figure(Head("beret", "bob", _FAIR, "moustache"), BLUE, RED, "flag"),
    "Qs": Figure(Head("brim", "short", _GINGER, "moustache"), GREEN, YELLOW, "horn"),
    "Qc": Figure(Head("fur", "bob", BLACK, "moustache"), BROWN, RED, "sword"),
    "Kh": Figure(Head("crown", "bob", WHITE, "round"), RED, BLUE, "sceptre"),
    "Kd": Figure(Head("dome", "bob", _GINGER, "forked"), BLUE, RED, "sceptre"),
    "Ks": Figure(Head("crown", "short", _DARK, "pointed"), GREEN, RED, "sword"),
    "Kc": Figure(Head("dome", "short", GREY, "pointed"), BROWN, GREEN, "sceptre"),
}
_FRENCH = {
    "Jh": Figure(Head("beret", "bob", _FAIR), RED, GREEN, "halberd"),
    "Jd": Figure(Head("cap", "short", _GINGER), RED, BLUE, "horn"),
    "Js": Figure(Head("beret", "short", _DARK, "moustache"), BLUE, RED, "sword"),
    "Jc": Figure(Head("brim", "bob", BROWN), GREEN, RED, "flag"),
    "Qh": Figure(Head("tiara", "long", _FAIR), RED, GREEN, "tulip"),
    "Qd": Figure(Head("wreath", "braids", _GINGER), RED, BLUE, "fan"),
    "Qs": Figure(Head("tiara", "long", BLACK), BLUE, RED, "sceptre"),
    "Qc": Figure(Head("wreath", "braids", _FAIR), GREEN, RED, "daisy"),
    "Kh": Figure(Head("crown", "bob", WHITE, "round"), RED, GREEN, "sword"),
    "Kd": Figure(Head("dome", "bob", _GINGER, "forked"), RED, BLUE, "halberd"),
    "Ks": Figure(Head("crown", "bob", GREY, "pointed"), BLUE, RED, "sword"),
    "Kc": Figure(Head("dome", "short", _DARK, "round"), GREEN, RED, "sceptre"),
}


def german_court(rank: str, suit: str) -> Iterator[Shape]:
    """A German court figure. The spodek has his sign low, and the svršek has his high."""
    figure = _GERMAN[rank + suit]
    yield {"J": _spodek, "Q": _svrsek, "K": _king}[rank](figure)
    head = figure.head.shapes(figure.coat, figure.trim)
    yield group(head, (2, -32), 1.3, {"J": -5, "Q": 4, "K": 0}[rank])
    yield sign(suit, True, (-31, 48) if rank == "J" else (33, -56), 13 if rank != "K" else 11)


def french_court(rank: str, suit: str) -> Iterator[Shape]:
    figure = _FRENCH[rank + suit]
    half = list(_bust(rank, figure))
    yield group(half)
    yield group(half, turn=180)
    yield band("M-35 0H35", YELLOW, 4)
    yield path("M-33 0H34", stroke=figure.trim, width=1.8, dash=(0.1, 4.4))
    yield dot((0, 0), 9, WHITE)
    yield sign(suit, False, (0, 0), 6)


def _spodek(it: Figure) -> Shape:
    """A village lad in shirtsleeves and an embroidered waistcoat."""
    waistcoat = cut("M4-19L13-18L14 13L3 15Z", it.coat)
    shapes = [
        *_legs(YELLOW if it.coat != BROWN else it.trim, WHITE),
        band("M-13-13Q-24-3-26 17", WHITE, 8.5),
        stroke("M-29.6 13.6L-21.8 14.6", it.trim, 2),
        dot((-26.5, 22), 3.6, SKIN),
        band("M13-13Q19 4 27 0", WHITE, 8.5),
        cut("M-12-19H12L13 15H-13Z", WHITE),
        mirrored(waistcoat, flower((8.6, 2), 4.6, YELLOW, WHITE), circle((6, -8), 1.1, YELLOW)),
        band("M-13 15Q0 18 13 15", it.trim, 3.4),
        mirrored(cut("M0-17L6-9L1-8Z", it.trim)),
        _holding(it, (31, -2), 1.25, 4),
    ]
    return group(shapes, (2, 0))


def _svrsek(it: Figure) -> Shape:
    """An officer in a braided coat and a cloak, who holds up his sign."""
    braid = "".join(f"M-7 {y}H7" for y in (-12, -7, -2))
    shapes = [
        cut("M-13-19C-24-4-26 20-29 38Q0 46 29 38C26 20 24-4 13-19Z", it.trim),
        *_legs(WHITE, BLACK),
        band("M12-14Q29-14 30-32", it.coat, 7.5),
        stroke("M27-31.4L33-32", YELLOW, 2.4),
        dot((30.4, -38), 3.6, SKIN),
        cut("M-13-19Q0-23 13-19L12 5L20 29Q9 33 0 22Q-9 33-20 29L-12 5Z", it.coat),
        mirrored(stroke("M1 20Q9 30 17.6 27", YELLOW, 1.6), dot((13, -17), 3.2, YELLOW)),
        stroke(braid, YELLOW, 1.6),
        mirrored(*(circle((7.4, y), 1.4, WHITE) for y in (-12, -7, -2))),
        band("M-11 5Q0 8 11 5", YELLOW, 3.6),
        band("M-14-12Q-19 10-27 9", it.coat, 7.5),
        _holding(it, (-31, 9), 0.95, -6),
    ]
    return group(shapes, (2, 0))


def _king(it: Figure) -> Shape:
    """The king on his throne, in ermine."""
    tails = (circle((11 + y / 9, y), 1.1, INK) for y in range(0, 52, 9))
    shapes = [
        mirrored(band("M27-26V58", YELLOW, 3.4), dot((27, -29), 3.4, YELLOW)),
        cut("M-25-24Q0-46 25-24V40H-25Z", lighter(it.trim, 0.45)),
        mirrored(cut("M3 54H13Q20 58 19 62H3Z", BLACK)),
        cut("M-15-19C-28-6-27 28-34 55Q0 61 34 55C27 28 28-6 15-19Z", it.coat),
        cut("M-7-18H7L14 57Q0 59-14 57Z", it.trim),
        *(flower((0, y), 6, YELLOW, WHITE) for y in (20, 34, 48)),
        mirrored(cut("M6-10H13L21 57L13 58Z", WHITE), *tails, stroke("M23 53L31 52", YELLOW, 2)),
        band("M-6 9H6", YELLOW, 3),
        mirrored(band("M19-8Q25 6 24 14", darker(it.coat, 0.15), 9)),
        cut("M-14-21C-24-17-25-8-22-4Q0 4 22-4C25-8 24-17 14-21Z", WHITE),
        mirrored(
            circle((18, -9), 1.1, INK), circle((13, -5), 1.1, INK), circle((15, -15), 1.1, INK)
        ),
        band("M25 6V-1M22.6 1.4H27.4", YELLOW, 1.4),
        dot((25, 11), 6, YELLOW),
        stroke("M19.6 11H30.4", RED, 1.4),
        dot((24, 18), 3.6, SKIN),
        _holding(it, (-26, 17), 1.05, -12),
    ]
    return group(shapes, (2, 0))


def _legs(breeches: str, boots: str) -> list[Shape]:
    leg = cut("M0 12H13Q16 28 13 42H4L0 24Z", breeches)
    boot = cut("M3.4 40H13.6L12.4 57H4.6Z", boots)
    shoe = cut("M4.4 55H12.6Q20 58 19.6 62H4.4Z", BLACK)
    return [mirrored(leg, boot, shoe, stroke("M4.4 42H12.6", RED, 1.8))]


def _bust(rank: str, it: Figure) -> Iterator[Shape]:
    yield cut("M-35 0C-35-20-24-26-9-29H9C24-26 35-20 35 0Z", it.coat)
    yield cut("M-12-27H12L9 0H-9Z", it.trim)
    yield mirrored(stroke("M16-25L13-1", YELLOW, 2), flower((-24, -11), 7, YELLOW, WHITE))
    if rank == "K":
        yield cut("M-10-31C-22-29-28-24-27-19Q0-6 27-19C28-24 22-29 10-31Z", WHITE)
        yield mirrored(*(circle(at, 1.1, INK) for at in ((21, -21), (14, -18), (15, -25))))
    elif rank == "Q":
        yield cut("M-4-34H4L5-29L12-27Q0-9-12-27L-5-29Z", SKIN)
        yield group(dot((x, -22 - x * x / 10), 1.4, RED) for x in (-6, -3.2, 0, 3.2, 6))
    else:
        yield mirrored(cut("M0-28L10-31L16-24L6-19Z", WHITE), circle((0, -15), 1.4, YELLOW))
    yield group(it.head.shapes(it.coat, it.trim), (0, -41), 1.25)
    yield _holding(it, (29, -15), 1.1, 7)


def _holding(it: Figure, hand: XY, scale: float, turn: float) -> Shape:
    return group([group(_thing(it.holds, it.trim), hand, scale, turn), dot(hand, 3.6, SKIN)])


def _thing(thing: Thing, colour: str) -> list[Shape]:
    """What a court figure holds, drawn upright and gripped at the origin."""
    staff = band("M0 10V-34", BROWN, 1.6)
    stem = [band("M0 7V-24", GREEN, 1), mirrored(cut("M0-8Q7-10 7-18Q1-16 0-8Z", GREEN))]
    match thing:
        case "sceptre":
            lily = cut(
                "M0-39Q4-33 2-29Q8-34 7-27Q4-23 0-23Q-4-23-7-27Q-8-34-2-29Q-4-33 0-39Z", YELLOW
            )
            return [band("M0 8V-24", YELLOW, 2), lily, dot((0, -22), 2.2, RED)]
        case "sword":
            blade = cut("M-2.6-5V-33L0-39L2.6-33V-5Z", GREY)
            return [blade, stroke("M0-7V-32", width=0.4), band("M-6-5H6M0-4V6", YELLOW, 2)]
        case "halberd":
            axe = cut("M-5-27L0-30L7-34Q11-27 7-20L0-24Z", GREY)
            return [staff, axe, cut("M-2-33L0-42L2-33Z", GREY)]
        case "flag":
            cloth = cut("M0-34Q-6-37-13-33L-9-28L-13-22Q-6-25 0-22Z", colour)
            return [cloth, staff, dot((0, -36), 1.8, YELLOW)]
        case "tulip":
            return [*stem, cut("M0-22C-8-22-8-30-7-35L-3-31L0-37L3-31L7-35C8-30 8-22 0-22Z", RED)]
        case "daisy":
            return [*stem, flower((0, -29), 9, YELLOW, RED)]
        case "horn":
            bell = cut("M-1.2 7V-14Q-2-25-7-30H7Q2-25 1.2-14V7Z", YELLOW)
            return [bell, cut("M1.4-17H9V-5L5-8L1.4-5Z", colour), band("M-7-30H7", YELLOW, 1.4)]
        case "fan":
            ribs = stroke("M0 0L-4-24M0 0L4-24M-9-18Q0-23 9-18", RED, 0.7)
            return [cut("M0 2L-11-21Q0-29 11-21Z", WHITE), ribs]
        case "rake":
            return [staff, band("M-7-40V-34H7V-40M-2.3-40V-34M2.3-40V-34", YELLOW, 1.2)]
