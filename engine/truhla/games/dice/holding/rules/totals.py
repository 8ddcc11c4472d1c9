"""Ten Thousand, Chicago No. 1 and Emperor Nero, in which every hand adds to a total."""

from abc import abstractmethod
from typing import TypeVar

from truhla.core.events import Faces, Tell
from truhla.core.options import Number
from truhla.games.dice.common.rules.chicago import chicago_value
from truhla.games.dice.common.rules.holds import Hand, Held, Turned
from truhla.games.dice.common.rules.rounds import SOLO_TOO, Scored, State, added
from truhla.games.dice.holding.rules.turn import Holding

X = TypeVar("X")

STRAIGHTS = ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6))


class Adding(Holding[X]):
    @abstractmethod
    def parts(self, faces: Faces) -> tuple[int, ...]:
        """What the groups and single dice of a hand are worth, the highest first."""

    def worth(self, faces: Faces) -> int:
        return sum(self.parts(faces))

    def credit(self, state: State[Hand, X], tell: Tell) -> State[Hand, X]:
        points = self.worth(state.turn.faces)
        scores = added(state.scores, state.seat, points)
        tell(Scored(state.seat, points, scores[state.seat]))
        return state._replace(scores=scores)


class FirstTo(Adding[None]):
    dice = 5
    target = Number(10_000, 1, 100_000, offered=(2000, 3000, 5000, 10_000, 20_000))

    @property
    def most_handicap(self) -> int:
        return self.target // 2

    def credit(self, state: State[Hand, None], tell: Tell) -> State[Hand, None]:
        state = super().credit(state, tell)
        return state._replace(over=max(state.scores) >= self.target)


class TenThousand(FirstTo):
    seats = SOLO_TOO

    def parts(self, faces: Faces) -> tuple[int, ...]:
        if faces in STRAIGHTS:
            return (2000,)
        parts = []
        for face in set(faces):
            singles = faces.count(face)
            if singles >= 3:
                parts.append(1000 if face == 1 else 100 * face)
                singles -= 3
            parts += {1: [100], 5: [50]}.get(face, []) * singles
        return tuple(sorted(parts, reverse=True))


class ChicagoOne(FirstTo):
    openers_limit = True
    target = Number(1000, 1, 100_000, offered=(500, 1000, 2000, 3000, 5000))

    def parts(self, faces: Faces) -> tuple[int, ...]:
        return tuple(sorted(map(chicago_value, faces), reverse=True))

    def thrown(self, state: State[Hand, None], faces: Faces, tell: Tell) -> State[Hand, None]:
        if not state.turn.throws and faces.count(6) >= 2:
            tell(Turned(state.seat, 6, to=1))
            faces = (1, *faces[:-1])
        return super().thrown(state, faces, tell)

    def end_round(self, state: State[Hand, None], tell: Tell) -> State[Hand, None]:
        return self.next_round(state, opener=state.order[1])


class EmperorNero(Adding[int]):
    """The rules. `state.shared` is how many hands have been scored."""

    seats = range(2, 3)
    dice = 3
    sixes = Number(6, 1, 100, offered=(4, 6, 8, 10))
    free_holds = Holding.free_holds.fixed(False)

    def first_shared(self) -> int:
        return 0

    def parts(self, faces: Faces) -> tuple[int, ...]:
        return faces[::-1]

    def thrown(self, state: State[Hand, int], faces: Faces, tell: Tell) -> State[Hand, int]:
        if state.turn.throws:
            return super().thrown(state, faces, tell)
        if 6 not in faces:
            return self.end_turn(state._replace(turn=state.turn.thrown(faces)), tell)
        tell(Held(state.seat, (6,)))
        return state._replace(turn=Hand(held=(6,), throws=1))

    def credit(self, state: State[Hand, int], tell: Tell) -> State[Hand, int]:
        if not state.turn.held:
            return state
        scored = state.shared + 1
        return super().credit(state, tell)._replace(shared=scored, over=scored == self.sixes)
