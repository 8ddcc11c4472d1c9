"""The felt tray of the dice games, with its cup, and the shelf for dice that are set aside."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import DARK_WOOD, FELT, HIGHLIGHT, INK, PAPER, darker, faded, lighter
from truhla.scenes.props.dice import CUP, cup
from truhla.scenes.props.prompt import VERB_HEIGHT
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, linear, radial, rect, text
from truhla.scenes.taps import Does
from truhla.text import Texts

_ = Texts(__name__)

RIM = 9
GAP = 8
_SHELF_HEIGHT = 78
_SHELF_MARGIN = 11
_SHELF_HEADING = 23
_TOTAL_WIDTH = 92
_CUP_LEAN = 9
_CAPTION_HEIGHT = 32
_CAPTION_WIDTH = 72
LOW_CUP_WIDTH = 152
TAG_HEIGHT = 21


class Tray(NamedTuple):
    """Where things go in a tray, from the top down."""

    box: Box
    field: Box
    """Where dice fall."""
    cup: Box
    """Beside the field, with room for a caption."""
    shelf: Box
    verbs: Box

    @classmethod
    def within(cls, box: Box) -> Self:
        verbs, rest = box.inset(RIM + GAP).cut_bottom(VERB_HEIGHT + 2, GAP)
        shelf, rest = rest.cut_bottom(_SHELF_HEIGHT, GAP / 2)
        beside, field = rest.cut_right(min(124, rest.width * 0.26))
        cup_box = beside.cut_bottom(min(beside.height, beside.width * 1.25 + 36))[0]
        return cls(box, field, cup_box, shelf, verbs)

    @property
    def total(self) -> Box:
        """The end of the shelf, for what its dice are worth."""
        return self._ledge.cut_right(max(_TOTAL_WIDTH, self.shelf.width * 0.27))[0]

    @property
    def _ledge(self) -> Box:
        return self.shelf.cut_top(_SHELF_HEADING)[1].inset(_SHELF_MARGIN, 0).shifted(dy=-3)

    def slots(self, count: int) -> list[Box]:
        """The places on the shelf."""
        ledge = self._ledge
        pitch = min(50, (self.total.x - ledge.x) / count)
        first = Point(ledge.x + pitch * 0.44, ledge.centre.y)
        return [first.shifted(pitch * i).box(pitch * 0.88) for i in range(count)]


def felt(box: Box, rim: float = RIM) -> Iterator[Shape]:
    """Green felt in a wooden rim."""
    cloth, radius = box.inset(rim), rim * 2.8
    wood = linear(box.at(0, 0), box.at(0.3, 1), lighter(DARK_WOOD, 0.07), darker(DARK_WOOD, 0.15))
    yield rect(box, wood, radius, shadow=3)
    yield rect(box.inset(1), radius=radius - 1, stroke="#e3ab6c38", width=1)
    light = radial(box.centre, max(box.width, box.height) * 0.68, "#2b7657", FELT, "#184836")
    yield rect(cloth, light, radius - rim * 0.8)
    yield rect(cloth.inset(1.5), radius=radius - rim, stroke="#00000030", width=3)


def lay_tray(scene: Scene, tray: Tray, slots: int) -> None:
    scene.put("tray", _empty_tray(tray, slots, _("Set aside")), ORIGIN, layer=-1)


@lru_cache(maxsize=8)
def _empty_tray(tray: Tray, slots: int, heading: str) -> Art:
    corner = tray.shelf.at(0, 0).shifted(_SHELF_MARGIN, _SHELF_HEADING / 2 + 1)
    dashed = faded(PAPER, 0.25)
    return sketch(
        tray.box,
        [
            *felt(tray.box),
            rect(tray.shelf, "#00000038", 14),
            text(heading.upper(), corner, 11, faded(PAPER, 0.75), align="left"),
            *(
                rect(slot.inset(1), radius=8, stroke=dashed, width=1.2, dash=(3, 4))
                for slot in tray.slots(slots)
            ),
        ],
    )


def shelf_caption(tray: Tray, words: str) -> Shape:
    """Small words above the total, such as the sum that makes it."""
    end = Point(tray.total.right, tray.shelf.y + _SHELF_HEADING / 2 + 1)
    return text(words, end, 13, PAPER, align="right", fit=tray.shelf.width - 120)


def _caption_and_cup(box: Box) -> tuple[Box, Box]:
    """In a low box the caption goes beside the cup, which would be tiny above it."""
    if box.width >= LOW_CUP_WIDTH and box.width > box.height * 1.15:
        return box.cut_left(_CAPTION_WIDTH)
    return box.cut_bottom(_CAPTION_HEIGHT)


def put_cup(scene: Scene, box: Box, *, glow: bool) -> Sprite:
    room = _caption_and_cup(box)[1]
    scale = min(room.width * 0.8 / CUP[0], room.height * 0.94 / CUP[1])
    sprite = scene.put("cup", cup(), room.at(0.45, 0.5), scale, _CUP_LEAN, layer=3, glow=glow)
    sprite.shaken_by = "cup"
    return sprite


def offer_cup(scene: Scene, box: Box, dice: int, throw: Does, throws: int) -> None:
    """Let the cup be tapped. Its caption is new for each throw, so is gone while dice tumble."""
    words = _caption_and_cup(box)[0]
    label = _throw_so_many(dice)
    caption = text(label, words.centre, 13, PAPER, font="bold", fit=words.width - 4, lines=2)
    scene.draw(f"cup-caption-{throws}", words, [caption])
    scene.target("cup", box, label, throw)


def _throw_so_many(dice: int) -> str:
    """Czech spells these numbers out, and declines them."""
    spelt = {
        1: _("Throw 1 die"),
        2: _("Throw 2 dice"),
        3: _("Throw 3 dice"),
        4: _("Throw 4 dice"),
        5: _("Throw 5 dice"),
        6: _("Throw 6 dice"),
    }
    return spelt.get(dice) or _("Throw the dice")


@art(84, TAG_HEIGHT)
def tag(words: str) -> Iterator[Shape]:
    """A small gold label, for what a die is worth."""
    width = min(82, 18 + 8 * len(words))
    yield rect(ORIGIN.box(width, TAG_HEIGHT), HIGHLIGHT, TAG_HEIGHT, shadow=1.5)
    yield text(words, ORIGIN, 14, INK, font="display", fit=width - 8)
