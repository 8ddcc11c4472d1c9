"""Which dice of a turn of holds lie in the field and which on the shelf, read from the log."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from truhla.core.events import Event, Faces, Rolled
from truhla.games.dice.common.rules.holds import Held, Turned
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.games.dice.common.scenes.cup import die_id


class Die(NamedTuple):
    throw: int
    nth: int
    face: int

    @property
    def id(self) -> str:
        return die_id(self.throw, self.nth)


Dice = tuple[Die, ...]


class Placement(NamedTuple):
    """How a turn's dice lie. They stay so until the next turn's first throw."""

    throw: int
    """The number of the last throw in the whole game."""
    used: int = 0
    """How many throws the turn has had."""
    earlier: Dice = ()
    """The dice that the last throw left lying."""
    thrown: Dice = ()
    aside: Dice = ()
    goes_on: bool = False
    ended: bool = False

    @property
    def dice(self) -> Dice:
        return self.earlier + self.thrown

    @property
    def faces(self) -> Faces:
        return faces_on(self.dice)

    def after(self, event: Event, ending: type[Event]) -> "Placement":
        match event:
            case Rolled(faces=faces):
                throw, aside = self.throw + 1, self.aside if self.goes_on else ()
                thrown = tuple(Die(throw, nth, face) for nth, face in enumerate(faces))
                return Placement(throw, self.used * self.goes_on + 1, aside, thrown, aside)
            case Held(faces=faces):
                return self._replace(aside=showing(self.dice, faces), goes_on=True)
            case Turned(face=face, to=to):
                (it,) = showing(self.thrown, (face,))
                thrown = tuple(d._replace(face=to) if d == it else d for d in self.thrown)
                return self._replace(thrown=thrown)
        return self._replace(aside=self.dice, ended=True) if isinstance(event, ending) else self


def placement_after(
    log: Sequence[Event], throws: int, ending: type[Event] = TurnEnded
) -> Placement:
    """The dice after these events, which hold that many throws."""
    start = len(log)
    while start:
        start -= 1
        if isinstance(log[start], Rolled):
            throws -= 1
            if not (start and isinstance(log[start - 1], Held)):
                break
    placement = Placement(throws)
    for event in log[start:]:
        placement = placement.after(event, ending)
    return placement


def faces_on(dice: Iterable[Die]) -> Faces:
    return tuple(sorted(die.face for die in dice))


def showing(dice: Dice, faces: Faces) -> Dice:
    """The first of the dice that show these faces."""
    found: list[Die] = []
    for face in faces:
        found.append(next(die for die in dice if die.face == face and die not in found))
    return tuple(found)
