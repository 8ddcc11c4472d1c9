"""The Thousand: dice are set aside as in Ones and Fives, and four 2s take everything."""

from dataclasses import dataclass

from truhla.core.events import Event, Faces, Tell
from truhla.core.options import Number
from truhla.core.tuples import replaced
from truhla.games.dice.daring.rules.scoring import Scoring
from truhla.games.dice.daring.rules.setting_aside import SettingAside, State

SCORING = Scoring(one=10, three_pairs=150, straight=300, six_alike=150)


@dataclass(frozen=True, slots=True)
class SecondTry(Event):
    """A lone die has failed, and is thrown once more."""


@dataclass(frozen=True, slots=True)
class BonusEarned(Event):
    points: int


def wipes_out(throw: Faces) -> bool:
    return throw.count(2) >= 4


def binds(kept: Faces) -> bool:
    """Whether the seat must throw again after setting these aside."""
    return any(group.kind in ("three-pairs", "straight") for group in SCORING.reading(kept))


def lone_bonus(nth: int) -> int:
    """The bonus for the nth lone die that scores in a turn."""
    return {1: 0, 2: 100}.get(nth, 50)


class Thousand(SettingAside):
    seats = range(2, 9)

    target = Number(1000, 1, 100_000, offered=(300, 500, 1000, 2000))
    minimum = Number(0, 0, 10_000, offered=(0, 20, 30, 35, 40, 50))
    opening = Number(0, 0, 10_000, offered=(0, 35, 50, 75, 100))
    last_round = SettingAside.last_round.fixed(True)
    bank_after_six = SettingAside.bank_after_six.fixed(True)

    @property
    def scoring(self) -> Scoring:
        return SCORING

    def must_throw_six(self, kept: Faces) -> bool:
        return binds(kept)

    def thrown(self, state: State, faces: Faces, tell: Tell) -> State:
        if wipes_out(faces):
            wiped = state._replace(
                scores=replaced(state.scores, state.seat, 0),
                points=state.points + state.scores[state.seat],
            )
            return self.lose(wiped, "twos", tell)
        if len(faces) == 1 and not state.second_try and not SCORING.keeps(faces):
            tell(SecondTry(state.seat))
            return state._replace(second_try=True)
        return super().thrown(state._replace(second_try=False), faces, tell)

    def set_aside(self, state: State, faces: Faces, tell: Tell) -> State:
        if state.dice > 1:
            return super().set_aside(state, faces, tell)
        nth = state.lone_scores + 1
        bonus = lone_bonus(nth)
        richer = state._replace(lone_scores=nth, points=state.points + bonus)
        state = super().set_aside(richer, faces, tell)
        if bonus:
            tell(BonusEarned(state.seat, bonus))
        return state
