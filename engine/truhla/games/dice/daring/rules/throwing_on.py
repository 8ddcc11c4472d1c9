"""The turn in which a seat throws on for as long as it dares, and the games made of it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from truhla.core.events import Event, Faces, Tell
from truhla.core.refusal import Refusal, Refusals
from truhla.core.tuples import replaced
from truhla.games.dice.common.rules import rounds
from truhla.games.dice.common.rules.rounds import (
    SOLO_TOO,
    Rank,
    Rounds,
    RoundsWon,
    Totals,
    TurnEnded,
)

refuse = Refusals(__name__)


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    total: int


@dataclass(frozen=True, slots=True)
class Busted(Event):
    total: int


class Turn(NamedTuple):
    throws: tuple[Faces, ...] = ()
    total: int = 0
    due: bool = True
    """Whether the seat is to throw, and not to choose."""
    ended: bool = False
    bust: bool = False


State = rounds.State[Turn, tuple[Turn, ...]]


class ThrowingOn(Rounds[Turn, tuple[Turn, ...]]):
    """The base of these games.

    Its methods take the `total` so far, and the throws `made` for it.
    """

    compulsory = 1
    """How many throws a seat must make before it may choose."""

    def dice(self, made: int) -> int:
        return 1

    def counted(self, total: int, faces: Faces) -> int:
        return total + sum(faces)

    def busts(self, total: int, faces: Faces) -> bool:
        return False

    def allows_another(self, total: int, made: int) -> bool:
        return True

    def fresh_turn(self) -> Turn:
        return Turn()

    def first_shared(self) -> tuple[Turn, ...]:
        return ()

    def dice_due(self, state: State) -> int:
        return self.dice(len(state.turn.throws)) if state.turn.due else 0

    def legal(self, state: State) -> Collection[str]:
        return ("again", "stop")

    def refusal(self, state: State, action: str) -> Refusal | None:
        return refuse("Either throw again or stop")

    def thrown(self, state: State, faces: Faces, tell: Tell) -> State:
        throws, total = (*state.turn.throws, faces), self.counted(state.turn.total, faces)
        due = len(throws) < self.compulsory
        bust = self.busts(total, faces)
        ended = not due and (bust or not self.allows_another(total, len(throws)))
        if bust:
            tell(Busted(state.seat, total))
        return self.go_on(state._replace(turn=Turn(throws, total, due, ended, bust)), tell)

    def chosen(self, state: State, action: str, tell: Tell) -> State:
        if action == "again":
            return state._replace(turn=state.turn._replace(due=True))
        tell(Stopped(state.seat, state.turn.total))
        return self.go_on(state._replace(turn=state.turn._replace(ended=True)), tell)

    def go_on(self, state: State, tell: Tell) -> State:
        return self.end_turn(state, tell) if state.turn.ended else state

    def hands(self, state: State) -> tuple[Turn, ...]:
        """Each seat's turn in this round, be it finished, under way or still to come."""
        return (*state.done, state.turn, *(Turn(),) * self.players)[: self.players]


class BadThree(ThrowingOn, Totals[Turn, tuple[Turn, ...]]):
    """Throw one die as often as you dare and add up. A 3 loses the turn's points."""

    seats = SOLO_TOO

    def counted(self, total: int, faces: Faces) -> int:
        return total if faces == (3,) else total + sum(faces)

    def busts(self, total: int, faces: Faces) -> bool:
        return faces == (3,)

    def worth(self, turn: Turn) -> int:
        return 0 if turn.bust else turn.total


class Nearest(ThrowingOn, RoundsWon[Turn, tuple[Turn, ...]]):
    """The round goes to whoever comes nearest to the limit without passing it."""

    limit: int
    most_throws: int

    def busts(self, total: int, faces: Faces) -> bool:
        return total > self.limit

    def allows_another(self, total: int, made: int) -> bool:
        return total < self.limit and made < self.most_throws

    def result(self, total: int, made: int) -> Rank:
        return (total,)

    def rank(self, turn: Turn) -> Rank | None:
        return None if turn.bust else self.result(turn.total, len(turn.throws))


class Quinze(Nearest):
    limit = most_throws = 15

    def result(self, total: int, made: int) -> Rank:
        return (total, -made)


class Macao(Nearest):
    limit = 12
    compulsory = 3
    most_throws = 4


class BlindEye(Nearest):
    """Only the last throw counts, and of it only the pips round the middle of a 3 or a 5."""

    limit = 12
    most_throws = 3

    def dice(self, made: int) -> int:
        return 3

    def counted(self, total: int, faces: Faces) -> int:
        return sum(face - 1 for face in faces if face in (3, 5))

    def allows_another(self, total: int, made: int) -> bool:
        return made < self.most_throws


class TwentyOne(Nearest):
    """The cup moves on after every throw, so the hands wait in `shared` for the next pass."""

    limit = 21
    most_throws = 3

    def dice(self, made: int) -> int:
        return 3 - made

    def first_shared(self) -> tuple[Turn, ...]:
        return (Turn(),) * self.players

    def hands(self, state: State) -> tuple[Turn, ...]:
        return state.done or replaced(state.shared, state.seat, state.turn)

    def go_on(self, state: State, tell: Tell) -> State:
        tell(TurnEnded(state.seat, state.turn))
        hands = self.hands(state)
        waiting = [(len(hand.throws), seat) for seat, hand in enumerate(hands) if not hand.ended]
        if waiting:
            _made, seat = min(waiting)
            return state._replace(shared=hands, order=(seat,), turn=hands[seat])
        everyone = tuple(range(self.players))
        state = state._replace(shared=self.first_shared(), order=everyone, turn=Turn(), done=hands)
        return self.end_round(state, tell)
