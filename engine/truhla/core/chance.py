"""Throws and shuffles, and the seeded random numbers that decide them."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from itertools import combinations_with_replacement, count
from typing import Protocol

from truhla.core.events import Faces
from truhla.core.refusal import IllegalAction, Refusals

refuse = Refusals(__name__)

Below = Callable[[int], int]
"""Gives a random whole number from 0 up to, but not including, its argument."""


def seeded(seed: int, nth: int) -> Below:
    """The numbers for a game's nth chance action. Saves depend on them, so they never change."""
    draws = count()

    def below(limit: int) -> int:
        digest = sha256(f"{seed}:{nth}:{next(draws)}".encode()).digest()
        return int.from_bytes(digest, "big") % limit  # the bias is under 2**-240

    return below


class Chance(Protocol):
    """Something that chance does: a throw, a shuffle, or a game's own kind of draw."""

    @property
    def secret(self) -> bool:
        """Whether the outcome is hidden from some seat."""

    def outcomes(self) -> list[str]:
        """Every possible action, or none where there are too many to list."""

    def draw(self, below: Below) -> str:
        """A random action."""

    def accept(self, action: str) -> str:
        """The action as it is recorded. Raises IllegalAction if it could not have happened."""


@dataclass(frozen=True, slots=True)
class Throw:
    """A throw of so many dice."""

    dice: int
    secret: bool = False

    def outcomes(self) -> list[str]:
        return [roll(faces) for faces in combinations_with_replacement(range(1, 7), self.dice)]

    def draw(self, below: Below) -> str:
        return roll(tuple(1 + below(6) for _ in range(self.dice)))

    def accept(self, action: str) -> str:
        verb, *faces = action.split(" ")
        if verb != "roll":
            raise IllegalAction(action, refuse("The dice must be thrown first"))
        if len(faces) != self.dice:
            raise IllegalAction(action, refuse("The number of dice must be {n}", n=self.dice))
        if not set(faces) <= set("123456"):
            raise IllegalAction(action, refuse("A die shows 1 to 6"))
        return roll(faces_of(action))


@dataclass(frozen=True, slots=True)
class Shuffle:
    """A shuffle of these cards. Its action lists them, top card first."""

    cards: tuple[str, ...]
    secret: bool = True

    def outcomes(self) -> list[str]:
        return []

    def draw(self, below: Below) -> str:
        cards = sorted(self.cards)
        for last in range(len(cards) - 1, 0, -1):
            other = below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return " ".join(["shuffle", *cards])

    def accept(self, action: str) -> str:
        verb, *cards = action.split(" ")
        if verb != "shuffle":
            raise IllegalAction(action, refuse("The cards must be shuffled first"))
        if sorted(cards) != sorted(self.cards):
            reason = refuse("A shuffle must list each of its {n} cards once", n=len(self.cards))
            raise IllegalAction(action, reason)
        return action


def roll(faces: Faces) -> str:
    """The action text of a throw."""
    return " ".join(["roll", *map(str, sorted(faces))])


def underside(face: int) -> int:
    return 7 - face


def faces_of(action: str) -> Faces:
    """The numbers after an action's verb, as in `roll 3 5` or `keep 1 1`."""
    return tuple(map(int, action.split(" ")[1:]))
