"""Ones and Fives, known in English as Farkle."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from truhla.core.events import Event, Faces, Tell
from truhla.core.options import Number, Switch
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.daring.rules.scoring import DICE, STRAIGHT, Scoring
from truhla.games.dice.daring.rules.setting_aside import SettingAside, State

refuse = Refusals(__name__)


class Completion(NamedTuple):
    """Five dice that lack one face to be 1 to 6, or six alike."""

    held: Faces
    wanted: int

    @property
    def whole(self) -> Faces:
        return tuple(sorted((*self.held, self.wanted)))


@dataclass(frozen=True, slots=True)
class Tried(Event):
    """The seat stakes its turn on the odd die."""

    completion: Completion


def completion(scoring: Scoring, throw: Faces) -> Completion | None:
    """What the throw could become if its odd die were thrown again."""
    if len(throw) < DICE:
        return None
    different = tuple(sorted(set(throw)))
    if len(different) == DICE - 1 and scoring.straight:
        return Completion(different, sum(STRAIGHT) - sum(different))
    commonest = max(different, key=throw.count)
    if throw.count(commonest) == DICE - 1 and scoring.six_alike:
        return Completion((commonest,) * (DICE - 1), commonest)
    return None


class OnesAndFives(SettingAside):
    """The rules.

    While the odd die is being thrown, the state holds the throw that it may complete.
    """

    doubling = Switch()
    four_and_pair = Switch()
    three_pairs = Number(1000, 0, 100_000, offered=(0, 500, 750, 1000, 1500))
    straight = Number(2000, 0, 100_000, offered=(0, 1000, 1500, 2000, 2500, 3000))
    six_alike = Number(5000, 0, 100_000, offered=(0, 2000, 3000, 5000, 10_000))

    @cached_property
    def scoring(self) -> Scoring:
        return Scoring(
            100, self.three_pairs, self.straight, self.six_alike, self.doubling, self.four_and_pair
        )

    def completion(self, state: State) -> Completion | None:
        """What the seat may try for, or is trying for."""
        return completion(self.scoring, state.throw)

    def legal(self, state: State) -> Collection[str]:
        actions = super().legal(state)
        return (*actions, "complete") if self.completion(state) else actions

    def play(self, state: State, action: str, tell: Tell) -> State:
        if action == "complete" and (tried := self.completion(state)):
            tell(Tried(state.seat, tried))
            return state._replace(phase="throw", dice=1)
        return super().play(state, action, tell)

    def thrown(self, state: State, faces: Faces, tell: Tell) -> State:
        tried = self.completion(state)
        if tried is None:
            return super().thrown(state, faces, tell)
        if faces != (tried.wanted,):
            return self.lose(state, "missed", tell)
        return self.set_aside(state._replace(dice=DICE), tried.whole, tell)

    def refusal(self, state: State, action: str) -> Refusal | None:
        if action == "complete":
            return refuse("Only a throw of six that is one die short of a group can be completed")
        return super().refusal(state, action)
