"""A scene: the sprites, targets, sounds and spoken labels of one moment at the table."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Player
from truhla.scenes.motion import Sprite
from truhla.scenes.shapes import Shape
from truhla.scenes.taps import Does, Hold, Target, Zone

UPRIGHT = (390, 580)
SIDEWAYS = (740, 450)
"""The least room that a table gets, in logical units. One side is longer to fit the screen."""
_PHONE_PIXELS = 500
"""The shorter side of a phone is less than this, and that of a tablet more."""

Sound = Literal[
    "rattle",
    "die",
    "hop",
    "place",
    "capture",
    "card",
    "shuffle",
    "chips",
    "good",
    "bad",
    "win",
    "pencil",
    "tick",
    "buzz",
    "splash",
    "shot",
    "chirp",
    "whoosh",
]


class Prompt(NamedTuple):
    """The line that says whose turn it is and what to do. The page shows it beside the board."""

    headline: str = ""
    hint: str = ""
    called: Player | None = None
    """The player to act, if they cannot read and so are shown by their picture."""


class Scene:
    """All that is on the table at one moment.

    A table draws the whole scene anew each time, and the painter animates from the last one. A
    sprite without a track glides to its new place at once, and fades at once if it is gone. But it
    appears, changes its art and begins to glow only when `clock` is reached, so that no score
    gives away a throw that is still tumbling. The prompt waits for `clock` too.
    """

    def __init__(self, width: float, height: float) -> None:
        self.box = Box(0, 0, width, height)
        self.upright = width <= height
        self.on_a_phone = False
        """If so, a unit is about a pixel, and a finger needs 44 of them."""
        self.clock = 0.0
        """The time in milliseconds at which the animation so far ends. Tables move it on."""
        self.landed = 0.0
        """When the thrown dice lie still, if any are thrown."""
        self.linger = 0.0
        """Extra time to read the scene before the game goes on by itself."""
        self.prompt = Prompt()
        self.status = ""
        """The prompt, for screen readers."""
        self.descriptions: list[str] = []
        """The position in words, for screen readers."""
        self.private = self.box.cut_bottom(height * 0.3)[0]
        """Where the secrets would lie. The hand-over cover goes here."""
        self.sprites: dict[str, Sprite] = {}
        self.targets: dict[str, Target] = {}
        self.zones: list[Zone] = []
        self.sounds: list[tuple[float, Sound]] = []

    @classmethod
    def fitting(cls, width: float, height: float) -> "Scene":
        """A scene with the proportions of that much screen."""
        least = SIDEWAYS if width > height else UPRIGHT
        scale = min(width / least[0], height / least[1])
        scene = cls(round(width / scale, 1), round(height / scale, 1))
        scene.on_a_phone = min(width, height) < _PHONE_PIXELS
        return scene

    def put(
        self,
        key: str,
        art: Art,
        at: Point,
        scale: float = 1,
        turn: float = 0,
        *,
        alpha: float = 1,
        layer: float = 0,
        glow: bool = False,
        when: str | None = None,
    ) -> Sprite:
        """Lay art on the table, over what is already in its layer.

        Something that leaves in motion is put where it goes, with no alpha, and given a track.
        """
        if key in self.sprites:
            raise ValueError(f"Two sprites have the id {key!r}")
        sprite = self.sprites[key] = Sprite(key, art, at, scale, turn, alpha, layer, glow, when)
        return sprite

    def draw(
        self,
        key: str,
        box: Box,
        shapes: Iterable[Shape],
        *,
        layer: float = 0,
        glow: bool = False,
        when: str | None = None,
    ) -> Sprite:
        """Lay shapes that are in the scene's own units and stay within the box: panels, words."""
        return self.put(key, sketch(box, shapes), ORIGIN, layer=layer, glow=glow, when=when)

    def target(
        self,
        key: str,
        box: Box,
        label: str,
        does: Does,
        *,
        when: str | None = None,
        drags: Sprite | None = None,
        aside: bool = False,
        buzzer: bool = False,
    ) -> None:
        """Offer a tap. No target may cover another's centre.

        `when` shows it only while that target is picked up. `drags` is the sprite that follows
        the finger. `aside` marks a tap that does not move the game on, such as putting a die back.
        A `buzzer` acts as the finger lands, and still counts if another's tap came just before.
        So its id must not be used again for something that a late tap should not do.
        """
        if key in self.targets:
            raise ValueError(f"Two targets have the id {key!r}")
        dragged, aside = drags.id if drags else None, aside or isinstance(does, Hold)
        self.targets[key] = Target(key, box, label, does, when, dragged, aside, buzzer)

    def zone(self, box: Box, does: Does | Callable[[str | None], Does | None]) -> None:
        """Answer a tap that hits no target. A function is given the id of what is picked up."""
        self.zones.append(Zone(box, does if callable(does) else lambda _picked: does))

    def sound(self, name: Sound, time: float | None = None) -> None:
        """Play a sound at that time, or else at `clock`."""
        self.sounds.append((self.clock if time is None else time, name))

    def describe(self, line: str) -> None:
        self.descriptions.append(line)
