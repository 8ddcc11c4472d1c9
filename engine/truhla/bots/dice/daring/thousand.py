"""The Thousand adds the four 2s, the duty to throw on, and the lone die's second try and bonus."""

from functools import lru_cache

from truhla.bots.dice.daring.setting_aside import SettingAsideBot
from truhla.bots.dice.daring.turn_table import MUST_THROW, Odds, Offer, steps
from truhla.core.events import Faces
from truhla.rules.dice.daring.setting_aside import State
from truhla.rules.dice.daring.thousand import SCORING, Thousand, binds, lone_bonus, wipes_out

_LONE_DIE_FAILS = 4 / 6


class _ThousandOdds(Odds):
    """Every lone die is reckoned to earn the next one's bonus, since few turns see two more."""

    def __init__(self, exact: bool, bonus: int) -> None:
        super().__init__(SCORING, exact)
        self._bonus = steps(SCORING, bonus)

    def offer(self, throw: Faces) -> Offer:
        if wipes_out(throw):
            return Offer((), wipes_out=True)
        none_left = MUST_THROW if binds(throw) else 0
        bonus = self._bonus if len(throw) == 1 else 0
        keeps = super().offer(throw).keeps
        return Offer(tuple((left or none_left, gain + bonus) for left, gain in keeps))

    def likelihood(self, throw: Faces, chance: float) -> float:
        if len(throw) > 1:
            return chance
        return chance * (bool(SCORING.keeps(throw)) + _LONE_DIE_FAILS)


_odds = lru_cache(maxsize=6)(_ThousandOdds)


class ThousandBot(SettingAsideBot[Thousand]):
    def odds(self, state: State) -> Odds:
        return _odds(self.game.exact_finish, lone_bonus(state.lone_scores + 1))
