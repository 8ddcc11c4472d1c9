"""Mia and Liar: how likely a claim is to be true, and to be beaten."""

from collections.abc import Sequence

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.coach.adviser import shares
from truhla.coach.figures import percent
from truhla.core.events import ignore
from truhla.core.game import View
from truhla.games.dice.bluffing.bots.bluffing import BluffingBot
from truhla.games.dice.bluffing.rules.cup import Bluffing, State
from truhla.games.dice.bluffing.rules.games import CHIPS_TO_LOSE, Liar
from truhla.games.dice.common.coach.throw_odds import Questions, ThrowOddsAdviser, all_but_one, only
from truhla.text import Texts

_ = Texts(__name__)


class BluffAdviser(ThrowOddsAdviser[Bluffing, State]):
    bot: BluffingBot

    def reason(self, view: View[State], action: str) -> str:
        game, state = self.game, view.state
        if action == "show":
            return _("Nothing beats 21, and you risk nothing")
        if action == "again":
            chance = percent(self.bot.beating(state.claim, game.throws_left(state)))
            return _("The throws that are left beat the claim {p} of the time", p=chance)
        if state.phase == "claim":
            if int(action.removeprefix("claim ")) not in game.above(game.value(state.cup)):
                return _("Your dice are high enough, so whoever doubts it loses")
            if game.value(state.cup) in game.above(state.claim):
                return _("A high claim is hard to beat, if it is believed")
            if game.throws_left(state):
                return _("A bluff with a throw to spare looks like the truth")
            return _("Your throw is too low, so you must bluff")
        if not game.above(state.claim):
            return _("Nothing is higher, so you have to doubt it")
        true, beating = percent(self.bot.truth(view)), percent(self.bot.beating(state.claim))
        return _(
            "The chance that it is true is about {a}, and that you beat it {b}", a=true, b=beating
        )

    def dice_on_offer(self, state: State) -> int:
        may_throw = state.phase == "claim" and self.game.throws_left(state)
        return self.game.dice if state.phase == "judge" or may_throw else 0

    def questions(self, state: State) -> Questions:
        game, claim = self.game, state.claim
        if claim is None:
            return {}
        higher = game.above(claim)
        return {_("Better than {n}", n=claim): lambda it: game.value(it.faces) in higher}

    def estimate(self, state: State) -> Sequence[float]:
        """Each seat's chance to win, ignoring what has been claimed."""
        game, held = self.game, state.scores
        if state.phase == "over":
            return self.ending(state)
        if not isinstance(game, Liar):
            return all_but_one(shares(held, 0.8 * (CHIPS_TO_LOSE - max(held)) ** 0.5))
        in_the_pile = game.mats - sum(held)
        still_in = [seat for seat in range(game.players) if seat not in state.resting]
        return all_but_one(only(still_in, [it + in_the_pile / game.players for it in held]))

    def outlook(self, state: State, effort: Effort) -> Thinking[Sequence[float]]:
        game, bot = self.game, self.bot
        if state.phase == "claim":
            true = game.value(state.cup)
            higher = game.above(state.claim)
            state = game.play(state, f"claim {true if true in higher else higher[0]}", ignore)
        if state.phase == "throw":
            return at_once(self._throwing(state))
        lie = state.claim in game.above(game.value(state.cup))
        return at_once(self._judging(state, bot.suspicion(View(None, state)), true=not lie))

    def weigh(
        self, view: View[State], actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        state, worths = view.state, []
        for action in actions:
            if state.phase == "judge":
                chances = self._judging(state, action == "doubt", self.bot.truth(view))
            else:
                chances = yield from self.prospects(self.game.play(state, action, ignore), effort)
            worths.append(chances[state.seat])
            yield
        return worths

    def _lost(self, state: State, loser: int, other: int) -> Sequence[float]:
        return self.estimate(self.game.punish(State(state.scores, loser), loser, other, ignore))

    def _throwing(self, state: State) -> Sequence[float]:
        if state.claim is None:
            return self.estimate(state)
        seat, left = state.seat, self.game.neighbour(state)
        risk = self.bot.risk(state.claim, self.game.throws_left(state) + 1)
        return _mixed(risk, self._lost(state, seat, left), self._lost(state, left, seat))

    def _judging(self, state: State, doubts: float, true: float) -> Sequence[float]:
        seat, claimant = state.seat, state.claims[-1][0]
        lifted = _mixed(true, self._lost(state, seat, claimant), self._lost(state, claimant, seat))
        return _mixed(doubts, lifted, self._throwing(state._replace(rethrows=0)))


def _mixed(chance: float, then: Sequence[float], otherwise: Sequence[float]) -> list[float]:
    return [chance * a + (1 - chance) * b for a, b in zip(then, otherwise, strict=True)]
