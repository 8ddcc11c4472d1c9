"""The turn in which scoring dice are set aside, and the points are banked or risked again."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Event, Faces, Rolled, Tell
from truhla.core.game import CHANCE, Game
from truhla.core.options import Number, Switch
from truhla.core.refusal import Refusal, Refusals
from truhla.core.tuples import replaced
from truhla.games.dice.daring.rules.scoring import DICE, Scoring

refuse = Refusals(__name__)

BUSTS_TO_WIPE_OUT = 3
MOST_ROUNDS = 1000
"""A limit, since harsh house rules can put the target out of anybody's reach."""

Loss = Literal["bust", "missed", "too-many", "twos"]


@dataclass(frozen=True, slots=True)
class Kept(Event):
    faces: Faces
    worth: int


@dataclass(frozen=True, slots=True)
class Banked(Event):
    points: int
    total: int


@dataclass(frozen=True, slots=True)
class Lost(Event):
    """The turn ends with nothing."""

    points: int
    why: Loss


@dataclass(frozen=True, slots=True)
class WipedOut(Event):
    score: int


@dataclass(frozen=True, slots=True)
class LastRoundBegun(Event):
    """The seat has reached the target, and each of the others has one more turn."""


class State(NamedTuple):
    scores: tuple[int, ...]
    busts: tuple[int, ...]
    """Each seat's lost turns in a row."""
    opened: tuple[bool, ...]
    """Whether each seat has ever banked."""
    seat: int = 0
    round: int = 1
    closer: int | None = None
    """The seat that first reached the target."""
    phase: Literal["throw", "keep", "decide", "over"] = "throw"
    points: int = 0
    """What the turn has made so far, and may still lose."""
    dice: int = DICE
    """How many dice are not set aside. Once all are, it is all of them again."""
    throw: Faces = ()
    """The dice to choose from."""
    lone_scores: int = 0
    """How often a lone die has scored in this turn, where that earns a bonus."""
    second_try: bool = False
    safe: bool = False
    """Whether the first throw of a double throw has scored, so that the second risks nothing."""


