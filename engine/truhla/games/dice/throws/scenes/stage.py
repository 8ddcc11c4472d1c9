"""The painted stage on which a turn is acted out. It has units of its own, on every screen."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from truhla.core.events import Faces
from truhla.games.dice.common.scenes.tray import tag
from truhla.games.dice.throws.scenes.show import Show
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.props.dice import DIE, die, shake, tumble
from truhla.scenes.scene import Scene, Sound
from truhla.scenes.shapes import XY, Shape, group, outline, text

ACTION = Box(0, 0, 360, 320)
"""What is always in sight."""
BACKCLOTH = Box(-120, -90, 600, 500)
"""What scenery must cover, for stages that are wider or taller."""
DIMMED = 0.55

Scenery = Callable[[], Iterable[Shape]]


class Stage:
    """Things are put where they end up. Only a fresh throw moves them, and makes a sound."""

    def __init__(
        self, scene: Scene, box: Box, show: Show, cup: Sprite | None = None, view: Box = ACTION
    ) -> None:
        self.scene, self.show, self.cup = scene, show, cup
        self.zoom = min(box.width / view.width, box.height / view.height)
        widest, tallest = BACKCLOTH.width * self.zoom, BACKCLOTH.height * self.zoom
        self.box = box.centre.box(min(box.width, widest), min(box.height, tallest))
        self.origin = box.centre.shifted(-view.centre.x * self.zoom, -view.centre.y * self.zoom)

    def point(self, spot: XY) -> Point:
        """In the scene's units."""
        return self.origin.shifted(spot[0] * self.zoom, spot[1] * self.zoom)

    def paint(self, scenery: Scenery, radius: float = 0) -> None:
        cloth = _backcloth(scenery, self.box, self.origin, self.zoom, radius)
        self.scene.put("scenery", cloth, ORIGIN, layer=-0.5)

    def put(
        self,
        key: str,
        thing: Art,
        spot: XY,
        scale: float = 1,
        turn: float = 0,
        *,
        alpha: float = 1,
        layer: float = 1,
        glow: bool = False,
    ) -> Sprite:
        """Something that stays from turn to turn. A change in its art waits for the dice."""
        at, scale = self.point(spot), scale * self.zoom
        return self.scene.put(key, thing, at, scale, turn, alpha=alpha, layer=layer, glow=glow)

    def prop(
        self, key: str, thing: Art, spot: XY, scale: float = 1, turn: float = 0, layer: float = 1
    ) -> Sprite:
        """Something that is cleared away as the next turn begins."""
        return self.put(f"{key}@{self.show.begun}", thing, spot, scale, turn, layer=layer)

    def actor(self, key: str, was: Art, now: Art, spot: XY, hop: float = 9) -> Sprite:
        """Someone who looks as they `was` while the dice tumble, and changes at the clock."""
        sprite = self.put(key, now, spot)
        if self.show.fresh:
            start = sprite.starts(self.scene.clock, art=was, at=sprite.at, turn=0)
            start.to(1, art=now).lands(
                260 if hop and was != now else 1, hop * self.zoom * (was != now)
            )
        return sprite

    def label(self, key: str, words: str, spot: XY, scale: float = 1) -> Sprite:
        return self.prop(key, tag(words), spot, scale, layer=4)

    def die(self, throw: int, nth: int, face: int, spot: XY, size: float) -> Sprite:
        """The nth die of one of the turn's throws."""
        return self.prop(f"die-{throw}-{nth}", die(face), spot, size / DIE, layer=2)

    def roll(self, dice: Sequence[Sprite], source: XY | None = None) -> None:
        """Let dice tumble to where they were put: out of the cup, unless from somewhere else."""
        if dice and self.cup and self.show.fresh:
            mouth = self.point(source) if source else shake(self.scene, self.cup, self.box.centre)
            throw = self.show.begun + len(self.show.turn.throws)
            tumble(self.scene, list(dice), mouth, throw)

    def throw(self, spots: Sequence[XY], size: float, faces: Faces = ()) -> list[Sprite]:
        """Lay the last throw on the first of the spots, a little askew."""
        made = len(self.show.turn.throws)
        placed = enumerate(zip(faces or self.show.turn.last, spots, strict=False))
        dice = [self.die(made - 1, nth, face, spot, size) for nth, (face, spot) in placed]
        for nth, sprite in enumerate(dice):
            sprite.turn = (self.show.begun + 3 * made + 5 * nth) * 7 % 17 - 8
        self.roll(dice)
        return dice

    def one_by_one(self, spots: Sequence[XY], size: float) -> list[Sprite]:
        """Lay every die of the turn on a spot of its own."""
        placed = enumerate(zip(self.show.turn.faces, spots, strict=False))
        dice = [self.die(throw, 0, face, spot, size) for throw, (face, spot) in placed]
        self.roll(dice[-1:])
        return dice

    def move(
        self,
        sprite: Sprite,
        spot: XY,
        scale: float | None = None,
        turn: float = 0,
        *,
        ms: float = 340,
        arc: float = 18,
        wait: float | None = None,
    ) -> None:
        """Send it on. The clock moves on by `wait`, or else until it gets there."""
        size = sprite.scale if scale is None else scale * self.zoom
        if self.show.fresh:
            if not sprite.keys:
                sprite.starts(at=sprite.at, scale=sprite.scale, turn=sprite.turn, art=sprite.art)
            start = self.scene.clock
            sprite.moves(start, ms, arc * self.zoom, at=self.point(spot), scale=size, turn=turn)
            self.scene.clock += ms if wait is None else wait
        sprite.at, sprite.scale, sprite.turn = self.point(spot), size, turn

    def enter(
        self, sprite: Sprite, source: XY | None = None, *, ms: float = 260, wait: float = 120
    ) -> Sprite:
        """Let it grow where it was put, or fly there from a source."""
        if self.show.fresh:
            at = self.point(source) if source else sprite.at
            small = sprite.scale * (0.7 if source else 0.3)
            track = sprite.starts(self.scene.clock, at=at, scale=small, alpha=0, art=sprite.art)
            track.to(1, alpha=1).lands(ms, 16 * self.zoom if source else 0, "out")
            self.scene.clock += wait
        return sprite

    def dim(self, sprites: Iterable[Sprite]) -> None:
        for sprite in sprites:
            if self.show.fresh:
                sprite.moves(self.scene.clock, 200, alpha=DIMMED)
            sprite.alpha = DIMMED

    def pause(self, ms: float) -> None:
        if self.show.fresh:
            self.scene.clock += ms

    def sound(self, name: Sound) -> None:
        if self.show.fresh:
            self.scene.sound(name)


def row(count: int, y: float, pitch: float, middle: float = ACTION.centre.x) -> list[Point]:
    return [Point(middle + (nth - (count - 1) / 2) * pitch, y) for nth in range(count)]


@art(120, 60)
def numeral(words: str, size: float, colour: str, width: float = 116) -> Iterator[Shape]:
    yield text(words, ORIGIN, size, colour, font="display", fit=width)


@lru_cache(maxsize=8)
def _backcloth(scenery: Scenery, box: Box, origin: Point, zoom: float, radius: float) -> Art:
    return sketch(box, [group([group(scenery(), origin, zoom)], clip=outline(box, radius))])
