"""Pure throws in which each round first throws for the faces that players must avoid."""

from dataclasses import dataclass
from typing import ClassVar

from truhla.core.events import Event, Faces, Tell
from truhla.games.dice.common.rules.rounds import SOLO_TOO, Rank
from truhla.games.dice.throws.rules.throwing import Adding, Contest, State, Throwing, Turn


@dataclass(frozen=True, slots=True)
class Named(Event):
    """These faces are forbidden for the round."""

    faces: Faces


class ForbiddenFaces(Throwing):
    """The round's opener throws for the faces, until they all differ."""

    forbidden_count: ClassVar[int]

    def dice_left(self, turn: Turn) -> int:
        return self.dice

    def dice_due(self, state: State) -> int:
        return self.dice_left(state.turn) if state.turn.forbidden else self.forbidden_count

    def thrown(self, state: State, faces: Faces, tell: Tell) -> State:
        if forbidden := state.turn.forbidden:
            state = super().thrown(state, faces, tell)
            same_round = bool(state.done) and not state.over
            return state._replace(turn=Turn(state.turn.throws, forbidden)) if same_round else state
        if len(set(faces)) < len(faces):
            return state
        tell(Named(state.seat, faces))
        return state._replace(turn=Turn(forbidden=faces))


class Trump(ForbiddenFaces, Contest):
    """Ten throws, which stop at the trump. The most throws clear of it are best."""

    forbidden_count = 1
    throws = 10

    def is_finished(self, turn: Turn) -> bool:
        return turn.last == turn.forbidden or super().is_finished(turn)

    def rank(self, turn: Turn) -> Rank:
        return (sum(faces != turn.forbidden for faces in turn.throws),)


class ForbiddenNumbers(ForbiddenFaces, Adding):
    """Dice that show a forbidden face leave. The others score, and are thrown again."""

    seats = SOLO_TOO
    forbidden_count = 2
    dice = 6

    def dice_left(self, turn: Turn) -> int:
        return self.dice - sum(face in turn.forbidden for face in turn.faces)

    def is_finished(self, turn: Turn) -> bool:
        return not self.dice_left(turn)

    def worth(self, turn: Turn) -> int:
        return sum(face for face in turn.faces if face not in turn.forbidden)
