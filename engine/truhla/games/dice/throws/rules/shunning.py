"""Pure throws in which each round first names the faces to keep clear of."""

from dataclasses import dataclass
from typing import ClassVar

from truhla.core.events import Event, Faces, Tell
from truhla.games.dice.common.rules.rounds import SOLO_TOO, Rank
from truhla.games.dice.throws.rules.throwing import Adding, Contest, State, Throwing, Turn


@dataclass(frozen=True, slots=True)
class Named(Event):
    """These faces are to be shunned for the round."""

    faces: Faces


class Shunning(Throwing):
    """The round's opener throws for the faces, until they all differ."""

    shunned_faces: ClassVar[int]

    def dice_left(self, turn: Turn) -> int:
        return self.dice

    def dice_due(self, state: State) -> int:
        return self.dice_left(state.turn) if state.turn.shunned else self.shunned_faces

    def thrown(self, state: State, faces: Faces, tell: Tell) -> State:
        if shunned := state.turn.shunned:
            state = super().thrown(state, faces, tell)
            same_round = bool(state.done) and not state.over
            return state._replace(turn=Turn(state.turn.throws, shunned)) if same_round else state
        if len(set(faces)) < len(faces):
            return state
        tell(Named(state.seat, faces))
        return state._replace(turn=Turn(shunned=faces))


class Trump(Shunning, Contest):
    """Ten throws, which stop at the trump. The most throws clear of it are best."""

    shunned_faces = 1
    throws = 10

    def is_finished(self, turn: Turn) -> bool:
        return turn.last == turn.shunned or super().is_finished(turn)

    def rank(self, turn: Turn) -> Rank:
        return (sum(faces != turn.shunned for faces in turn.throws),)


class ForbiddenNumbers(Shunning, Adding):
    """Dice that show a forbidden face leave. The others score, and are thrown again."""

    seats = SOLO_TOO
    shunned_faces = 2
    dice = 6

    def dice_left(self, turn: Turn) -> int:
        return self.dice - sum(face in turn.shunned for face in turn.faces)

    def is_finished(self, turn: Turn) -> bool:
        return not self.dice_left(turn)

    def worth(self, turn: Turn) -> int:
        return sum(face for face in turn.faces if face not in turn.shunned)
