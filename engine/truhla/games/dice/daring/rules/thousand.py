"""The Thousand: dice are set aside as in Ones and Fives, and four 2s take everything."""

from dataclasses import dataclass

from truhla.core.events import Event, Faces, Tell
from truhla.core.options import Number, Switch
from truhla.core.refusal import Refusal, Refusals
from truhla.core.tuples import replaced
from truhla.games.dice.daring.rules.scoring import Scoring
from truhla.games.dice.daring.rules.setting_aside import SettingAside, State

refuse = Refusals(__name__)

SCORING = Scoring(one=10, three_pairs=150, straight=300, six_alike=150)
_WHOLE = SCORING._replace(whole_groups=True)


@dataclass(frozen=True, slots=True)
class SecondTry(Event):
    """A lone die has failed, and is thrown once more."""


@dataclass(frozen=True, slots=True)
class FirstThrowScored(Event):
    """A lone die has scored, and is thrown once more all the same."""

    points: int


@dataclass(frozen=True, slots=True)
class BonusEarned(Event):
    points: int


def wipes_out(throw: Faces) -> bool:
    return throw.count(2) >= 4


class Thousand(SettingAside):
    seats = range(2, 9)

    target = Number(1000, 1, 100_000, offered=(300, 500, 1000, 2000))
    minimum = Number(0, 0, 10_000, offered=(0, 20, 30, 35, 40, 50))
    opening = Number(0, 0, 10_000, offered=(0, 35, 50, 75, 100))
    last_round = SettingAside.last_round.fixed(True)
    bank_after_six = SettingAside.bank_after_six.fixed(True)
    double_throw = Switch().formerly(False)
    growing_bonus = Switch().formerly(False)
    whole_groups = Switch().formerly(False)

    @property
    def scoring(self) -> Scoring:
        return _WHOLE if self.whole_groups else SCORING

    def lone_bonus(self, nth: int) -> int:
        """The bonus for the nth lone die that scores in a turn."""
        if nth == 1:
            return 0
        return 50 * nth if self.growing_bonus or nth == 2 else 50

    def must_throw_six(self, kept: Faces) -> bool:
        return SCORING.is_pattern(kept)

    def thrown(self, state: State, faces: Faces, tell: Tell) -> State:
        if wipes_out(faces):
            wiped = state._replace(
                scores=replaced(state.scores, state.seat, 0),
                points=state.points + state.scores[state.seat],
            )
            return self.lose(wiped, "twos", tell)
        if len(faces) == 1:
            return self._lone_die(state, faces, tell)
        return super().thrown(state, faces, tell)

    def _lone_die(self, state: State, faces: Faces, tell: Tell) -> State:
        worth, plain = SCORING.worth(faces), state._replace(second_try=False, safe=False)
        if not state.second_try and not worth:
            tell(SecondTry(state.seat))
            return state._replace(second_try=True)
        if not state.second_try and self.double_throw:
            tell(FirstThrowScored(state.seat, worth))
            return state._replace(second_try=True, safe=True, points=state.points + worth)
        if state.safe and not worth:
            return self.bank(self._rewarded(plain, tell), tell)
        return super().thrown(plain, faces, tell)

    def set_aside(self, state: State, faces: Faces, tell: Tell) -> State:
        if state.dice > 1:
            return super().set_aside(state, faces, tell)
        bonus: list[Event] = []  # It counts towards a minimum, but is told after the die.
        state = super().set_aside(self._rewarded(state, bonus.append), faces, tell)
        for event in bonus:
            tell(event)
        return state

    def _rewarded(self, state: State, tell: Tell) -> State:
        nth = state.lone_scores + 1
        if bonus := self.lone_bonus(nth):
            tell(BonusEarned(state.seat, bonus))
        return state._replace(lone_scores=nth, points=state.points + bonus)

    def refusal(self, state: State, action: str) -> Refusal | None:
        if self.whole_groups and action.startswith("keep") and SCORING.is_pattern(state.throw):
            return refuse("Three pairs or a straight must be set aside whole")
        return super().refusal(state, action)
