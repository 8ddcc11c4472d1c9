"""The turn in which some dice are held and the others are thrown again."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from truhla.core.chance import faces_of
from truhla.core.events import Event, Faces, Tell
from truhla.core.refusal import Refusal, Refusals

refuse = Refusals(__name__)

THROWS = 3


@dataclass(frozen=True, slots=True)
class Held(Event):
    """The seat throws again. A throw that does not follow this begins a turn."""

    faces: Faces
    """All the dice that stay, also those that were held before."""


@dataclass(frozen=True, slots=True)
class Turned(Event):
    """A die of the last throw is turned to another face."""

    face: int
    to: int


class Hand(NamedTuple):
    """The dice of a turn. `Hand()` is one that has not begun."""

    held: Faces = ()
    loose: Faces = ()
    """The last throw, or nothing while the next is due."""
    throws: int = 0

    @property
    def faces(self) -> Faces:
        return tuple(sorted(self.held + self.loose))

    def thrown(self, faces: Faces) -> "Hand":
        return Hand(self.held, faces, self.throws + 1)


class Holds(NamedTuple):
    """How dice are held. How many throws there are, and how a turn ends, is up to the game."""

    dice: int
    free: bool = False
    """Whether a die that was held may be thrown again."""

    def due(self, hand: Hand) -> int:
        """How many dice are to be thrown now, or 0 while the seat chooses."""
        return 0 if hand.loose else self.dice - len(hand.held)

    def locked(self, hand: Hand) -> Faces:
        return () if self.free else hand.held

    def keeps(self, hand: Hand) -> Mapping[str, Faces]:
        """Each `keep` action, with all the dice that are held after it."""
        return _keeps(self.locked(hand), hand.faces if self.free else hand.loose)

    def kept(self, hand: Hand, action: str, seat: int, tell: Tell) -> Hand:
        held = self.keeps(hand)[action]
        tell(Held(seat, held))
        return Hand(held, (), hand.throws)

    def refusal(self, hand: Hand, action: str, throws: int = THROWS) -> Refusal | None:
        """Why a `keep` is not allowed in a turn of so many throws. None for any other text."""
        verb, *words = action.split(" ")
        if verb != "keep":
            return None
        if hand.throws >= throws:
            return refuse("That was the last throw of the turn")
        if not set(words) <= set("123456"):
            return refuse("A die shows 1 to 6")
        faces = faces_of(action)
        if Counter(faces) - Counter(hand.faces):
            return refuse("Only dice that lie on the table can be held")
        if not self.free and Counter(faces) - Counter(hand.loose):
            return refuse("The dice that are aside stay there. Name only the new ones")
        if list(faces) != sorted(faces):
            return refuse("Name the dice from the lowest to the highest")
        return refuse("Leave at least one die to throw")


def keep(faces: Faces) -> str:
    """The action that names these dice."""
    return " ".join(["keep", *map(str, sorted(faces))])


@lru_cache(maxsize=512)
def _keeps(locked: Faces, others: Faces) -> Mapping[str, Faces]:
    choices = {it for count in range(len(others)) for it in combinations(others, count)}
    return {keep(it): tuple(sorted(locked + it)) for it in sorted(choices)}
