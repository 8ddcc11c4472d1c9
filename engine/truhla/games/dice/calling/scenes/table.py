"""What the calling games share: seats round a cloth."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, TypeVar

from truhla.core.game import Game
from truhla.games.dice.calling.scenes.words import CallingWords
from truhla.games.dice.common.scenes.cloth import captioned, lay_cloth
from truhla.games.dice.common.scenes.ring import Ring, lay_place, ring
from truhla.games.dice.common.scenes.round_words import tap_the_cup
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import GOLD, HIGHLIGHT, darker, faded
from truhla.scenes.props.prompt import prompt, whose_turn
from truhla.scenes.props.seats import plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, group, star
from truhla.scenes.table import Table

G = TypeVar("G", bound=Game[Any])
S = TypeVar("S")

NOTICE_HEIGHT = 44
TOKEN = 40
"""The side of a token's art at scale 1."""


class CallingTable(Table[G, S]):
    words = CallingWords
    cloth: ClassVar[str]

    @staticmethod
    def pattern(box: Box) -> Iterable[Shape]:
        return ()

    @abstractmethod
    def middle(self, scene: Scene, at: Moment[S], room: Box, seats: Ring) -> None:
        """Fill the cloth and the seats' places, and act out the events."""

    @abstractmethod
    def hint(self, at: Moment[S]) -> str: ...

    def headline(self, at: Moment[S]) -> str:
        return whose_turn(at)

    def plates(self, at: Moment[S]) -> Moment[S]:
        """The moment to draw the name plates from, which decides whose is lit."""
        return at

    def draw(self, scene: Scene, at: Moment[S]) -> None:
        seats = ring(scene, at)
        room = lay_cloth(scene, seats.middle, self.cloth, self.pattern)
        self.middle(scene, at, room, seats)
        for seat, place in enumerate(seats.places):
            lay_place(scene, at, seat, place)
            plate(scene, self.plates(at), seat, place.plate)
            scene.describe(self.words(self.game).standing(at, seat))
        hint = self.hint(at) or (tap_the_cup() if at.may_throw else "")
        prompt(scene, at, self.headline(at), hint)

    def backdrop(self, scene: Scene, heading: str, moral: str) -> None:
        """Draw the cloth and the captions of a diagram."""
        lay_cloth(scene, scene.box, self.cloth, self.pattern)
        captioned(scene, heading, moral)


def starry(box: Box) -> Iterator[Shape]:
    random = Random(5)
    for cell in box.grid(round(box.width / 56), round(box.height / 56)):
        spot = cell.at(random.random(), random.random())
        yield star(spot, random.uniform(2.5, 6), faded(HIGHLIGHT, 0.2), points=4)


def lay_tokens(scene: Scene, key: str, token: Art, count: int, box: Box, places: int = 0) -> None:
    """A centred row of what a seat has earned, with faint ones up to so many places."""
    scene.put(key, _tokens(token, count, box, max(count, places)), ORIGIN)


@lru_cache(maxsize=32)
def _tokens(token: Art, count: int, box: Box, shown: int) -> Art:
    """A row of tokens as one drawing, so that it changes only when a throw has been acted out."""
    size = min(box.height, 76, box.width / min(max(shown, 1), 4))
    pitch = min(size, (box.width - size) / max(1, shown - 1))
    spots = (box.centre.shifted(pitch * (nth - (shown - 1) / 2)) for nth in range(shown))
    tokens = (
        group(token.shapes(), spot, size / TOKEN, alpha=1 if nth < count else 0.18)
        for nth, spot in enumerate(spots)
    )
    return sketch(box.inset(-6), tokens)


def send_token(scene: Scene, token: Art, source: Point, places: Sequence[Box]) -> None:
    start = scene.clock
    for nth, place in enumerate(places):
        sprite = scene.put(f"sent-{nth}", token, place.centre, alpha=0, layer=6)
        track = sprite.starts(start, at=source, scale=0.5).to(250, alpha=1, scale=2)
        scene.clock = track.to(600, arc=30, at=place.centre, scale=1).time
        track.lands(200)


@art(TOKEN, TOKEN)
def gold_star() -> Iterator[Shape]:
    yield star((0, 1), 18, HIGHLIGHT, stroke=darker(GOLD, 0.3), width=1.5)
