"""A throw under the cup, a claim about it, and the next seat's belief or doubt."""

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Literal, NamedTuple

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Event, Faces, Tell
from truhla.core.game import CHANCE, Game, View
from truhla.core.options import Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.common.rules.mats import all_but_the_loser
from truhla.games.dice.common.rules.rounds import MOST_PLAYERS, leftwards

refuse = Refusals(__name__)


@dataclass(frozen=True, slots=True)
class Shaken(Event):
    faces: Faces
    """The dice, which are empty for all but the thrower."""


@dataclass(frozen=True, slots=True)
class ThrewAgain(Event):
    """The seat gives its throw up for another."""


@dataclass(frozen=True, slots=True)
class Claimed(Event):
    claim: int


@dataclass(frozen=True, slots=True)
class Believed(Event):
    pass


@dataclass(frozen=True, slots=True)
class Lifted(Event):
    """The seat doubts, and everyone sees the dice."""

    claimant: int
    claim: int
    faces: Faces
    lie: bool

    @property
    def loser(self) -> int:
        return self.claimant if self.lie else self.seat


class State(NamedTuple):
    scores: tuple[int, ...]
    """The chips or mats that each seat has had to take."""
    seat: int = 0
    phase: Literal["throw", "claim", "judge", "over"] = "throw"
    cup: Faces = ()
    claims: tuple[tuple[int, int], ...] = ()
    """Each seat and its claim since the last fresh start."""
    resting: frozenset[int] = frozenset()
    """The seats that do not play just now."""
    rethrows: int = 0
    """How often the dice under the cup have been thrown again."""

    @property
    def claim(self) -> int | None:
        return self.claims[-1][1] if self.claims else None

    @property
    def thrower(self) -> int | None:
        """Who knows what is under the cup, if anything is."""
        if self.phase == "judge":
            return self.claims[-1][0]
        return self.seat if self.phase == "claim" else None


class Bluffing(Game[State]):
    seats = range(2, MOST_PLAYERS + 1)
    has_secrets = True
    low_wins = True
    dice: ClassVar[int]
    ladder: ClassVar[tuple[int, ...]]
    """Every possible claim, from the lowest up."""

    throws = Number(1, 1, 3).formerly(1)

    @abstractmethod
    def value(self, faces: Faces) -> int:
        """The true claim for these dice."""

    @abstractmethod
    def punish(self, state: State, loser: int, other: int, tell: Tell) -> State:
        """The loser of a doubt pays for it, which may end the game."""

    def above(self, claim: int | None) -> tuple[int, ...]:
        return self.ladder if claim is None else self.ladder[self.ladder.index(claim) + 1 :]

    def throws_left(self, state: State) -> int:
        """How many more the seat may make after the one that is due, or lies under the cup."""
        return self.throws - 1 - state.rethrows

    def neighbour(self, state: State) -> int:
        return leftwards(state.seat + 1, set(range(self.players)) - state.resting)[0]

    def start(self) -> State:
        return State((0,) * self.players)

    def actor(self, state: State) -> int | None:
        if state.phase == "over":
            return None
        return CHANCE if state.phase == "throw" else state.seat

    def turn(self, state: State) -> int:
        return state.seat

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def winners(self, state: State) -> tuple[int, ...]:
        return all_but_the_loser(state.scores)

    def chance(self, state: State) -> Throw:
        return Throw(self.dice, secret=True)

    def legal(self, state: State) -> Collection[str]:
        higher = self.above(state.claim)
        if state.phase == "claim":
            return [*(f"claim {it}" for it in higher), *["again"] * bool(self.throws_left(state))]
        return ("believe", "doubt") if higher else ("doubt",)

    def play(self, state: State, action: str, tell: Tell) -> State:
        seat = state.seat
        if state.phase == "throw":
            tell(Shaken(seat, faces_of(action)))
            return state._replace(phase="claim", cup=faces_of(action))
        if action == "believe":
            tell(Believed(seat))
            return state._replace(phase="throw", cup=(), rethrows=0)
        if action == "again":
            tell(ThrewAgain(seat))
            return state._replace(phase="throw", cup=(), rethrows=state.rethrows + 1)
        if action == "doubt":
            return self._lift(state, tell)
        claim = int(action.removeprefix("claim "))
        tell(Claimed(seat, claim))
        claims = (*state.claims, (seat, claim))
        return state._replace(seat=self.neighbour(state), phase="judge", claims=claims)

    def _lift(self, state: State, tell: Tell) -> State:
        claimant, claim = state.claims[-1]
        lie = claim in self.above(self.value(state.cup))
        tell(Lifted(state.seat, claimant, claim, state.cup, lie))
        loser, other = (claimant, state.seat) if lie else (state.seat, claimant)
        return self.punish(State(state.scores, loser), loser, other, tell)

    def refusal(self, state: State, action: str) -> Refusal | None:
        verb, _space, claim = action.partition(" ")
        if action == "again" and state.phase == "claim":
            return refuse("You have no throw left, so say what you have, true or not")
        if verb not in ("again", "claim", "believe", "doubt", "show", "roll"):
            return None
        if state.phase == "judge":
            if action == "believe":
                return refuse("Nothing is higher than that, so you have to doubt it")
            return refuse("First say whether you believe it")
        if verb != "claim":
            return refuse("Say what you have thrown, whether it is true or not")
        if state.claim is not None and claim in map(str, self.ladder):
            return refuse("You must claim more than {n}", n=state.claim)
        return refuse("The dice cannot make that")

    def view(self, state: State, seat: int | None) -> State:
        return state if seat == state.thrower else state._replace(cup=())

    def witness(self, event: Event, seat: int | None) -> Event:
        return Shaken(event.seat, ()) if isinstance(event, Shaken) and event.seat != seat else event

    def imagine(self, view: View[State], random: Random) -> State:
        state = view.state
        if state.cup or state.thrower is None:
            return state
        return state._replace(cup=tuple(sorted(random.choices(range(1, 7), k=self.dice))))

    def reveals(self, state: State, action: str) -> bool:
        return action in ("doubt", "show")
