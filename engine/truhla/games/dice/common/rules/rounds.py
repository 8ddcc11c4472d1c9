"""Dice games in which each seat has a turn of its own, round after round."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Event, Faces, Rolled, Tell
from truhla.core.game import CHANCE, Game
from truhla.core.options import Number
from truhla.core.refusal import Refusal
from truhla.core.tuples import replaced
from truhla.games.dice.common.rules.lazy_texts import LazyText

T = TypeVar("T")
X = TypeVar("X")

MOST_PLAYERS = 8
MOST_HANDICAP = 100_000
SOLO_TOO = range(1, MOST_PLAYERS + 1)

Rank = tuple[int, ...]
"""How good a turn is. They are compared item by item, and higher is better."""


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    concludes = True
    turn: Any


@dataclass(frozen=True, slots=True)
class Scored(Event):
    points: int
    total: int


@dataclass(frozen=True, slots=True)
class RoundWon(Event):
    concludes = True
    round: int
    winners: tuple[int, ...]
    """Nobody, if all were out."""


@dataclass(frozen=True, slots=True)
class ThrowOff(Event):
    """These seats tied, and take their turns again."""

    seats: tuple[int, ...]


class State(NamedTuple, Generic[T, X]):
    scores: tuple[int, ...]
    turn: T
    """The turn under way, in the game's own terms."""
    shared: X
    """Whatever else the game keeps between turns, such as a pot or a trump."""
    order: tuple[int, ...]
    """The seats of this round, or of this throw-off, from its opener on."""
    round: int = 1
    done: tuple[T, ...] = ()
    """The finished turns of the first seats in `order`."""
    proper: tuple[tuple[int, T], ...] = ()
    """During a throw-off, the seats and turns of the round that it settles."""
    over: bool = False
    stakes: tuple[tuple[int, int], ...] = ()
    """Each seat with an undecided stake in the pot, and its chips."""

    @property
    def seat(self) -> int:
        return self.order[min(len(self.done), len(self.order) - 1)]

    @property
    def turns(self) -> dict[int, T]:
        """The finished turns, by seat."""
        return dict(zip(self.order, self.done, strict=False))


class Rounds(Game[State[T, X]]):
    """A game says what a turn is, calls `end_turn`, and overrides `credit` or `end_round`."""

    seats = range(2, MOST_PLAYERS + 1)
    labels: ClassVar[Mapping[str, LazyText]] = {}
    """For the default table: words for the game's own actions, events, options and presets."""

    @abstractmethod
    def fresh_turn(self) -> T: ...

    @abstractmethod
    def dice_due(self, state: State[T, X]) -> int:
        """How many dice are to be thrown now, or 0 while the seat chooses."""

    @abstractmethod
    def thrown(self, state: State[T, X], faces: Faces, tell: Tell) -> State[T, X]: ...

    def chosen(self, state: State[T, X], action: str, tell: Tell) -> State[T, X]:
        raise NotImplementedError(f"{type(self).__name__} has no choices")

    def credit(self, state: State[T, X], tell: Tell) -> State[T, X]:
        """Pay for `state.turn`, which has just ended. It may end the game by setting `over`."""
        return state

    def end_round(self, state: State[T, X], tell: Tell) -> State[T, X]:
        """Everyone has had a turn: pay for the round, then start a throw-off or the next round."""
        return self.next_round(state)

    def is_last_round(self, state: State[T, X]) -> bool:
        return False

    def first_score(self) -> int:
        return 0

    def first_shared(self) -> X:
        return cast("X", None)

    def start(self) -> State[T, X]:
        scores = tuple(self.first_score() + points for points in self.handicap)
        return State(scores, self.fresh_turn(), self.first_shared(), tuple(range(self.players)))

    def actor(self, state: State[T, X]) -> int | None:
        if state.over:
            return None
        return CHANCE if self.dice_due(state) else state.seat

    def turn(self, state: State[T, X]) -> int:
        return state.seat

    def scores(self, state: State[T, X]) -> tuple[int, ...]:
        return state.scores

    def chance(self, state: State[T, X]) -> Throw:
        return Throw(self.dice_due(state))

    def legal(self, state: State[T, X]) -> Collection[str]:
        return ()

    def refusal(self, state: State[T, X], action: str) -> Refusal | None:
        return None

    def play(self, state: State[T, X], action: str, tell: Tell) -> State[T, X]:
        if not self.dice_due(state):
            return self.chosen(state, action, tell)
        faces = faces_of(action)
        tell(Rolled(state.seat, faces))
        return self.thrown(state, faces, tell)

    def end_turn(self, state: State[T, X], tell: Tell) -> State[T, X]:
        tell(TurnEnded(state.seat, state.turn))
        state = self.credit(state, tell)
        if state.over:
            return state
        state = state._replace(done=(*state.done, state.turn), turn=self.fresh_turn())
        return self.end_round(state, tell) if len(state.done) == len(state.order) else state

    def next_round(
        self, state: State[T, X], opener: int = 0, among: Iterable[int] | None = None
    ) -> State[T, X]:
        """Begin the next round. After the last, end the game and keep that round's turns."""
        if self.is_last_round(state):
            return state._replace(over=True)
        order = leftwards(opener, range(self.players) if among is None else among)
        return state._replace(order=order, round=state.round + 1, done=(), proper=())

    def throw_off(self, state: State[T, X], seats: Collection[int], tell: Tell) -> State[T, X]:
        """The seats take their turns again, in the round's order, and `end_round` follows."""
        proper = state.proper or tuple(state.turns.items())
        order = tuple(seat for seat, _turn in proper if seat in seats)
        tell(ThrowOff(state.seat, order))
        return state._replace(order=order, done=(), proper=proper)