class SettingAside(Game[State]):
    """A game of this kind gives its scoring, and overrides the steps that differ."""

    seats = range(1, 9)

    target = Number(10_000, 1, 100_000, offered=(2000, 3000, 5000, 10_000, 20_000))
    minimum = Number(0, 0, 10_000, offered=(0, 200, 300, 350, 400, 500))
    opening = Number(0, 0, 10_000, offered=(0, 350, 500, 750, 1000))
    last_round = Switch()
    bank_after_six = Switch()
    three_busts = Switch()
    exact_finish = Switch()

    @property
    @abstractmethod
    def scoring(self) -> Scoring:
        """What the dice are worth."""

    @property
    def most_handicap(self) -> int:
        return self.target // 2

    def start(self) -> State:
        zeros = (0,) * self.players
        return State(scores=self.handicap, busts=zeros, opened=(False,) * self.players)

    def actor(self, state: State) -> int | None:
        if state.phase == "over":
            return None
        return CHANCE if state.phase == "throw" else state.seat

    def turn(self, state: State) -> int:
        return state.seat

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def chance(self, state: State) -> Throw:
        return Throw(state.dice)

    def legal(self, state: State) -> Collection[str]:
        if state.phase == "decide":
            return ("again", "stop")
        return self.scoring.keeps(state.throw).keys()

    def play(self, state: State, action: str, tell: Tell) -> State:
        if action == "again":
            return state._replace(phase="throw")
        if action == "stop":
            return self.bank(state, tell)
        faces = faces_of(action)
        if state.phase == "keep":
            return self.set_aside(state, faces, tell)
        tell(Rolled(state.seat, faces))
        return self.thrown(state, faces, tell)

    def needs(self, state: State) -> int:
        """How far the seat in turn is from the target."""
        return self.target - state.scores[state.seat]

    def least(self, state: State) -> int:
        """The fewest points on which the seat in turn may stop."""
        least = max(self.minimum, 0 if state.opened[state.seat] else self.opening)
        # Ruling: or a seat nearer to the target than the minimum could never finish.
        return min(least, self.needs(state)) if self.exact_finish else least

    def too_many(self, state: State) -> bool:
        """Whether the turn has passed a target that must be hit exactly."""
        # Ruling: odd targets and worths can leave a gap that no dice fill exactly.
        return self.exact_finish and state.points - self.needs(state) >= self.scoring.five

    def must_throw_six(self, kept: Faces) -> bool:
        """Whether the seat has to go on after setting these aside as the last of its dice."""
        return not self.bank_after_six

    def thrown(self, state: State, faces: Faces, tell: Tell) -> State:
        if not self.scoring.keeps(faces):
            return self.lose(state, "bust", tell)
        return state._replace(phase="keep", throw=faces)

    def set_aside(self, state: State, faces: Faces, tell: Tell) -> State:
        worth = self.scoring.worth(faces)
        tell(Kept(state.seat, faces, worth))
        points, left = state.points + worth, state.dice - len(faces)
        forced = points < self.least(state) or (not left and self.must_throw_six(faces))
        return state._replace(
            phase="throw" if forced else "decide", points=points, dice=left or DICE, throw=()
        )

    def bank(self, state: State, tell: Tell) -> State:
        if self.too_many(state):
            return self.lose(state, "too-many", tell)
        seat = state.seat
        total = state.scores[seat] + state.points
        tell(Banked(seat, state.points, total))
        state = state._replace(
            scores=replaced(state.scores, seat, total),
            busts=replaced(state.busts, seat, 0),
            opened=replaced(state.opened, seat, True),
        )
        if total >= self.target and state.closer is None:
            state = state._replace(closer=seat)
            if self.last_round and self.players > 1:
                tell(LastRoundBegun(seat))
        return self.pass_the_cup(state)

    def lose(self, state: State, why: Loss, tell: Tell) -> State:
        seat = state.seat
        tell(Lost(seat, state.points, why))
        busts = state.busts[seat] + 1 if self.three_busts else 0
        if busts == BUSTS_TO_WIPE_OUT:
            tell(WipedOut(seat, state.scores[seat]))
            state, busts = state._replace(scores=replaced(state.scores, seat, 0)), 0
        return self.pass_the_cup(state._replace(busts=replaced(state.busts, seat, busts)))

    def pass_the_cup(self, state: State) -> State:
        state = state._replace(phase="throw", points=0, dice=DICE, throw=(), lone_scores=0)
        seat = (state.seat + 1) % self.players
        if state.closer is None:
            over = seat == 0 and state.round == MOST_ROUNDS
        else:
            over = seat == state.closer or not self.last_round
        if over:
            return state._replace(phase="over")
        return state._replace(seat=seat, round=state.round + (seat == 0))

    def refusal(self, state: State, action: str) -> Refusal | None:
        verb, *words = action.split(" ")
        if verb not in ("keep", "again", "stop", "roll"):
            return None
        if state.phase == "decide":
            return refuse("The dice are set aside. Now bank the points or throw again")
        if verb != "keep" or not words:
            return refuse("First set aside at least one die that scores")
        if not set(words) <= set("123456"):
            return refuse("A die shows 1 to 6")
        faces = faces_of(action)
        if Counter(faces) - Counter(state.throw):
            return refuse("Only dice of this throw can be set aside")
        if list(faces) != sorted(faces):
            return refuse("Name the dice from the lowest to the highest")
        face = next(face for face in faces if not self.scoring.reading((face,) * faces.count(face)))
        if faces.count(face) > 3:
            return refuse("Three alike score, but a fourth or fifth {face} does not", face=face)
        return refuse("A {face} scores only in a group, such as three in one throw", face=face)
