"""The layout of the table for chips and matches, and the cloth in its middle."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from truhla.games.dice.common.scenes.cloth import dyed
from truhla.games.dice.common.scenes.dice_table import Layout
from truhla.games.dice.common.scenes.ring import Place, Ring
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import Box, Point
from truhla.scenes.palette import DARK_WOOD, GOLD, HIGHLIGHT, INK, faded, lighter
from truhla.scenes.shapes import Shape, linear, rect, text

PROP_SIZE = (340, 240)
"""A game's scenery is drawn for this much room round the origin."""

_RIM = 7
_PLAQUE = (190, 19)
_CUP_WIDTH = 98
_FOOT = (130, 180)
"""The smallest and largest height for the dice, the news and the cup."""
_NEWS_HEIGHT = 32
_KEYS_HEIGHT = 48


@dataclass(frozen=True)
class PayingLayout(Layout):
    places: tuple[Place, ...]
    cloth: Box
    tray: Box
    """For the dice."""
    keys: Box
    """The lower part of the tray, while a person chooses."""
    news: Box
    plaque: Box
    """On the rim, for how far the game has got."""

    @classmethod
    def of(cls, seats: Ring) -> Self:
        places, middle = seats
        cloth = middle.cut_bottom(_PLAQUE[1] / 2 - _RIM)[1]
        rest = cloth.inset(_RIM + 7, _RIM + 5)
        spare = rest.height - rest.width * PROP_SIZE[1] / PROP_SIZE[0]
        foot, stage = rest.cut_bottom(max(_FOOT[0], min(_FOOT[1], spare - 8)), 3)
        cup, left = foot.cut_right(_CUP_WIDTH, 2)
        news, tray = left.cut_bottom(_PLAQUE[1] / 3)[1].cut_bottom(_NEWS_HEIGHT)
        plaque = Point(middle.centre.x, middle.bottom - _PLAQUE[1] / 2).box(*_PLAQUE)
        cup = cup.centre.box(cup.width, min(cup.height, 150))
        keys = tray.cut_bottom(_KEYS_HEIGHT)[0]
        return cls(stage, cup, places, cloth, tray, keys, news, plaque)


@lru_cache(maxsize=8)
def cloth(box: Box, colour: str) -> Art:
    def shapes() -> Iterator[Shape]:
        wood = linear(box.at(0, 0), box.at(0.3, 1), lighter(DARK_WOOD, 0.07), DARK_WOOD)
        yield rect(box, wood, 24, shadow=3)
        yield rect(box.inset(1), radius=23, stroke="#e3ab6c38", width=1)
        yield rect(box.inset(_RIM), dyed(box, colour), 18)
        yield rect(box.inset(_RIM + 1), radius=17, stroke="#00000030", width=2.5)
        yield rect(box.inset(_RIM + 4), radius=14, stroke=faded(GOLD, 0.3), width=1, dash=(4, 4))

    return sketch(box, shapes())


def plaque(box: Box, words: str) -> Iterator[Shape]:
    box = box.centre.box(min(box.width, 26 + 6.6 * len(words)), box.height)
    yield rect(box, linear(box.at(0, 0), box.at(0, 1), HIGHLIGHT, GOLD), 6, shadow=1.5)
    yield text(words, box.centre, 12, INK, font="bold", fit=box.width - 10)
