"""The faces, hair and hats of the court figures. A head has a radius of 10."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from truhla.games.cards.scenes.deck.inks import (
    BLACK,
    KEYLINE,
    RED,
    SKIN,
    WHITE,
    YELLOW,
    band,
    cut,
    dot,
    stroke,
)
from truhla.scenes.palette import INK
from truhla.scenes.shapes import Shape, circle, ellipse, mirrored, path

Hat = Literal["crown", "dome", "tiara", "wreath", "shako", "brim", "beret", "fur", "cap", "jester"]
Hair = Literal["short", "bob", "long", "braids"]
Whiskers = Literal["none", "moustache", "round", "pointed", "forked"]

_HAIR = {
    "short": "M-10 4C-17-14 17-14 10 4Z",
    "bob": "M-9-7C-15-2-12 3-14.5 7C-14 12-8 12-6 9H6C8 12 14 12 14.5 7C12 3 15-2 9-7Z",
    "long": "M0-12C-18-11-11 6-17 16C-13 22-6 19-5 12H5C6 19 13 22 17 16C11 6 18-11 0-12Z",
    "braids": "M-10 5C-19-17 19-17 10 5Z",
}
_BEARDS = {
    "round": "M-9.3 1C-12 22 12 22 9.3 1C7 5 4 3.4 0 3.4S-7 5-9.3 1Z",
    "pointed": "M-9.3 1C-10 12-4 17 0 23C4 17 10 12 9.3 1C7 5 4 3.4 0 3.4S-7 5-9.3 1Z",
    "forked": "M-9.3 1C-11 10-9 17-5 21L0 16L5 21C9 17 11 10 9.3 1C7 5 4 3.4 0 3.4S-7 5-9.3 1Z",
}


class Head(NamedTuple):
    hat: Hat
    hair: Hair
    tint: str
    """The colour of the hair."""
    whiskers: Whiskers = "none"

    def shapes(self, colour: str, trim: str) -> Iterator[Shape]:
        yield cut(_HAIR[self.hair], self.tint)
        if self.hair == "braids":
            plait = [dot((11 + i * 0.5, 5 + i * 3.6), 2.6, self.tint) for i in range(4)]
            yield mirrored(*plait, cut("M12.6 18L9.6 22.5H15.6Z", RED))
        yield ellipse((0, 0), 9.3, 10.3, SKIN, stroke=INK, width=KEYLINE)
        yield mirrored(circle((5.6, 2.8), 2.2, "#f09a86"), circle((3.7, -1), 1.15, INK))
        yield mirrored(
            circle((3.4, -1.4), 0.35, WHITE), stroke("M2.2-3.5Q3.8-4.5 5.6-3.4", width=0.6)
        )
        if self.whiskers in _BEARDS:
            yield cut(_BEARDS[self.whiskers], self.tint)
            yield mirrored(stroke("M3 10Q3.6 12.6 2.4 15M6.4 7.6Q6.8 10 5.8 12", width=0.4))
        yield stroke("M0.2-0.4L-1 2.5Q0 3.2 1.2 2.6", width=0.6)
        if self.whiskers == "none":
            yield path("M-2.9 5.2Q0 6.2 2.9 5.2Q0 9.2-2.9 5.2Z", RED)
        else:
            yield stroke("M-1.8 7Q0 8 1.8 7", RED, 1.1)
            curl = "M0 4C3 2.6 5 5.6 8.6 2.6C8 7.4 2.6 7.2 0 5.2Z"
            yield mirrored(path(curl, self.tint, stroke=INK, width=0.5))
        if self.hat in ("tiara", "wreath"):
            yield mirrored(cut("M0-10.8C7-11 10.6-6 9.6 0C7-4 3-4 0-8Z", self.tint))
        yield from _hat(self.hat, colour, trim)


def _hat(hat: Hat, colour: str, trim: str) -> list[Shape]:
    rim = "M-10-6.4Q0-8.6 10-6.4"
    jewels = [circle((x, -7.4 + abs(x) / 10), 1, colour) for x in (-6, 0, 6)]
    match hat:
        case "crown":
            points = cut("M-10-7L-13-19L-6-13L0-21L6-13L13-19L10-7Z", YELLOW)
            pearls = [dot(at, 1.6, WHITE) for at in ((-13, -19), (0, -21), (13, -19))]
            return [points, *pearls, band(rim, YELLOW, 3), *jewels]
        case "dome":
            velvet = cut("M-10-7C-19-19-5-21 0-17C5-21 19-19 10-7Z", colour)
            hoops = band("M0-8V-22M-2.2-20H2.2M-6-8Q-10-15-7-17.6M6-8Q10-15 7-17.6", YELLOW, 1.6)
            return [velvet, hoops, band(rim, YELLOW, 3), *jewels]
        case "tiara":
            points = cut("M-7-9L-9.6-17L-4-13.4L0-19.6L4-13.4L9.6-17L7-9Q0-11.4-7-9Z", YELLOW)
            return [points, dot((0, -19.6), 1.4, WHITE), circle((0, -13), 1.3, colour)]
        case "wreath":
            spots = ((-9, -7), (9, -7), (-5, -10.4), (5, -10.4))
            blooms = [dot(at, 2.7, WHITE if at[1] < -8 else RED) for at in spots]
            hearts = [circle(at, 1, YELLOW) for at in spots]
            return [cut("M-7-10L-7-18L-3-15L0-20L3-15L7-18L7-10Z", YELLOW), *blooms, *hearts]
        case "shako":
            plume = cut("M0-18C-5-22-3-27 1-29C4-25 4-21 0-18Z", trim)
            tube = cut("M-9-6L-10.6-19Q0-21.4 10.6-19L9-6Z", colour)
            cord = stroke("M-9.6-16Q0-7 9.6-16", YELLOW, 1.2)
            return [plume, tube, cord, dot((0, -16.6), 2, YELLOW), band(rim, BLACK, 2)]
        case "brim":
            feather = cut("M-4-11C-15-13-18-22-15-27C-9-24-5-18-4-11Z", trim)
            top = cut("M-8.6-7L-6-18Q0-20.6 6-18L8.6-7Z", colour)
            ribbon = stroke("M-7-10.6Q0-12 7-10.6", YELLOW, 2)
            return [
                feather,
                top,
                ribbon,
                cut("M-17-7Q0-11 17-7Q15-3 9-5Q0-7-9-5Q-15-3-17-7Z", colour),
            ]
        case "beret":
            feather = cut("M3-14C2-24-9-26-17-19C-10-20-4-18 3-14Z", WHITE)
            cloth = cut("M-10-6C-21-11-9-18 2-17C16-17 17-9 10-6Z", colour)
            return [cloth, feather, band(rim, trim, 2), dot((3, -13), 1.7, YELLOW)]
        case "fur":
            bag = cut("M-8-11C-7-23 10-24 15-9L9-10Z", colour)
            fur = cut("M-11-5C-14-9-12-13-8-13Q0-15 8-13C12-13 14-9 11-5Q0-8-11-5Z", WHITE)
            tufts = stroke("M-8-10v2M-4-11.6v2M0-11v2M4-11.6v2M8-10v2", width=0.6)
            return [bag, fur, tufts, dot((15, -7.6), 2.2, YELLOW)]
        case "cap":
            cloth = cut("M10-6C10-20-4-25-15-15L-9-14L-10-6Z", colour)
            return [cloth, dot((-16, -13.6), 2.6, trim), band(rim, trim, 2.6)]
        case "jester":
            left = cut("M0-7V-13C-4-22-15-22-17-13C-13-15-10-12-10-6Z", colour)
            right = cut("M0-7V-13C4-22 15-22 17-13C13-15 10-12 10-6Z", trim)
            return [left, right, mirrored(dot((17, -11.4), 2, YELLOW)), band(rim, YELLOW, 2)]
