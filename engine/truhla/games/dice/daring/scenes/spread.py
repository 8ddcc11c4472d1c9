"""The dice of a turn as they lie in the tray. They stay there until the next turn's first throw."""

from collections.abc import Sequence
from typing import NamedTuple

from truhla.core.events import Event, Faces, Rolled
from truhla.games.dice.common.scenes.placement import Dice, Die, faces_on, showing
from truhla.games.dice.daring.rules.ones_and_fives import Tried
from truhla.games.dice.daring.rules.scoring import DICE, Scoring
from truhla.games.dice.daring.rules.setting_aside import Banked, Kept, Lost
from truhla.games.dice.daring.rules.thousand import BonusEarned, FirstThrowScored


class Spread(NamedTuple):
    throws: int
    """How many throws the game has seen."""
    begun: int = 0
    """The number of the turn's first throw."""
    thrown: Dice = ()
    """The last throw, with those of its dice that are now aside."""
    aside: Dice = ()
    keeps: tuple[Faces, ...] = ()
    bonuses: tuple[int, ...] = ()
    wanted: int | None = None
    """The face that would complete the dice set aside."""
    ending: Banked | Lost | None = None

    @property
    def lying(self) -> Dice:
        return tuple(die for die in self.thrown if die not in self.aside)

    def after(self, event: Event) -> "Spread":
        match event:
            case Rolled(faces=faces):
                throw = self.throws + 1
                turn = Spread(throw, begun=throw) if self.ending or not self.thrown else self
                return turn._replace(
                    throws=throw,
                    thrown=tuple(Die(throw, nth, face) for nth, face in enumerate(faces)),
                    aside=turn.aside if len(turn.aside) < DICE else (),
                )
            case Kept(faces=faces):
                return self.keeping(
                    self.lying if self.wanted else showing(self.lying, faces), faces
                )
            case Tried(completion=tried):
                return self._replace(aside=showing(self.lying, tried.held), wanted=tried.wanted)
            case BonusEarned(points=points) | FirstThrowScored(points=points):
                return self._replace(bonuses=(*self.bonuses, points))
            case Banked() | Lost():
                return self._replace(ending=event)
        return self

    def keeping(self, dice: Dice, faces: Faces) -> "Spread":
        return self._replace(aside=self.aside + dice, keeps=(*self.keeps, faces), wanted=None)


def spread_after(log: Sequence[Event], throws: int) -> Spread:
    """The tray after these events, which hold that many throws."""
    start = len(log)
    earlier = throws
    while start and not (earlier < throws and isinstance(log[start - 1], Banked | Lost)):
        start -= 1
        earlier -= isinstance(log[start], Rolled)
    spread = Spread(earlier)
    for event in log[start:]:
        spread = spread.after(event)
    return spread


def scoring_groups(scoring: Scoring, dice: Dice) -> list[Dice]:
    """The dice that can score, in the groups that a tap takes together."""
    groups = []
    for group in scoring.reading(scoring.all_that_score(faces_on(dice))):
        groups.append(showing(dice, group.faces))
        dice = tuple(die for die in dice if die not in groups[-1])
    return groups


def without(scoring: Scoring, chosen: Dice, die: Die) -> Dice:
    """What stays aside when a die is put back: the others, as far as they still score."""
    others = tuple(other for other in chosen if other != die)
    return showing(others, scoring.all_that_score(faces_on(others)))
