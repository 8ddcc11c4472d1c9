"""The bot for The Thousand.

It adds the four 2s, the duty to throw on, and the lone die's second try and bonus.
"""

from functools import cache

from truhla.core.events import Faces
from truhla.games.dice.daring.bots.aims import Pace
from truhla.games.dice.daring.bots.setting_aside import SettingAsideBot
from truhla.games.dice.daring.bots.turn_table import (
    MUST_THROW,
    WIPED_OUT,
    Odds,
    Offer,
    TurnTable,
    steps,
)
from truhla.games.dice.daring.rules.setting_aside import State
from truhla.games.dice.daring.rules.thousand import SCORING, Thousand, binds, lone_bonus, wipes_out

_LONE_DIE_FAILS = 4 / 6


class _ThousandOdds(Odds):
    def offer(self, throw: Faces) -> Offer:
        if wipes_out(throw):
            return ((WIPED_OUT, 0),)
        none_left = MUST_THROW if binds(throw) else 0
        return tuple((left or none_left, gain) for left, gain in super().offer(throw))

    def likelihood(self, throw: Faces, chance: float) -> float:
        if len(throw) > 1:
            return chance
        return chance * (bool(SCORING.keeps(throw)) + _LONE_DIE_FAILS)


_odds = cache(_ThousandOdds)


class ThousandBot(SettingAsideBot[Thousand]):
    pace = Pace(13, 3.2)
    bonuses = tuple(steps(SCORING, lone_bonus(nth)) for nth in (1, 2, 3))

    def odds(self) -> Odds:
        return _odds(SCORING, self.game.exact_finish)

    def entry(self, table: TurnTable, state: State, action: str) -> float:
        entry, lost = super().entry(table, state, action), table.aim.lost
        if action == "again" and state.second_try:
            return lost + (entry - lost) / (1 + _LONE_DIE_FAILS)
        return entry
