"""Ones and Fives adds the try with the odd die."""

from functools import lru_cache

from truhla.bots.dice.daring.setting_aside import SettingAsideBot
from truhla.bots.dice.daring.turn_table import Odds, Offer, TurnTable, steps
from truhla.core.events import Faces
from truhla.rules.dice.daring.ones_and_fives import OnesAndFives, completion
from truhla.rules.dice.daring.setting_aside import State


class _CompletingOdds(Odds):
    def offer(self, throw: Faces) -> Offer:
        tried = completion(self.scoring, throw)
        completed = steps(self.scoring, self.scoring.worth(tried.whole)) if tried else 0
        return super().offer(throw)._replace(completed=completed)


_odds = lru_cache(maxsize=4)(_CompletingOdds)


class OnesAndFivesBot(SettingAsideBot[OnesAndFives]):
    def odds(self, state: State) -> Odds:
        return _odds(self.game.scoring, self.game.exact_finish)

    def value(self, table: TurnTable, state: State, action: str) -> float:
        scoring = self.game.scoring
        if action == "complete" and (tried := self.game.completion(state)):
            gain = steps(scoring, scoring.worth(tried.whole))
            return table.completing(steps(scoring, state.points) + gain)
        return super().value(table, state, action)
