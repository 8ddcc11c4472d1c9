"""The cloth in the middle of the ring, and the stage on it for each game's own prop."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from truhla.games.dice.common.scenes.cloth import dyed
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import DARK_WOOD, GOLD, HIGHLIGHT, INK, faded, lighter
from truhla.scenes.props.prompt import PROMPT_HEIGHT
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import XY, Shape, linear, rect, text

STAGE = (340, 240)
"""Most props are drawn for this much room round the origin."""

_RIM = 7
_PLAQUE = (190, 19)
_CUP_WIDTH = 98
_FOOT = (130, 180)
"""The least and the most height for the dice, the news and the cup."""
_NEWS_HEIGHT = 32
_KEYS_HEIGHT = 48


class Layout(NamedTuple):
    cloth: Box
    prompt: Box
    stage: Box
    tray: Box
    """For the dice."""
    keys: Box
    """The lower part of the tray, while a person chooses."""
    news: Box
    cup: Box
    plaque: Box
    """On the rim, for how far the game has got."""
    prop_size: XY

    @classmethod
    def within(cls, middle: Box, prop_size: XY) -> Self:
        cloth = middle.cut_bottom(_PLAQUE[1] / 2 - _RIM)[1]
        prompt, rest = cloth.inset(_RIM + 7, _RIM + 5).cut_top(PROMPT_HEIGHT)
        spare = rest.height - rest.width * prop_size[1] / prop_size[0]
        foot, stage = rest.cut_bottom(max(_FOOT[0], min(_FOOT[1], spare - 8)), 3)
        cup, left = foot.cut_right(_CUP_WIDTH, 2)
        news, tray = left.cut_bottom(_PLAQUE[1] / 3)[1].cut_bottom(_NEWS_HEIGHT)
        plaque = Point(middle.centre.x, middle.bottom - _PLAQUE[1] / 2).box(*_PLAQUE)
        cup = cup.centre.box(cup.width, min(cup.height, 150))
        keys = tray.cut_bottom(_KEYS_HEIGHT)[0]
        return cls(cloth, prompt, stage, tray, keys, news, cup, plaque, prop_size)


class Stage(NamedTuple):
    scene: Scene
    centre: Point
    scale: float

    @classmethod
    def within(cls, scene: Scene, box: Box, size: XY) -> Self:
        return cls(scene, box.centre, min(box.width / size[0], box.height / size[1]))

    def at(self, spot: XY) -> Point:
        return self.centre.shifted(spot[0] * self.scale, spot[1] * self.scale)

    def spot(self, at: Point) -> Point:
        """A point of the scene, in the stage's units."""
        return Point((at.x - self.centre.x) / self.scale, (at.y - self.centre.y) / self.scale)

    def box(self, box: Box) -> Box:
        return self.at(box.centre).box(box.width * self.scale, box.height * self.scale)

    def put(
        self,
        key: str,
        art: Art,
        spot: XY = ORIGIN,
        scale: float = 1,
        turn: float = 0,
        *,
        alpha: float = 1,
        glow: bool = False,
    ) -> Sprite:
        at, scale = self.at(spot), scale * self.scale
        return self.scene.put(key, art, at, scale, turn, alpha=alpha, layer=1, glow=glow)

    def draw(self, key: str, shapes: Iterable[Shape], box: Box | None = None) -> Sprite:
        return self.put(key, sketch(box or ORIGIN.box(*STAGE), shapes))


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
