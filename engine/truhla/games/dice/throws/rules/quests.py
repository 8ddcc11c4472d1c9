"""Pure throws in which the fewest throws to a goal win the round."""

from abc import abstractmethod
from dataclasses import dataclass

from truhla.core.events import Event, Faces, Tell
from truhla.games.dice.common.rules.rounds import Rank, highest
from truhla.games.dice.throws.rules.throwing import Contest, State, Turn


@dataclass(frozen=True, slots=True)
class PlayedAgain(Event):
    """Nobody reached the goal, so the round does not count."""


class GameOfFive(Contest):
    """Up to ten throws of three dice, to show a sum of exactly 5."""

    dice = 3
    throws = 10

    def is_finished(self, turn: Turn) -> bool:
        return self.rank(turn) is not None or super().is_finished(turn)

    def rank(self, turn: Turn) -> Rank | None:
        return (-len(turn.throws),) if sum(turn.last) == 5 else None

    def end_round(self, state: State, tell: Tell) -> State:
        if highest(state.turns, self.rank):
            return super().end_round(state, tell)
        tell(PlayedAgain(state.seat))
        return state._replace(done=())


class Collecting(Contest):
    """Dice that fit are set aside, and the rest are thrown again until none is left."""

    dice = 6

    @abstractmethod
    def fitting(self, aside: Faces, faces: Faces) -> Faces:
        """Those of a throw's faces that join the ones already aside, in the order that they do."""

    def aside(self, turn: Turn) -> Faces:
        aside: Faces = ()
        for faces in turn.throws:
            aside += self.fitting(aside, faces)
        return aside

    def dice_due(self, state: State) -> int:
        return self.dice - len(self.aside(state.turn))

    def is_finished(self, turn: Turn) -> bool:
        return len(self.aside(turn)) == self.dice

    def rank(self, turn: Turn) -> Rank:
        return (-len(turn.throws),)


class RoadToAmerica(Collecting):
    """A 1, then a 2, and so on in order."""

    def fitting(self, aside: Faces, faces: Faces) -> Faces:
        first = missing = len(aside) + 1
        while missing in faces:
            missing += 1
        return tuple(range(first, missing))


class Sevens(Collecting):
    """Every pair that adds up to 7."""

    def fitting(self, aside: Faces, faces: Faces) -> Faces:
        pairs: Faces = ()
        for low, high in ((1, 6), (2, 5), (3, 4)):
            pairs += (low, high) * min(faces.count(low), faces.count(high))
        return pairs
