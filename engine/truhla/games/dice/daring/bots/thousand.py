"""The bot for The Thousand.

It adds the four 2s, the duty to throw on, and the lone die's second throw and bonus.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from truhla.core.chance import roll
from truhla.core.events import Faces, ignore
from truhla.games.dice.common.rules.holds import keep
from truhla.games.dice.daring.bots.aims import Pace
from truhla.games.dice.daring.bots.setting_aside import SettingAsideBot
from truhla.games.dice.daring.bots.turn_table import (
    MUST_BANK,
    MUST_THROW,
    WIPED_OUT,
    Odds,
    Offer,
    TurnTable,
    steps,
)
from truhla.games.dice.daring.rules.scoring import Scoring
from truhla.games.dice.daring.rules.setting_aside import State
from truhla.games.dice.daring.rules.thousand import SCORING, Thousand, wipes_out

_FACES = range(1, 7)


class _ThousandOdds(Odds):
    def __init__(self, scoring: Scoring, exact: bool, double_throw: bool) -> None:
        super().__init__(scoring, exact)
        self._double_throw = double_throw

    def offer(self, throw: Faces) -> Offer:
        if wipes_out(throw):
            return ((WIPED_OUT, 0),)
        none_left = MUST_THROW if SCORING.is_pattern(throw) else 0
        return tuple((left or none_left, gain) for left, gain in super().offer(throw))

    def offers(self, dice: int) -> Iterator[tuple[Offer, float]]:
        if dice > 1:
            return super().offers(dice)
        gains = [steps(SCORING, SCORING.worth((face,))) for face in _FACES]
        return ((self._lone_offer(*it), 1 / 36) for it in product(gains, gains))

    def _lone_offer(self, first: int, second: int) -> Offer:
        if first and self._double_throw:
            return ((0 if second else MUST_BANK, first + second),)
        return ((0, first or second),) if first or second else ()


_odds = cache(_ThousandOdds)


class ThousandBot(SettingAsideBot[Thousand]):
    pace = Pace(13, 3.2)

    @property
    def bonuses(self) -> tuple[int, ...]:
        """A bonus that grows is taken to stop at the fourth, which hardly any turn reaches."""
        lone_dice = range(1, 5 if self.game.growing_bonus else 4)
        return tuple(steps(SCORING, self.game.lone_bonus(nth)) for nth in lone_dice)

    def odds(self) -> Odds:
        return _odds(self.game.scoring, self.game.exact_finish, self.game.double_throw)

    def entry(self, table: TurnTable, state: State, action: str) -> float:
        if action == "again" and state.second_try:
            return sum(self._second_throw(table, state, face) for face in _FACES) / len(_FACES)
        return super().entry(table, state, action)

    def _second_throw(self, table: TurnTable, state: State, face: int) -> float:
        game = self.game
        if SCORING.worth((face,)):
            return super().entry(table, game.play(state, roll((face,)), ignore), keep((face,)))
        if not state.safe:
            return table.aim.lost
        points = state.points + game.lone_bonus(state.lone_scores + 1)
        return super().entry(table, state._replace(points=points), "stop")
