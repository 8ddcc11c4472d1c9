"""A turn that is nothing but throws, and the two ways in which such turns are counted."""

from typing import ClassVar, NamedTuple

from truhla.core.events import Faces, Tell
from truhla.games.dice.common.rules import rounds
from truhla.games.dice.common.rules.rounds import Rounds, RoundsWon, Totals


class Turn(NamedTuple):
    throws: tuple[Faces, ...] = ()
    forbidden: Faces = ()
    """The round's trump, or its forbidden faces."""

    @property
    def faces(self) -> Faces:
        """Every die of the turn, throw after throw."""
        return tuple(face for faces in self.throws for face in faces)

    @property
    def last(self) -> Faces:
        return self.throws[-1] if self.throws else ()

    def after(self, faces: Faces) -> "Turn":
        return Turn((*self.throws, faces), self.forbidden)

    def first(self, throws: int) -> "Turn":
        """The turn as it stood after so many throws."""
        return Turn(self.throws[:throws], self.forbidden)


State = rounds.State[Turn, None]


class Throwing(Rounds[Turn, None]):
    """The base of these games. Unless a game overrides it, a turn is one throw of one die."""

    dice: ClassVar[int] = 1
    throws: ClassVar[int] = 1

    def is_finished(self, turn: Turn) -> bool:
        return len(turn.throws) == self.throws

    def fresh_turn(self) -> Turn:
        return Turn()

    def dice_due(self, state: State) -> int:
        return self.dice

    def thrown(self, state: State, faces: Faces, tell: Tell) -> State:
        state = state._replace(turn=state.turn.after(faces))
        return self.end_turn(state, tell) if self.is_finished(state.turn) else state


class Adding(Throwing, Totals[Turn, None]):
    """What the turns are worth adds up. `worth` also values a turn that is under way."""


class Contest(Throwing, RoundsWon[Turn, None]):
    """A game in which the best turn wins the round, and the most rounds win the game."""
