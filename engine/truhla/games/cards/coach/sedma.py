"""Sedma: what a card does to the trick, and who is likely to win the deal."""

from collections.abc import Sequence
from math import sqrt

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.coach.adviser import shares
from truhla.core.game import View
from truhla.games.cards.bots.sedma import backing
from truhla.games.cards.coach.sampled import SamplingAdviser
from truhla.games.cards.rules.pack import rank_of
from truhla.games.cards.rules.sedma import ALL_POINTS, STOP, TEN, Deal, Sedma, points_of, takes_over
from truhla.text import Texts

_ = Texts(__name__)


class SedmaAdviser(SamplingAdviser[Sedma, Deal]):
    hint_nodes = 12_000

    def reason(self, view: View[Deal], action: str) -> str:
        state, card = view.state, action.removeprefix("play ")
        trick, hand = state.trick, state.hands[state.turn]
        ours = trick.taker in self.game.side(state.turn)
        if action == STOP:
            if ours:
                return _("The trick is safe as it is")
            if any(takes_over(it, trick) for it in hand):
                return _("Lets this trick go, and keeps your other cards")
            return _("You have no card to go on with")
        if not trick.cards:
            if backing(card, hand):
                return _("If somebody takes it over, you can go on")
            if points_of((card,)):
                return _("Tries to bring these ten points home")
            return _("Leads a card that gives no points away")
        if takes_over(card, trick):
            if points := points_of((*trick.cards, card)):
                return _("Takes over a trick with {n} points in it", n=points)
            return _("Takes over the trick, and with it the next lead")
        if points_of((card,)):
            return (
                _("Adds ten points to your side’s trick") if ours else _("Keeps the better cards")
            )
        if any(rank_of(it) == "7" for it in hand):
            return _("Keeps the seven for later")
        return _("Gives away as few points as possible")

    def outlook(self, state: Deal, effort: Effort) -> Thinking[Sequence[float]]:
        return at_once(self.estimate(state))

    def estimate(self, state: Deal) -> Sequence[float]:
        game, sides = self.game, 2 if self.game.players == 4 else self.game.players
        worths: list[float] = [*state.scores[:sides]]
        if not state.ended:
            points = [game.points(state, seat) for seat in range(sides)]
            deal = shares(points, TEN * sqrt((ALL_POINTS - sum(points)) / TEN) * 0.6)
            worths = [score + 1.2 * it for score, it in zip(worths, deal, strict=True)]
        chances = shares(worths, 0.7 * sqrt(game.rounds - state.number + 0.5))
        return [chances[seat % sides] for seat in range(game.players)]