class Totals(Rounds[T, X]):
    """A game in which the points of all of a seat's turns add up."""

    rounds = Number(5, 1, 100, offered=(1, 2, 3, 5, 6, 8, 10))

    @abstractmethod
    def worth(self, turn: T) -> int: ...

    @property
    def most_handicap(self) -> int:
        return 0 if self.low_wins else MOST_HANDICAP

    def is_last_round(self, state: State[T, X]) -> bool:
        return state.round >= self.rounds

    def credit(self, state: State[T, X], tell: Tell) -> State[T, X]:
        points = self.worth(state.turn)
        scores = added(state.scores, state.seat, points)
        tell(Scored(state.seat, points, scores[state.seat]))
        return state._replace(scores=scores)


class RoundsWon(Rounds[T, X]):
    """The best turn of a round earns a point, and so does each that ties with it."""

    rounds = Number(3, 1, 100, offered=(1, 2, 3, 5, 7, 10))

    @abstractmethod
    def rank(self, turn: T) -> Rank | None:
        """How good a finished turn is, or None if it puts its seat out of the round."""

    @property
    def most_handicap(self) -> int:
        return self.rounds - 1

    def next_opener(self, state: State[T, X], winners: tuple[int, ...]) -> int:
        return 0

    def is_last_round(self, state: State[T, X]) -> bool:
        return state.round >= self.rounds

    def end_round(self, state: State[T, X], tell: Tell) -> State[T, X]:
        return self.award(state, highest(state.turns, self.rank), tell)

    def award(self, state: State[T, X], winners: tuple[int, ...], tell: Tell) -> State[T, X]:
        tell(RoundWon(state.seat, state.round, winners))
        scores = tuple(score + (seat in winners) for seat, score in enumerate(state.scores))
        return self.next_round(state._replace(scores=scores), self.next_opener(state, winners))


def highest(turns: dict[int, T], rank: Callable[[T], Any]) -> tuple[int, ...]:
    """The seats that tie for the top, in the round's order. A rank of None is out."""
    return _extreme(max, turns, rank)


def lowest(turns: dict[int, T], rank: Callable[[T], Any]) -> tuple[int, ...]:
    return _extreme(min, turns, rank)


def _extreme(
    end: Callable[..., Any], turns: dict[int, T], rank: Callable[[T], Any]
) -> tuple[int, ...]:
    ranks = {seat: it for seat, turn in turns.items() if (it := rank(turn)) is not None}
    extreme = end(ranks.values(), default=None)
    return tuple(seat for seat, it in ranks.items() if it == extreme)


def leftwards(first: int, seats: Iterable[int]) -> tuple[int, ...]:
    """The seats in playing order, from `first` or else from the next of them to its left."""
    return tuple(sorted(seats, key=lambda seat: (seat < first, seat)))


def added(scores: tuple[int, ...], seat: int, points: int) -> tuple[int, ...]:
    return replaced(scores, seat, scores[seat] + points)
