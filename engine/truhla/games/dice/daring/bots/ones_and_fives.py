"""The Ones and Fives bot, which also weighs throwing the odd die to complete a set."""

from functools import lru_cache

from truhla.core.events import Faces
from truhla.games.dice.daring.bots.aims import Pace
from truhla.games.dice.daring.bots.setting_aside import SettingAsideBot
from truhla.games.dice.daring.bots.turn_table import COMPLETING, Odds, Offer, TurnTable, steps
from truhla.games.dice.daring.rules.ones_and_fives import OnesAndFives, completion
from truhla.games.dice.daring.rules.setting_aside import State


class _CompletingOdds(Odds):
    def offer(self, throw: Faces) -> Offer:
        keeps, tried = super().offer(throw), completion(self.scoring, throw)
        if tried is None:
            return keeps
        return (*keeps, (COMPLETING, steps(self.scoring, self.scoring.worth(tried.whole))))


_odds = lru_cache(maxsize=4)(_CompletingOdds)


class OnesAndFivesBot(SettingAsideBot[OnesAndFives]):
    pace = Pace(10.6, 1)

    def odds(self) -> Odds:
        return _odds(self.game.scoring, self.game.exact_finish)

    def entry(self, table: TurnTable, state: State, action: str) -> float:
        scoring = self.game.scoring
        if action == "complete" and (tried := self.game.completion(state)):
            made = steps(scoring, state.points + scoring.worth(tried.whole))
            return table.holding(COMPLETING, made)
        return super().entry(table, state, action)
