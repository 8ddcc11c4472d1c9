"""The trick games: what a card does in this trick, and how the deal is likely to end."""

from abc import abstractmethod
from collections.abc import Sequence
from math import sqrt
from typing import TypeVar

from truhla.bots.bot import Effort, Thinking
from truhla.coach.adviser import shares
from truhla.core.events import ignore
from truhla.core.game import View
from truhla.games.cards.bots.tricks import known_partner
from truhla.games.cards.coach.sampled import SamplingAdviser
from truhla.games.cards.rules.ace_ten import AceTen, points_of
from truhla.games.cards.rules.last_trick import LastTrick
from truhla.games.cards.rules.pack import Card, Cards, suit_of
from truhla.games.cards.rules.tricks import TrickGame, Tricks
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=TrickGame)

_FEWEST_PLAYOUTS, _MOST_PLAYOUTS = 8, 60
_RANDOM_SHARE = 0.2
"""How often a playout leaves the rule of thumb, so that it does not hang on one line of play."""


class TrickAdviser(SamplingAdviser[G, Tricks]):
    @abstractmethod
    def why(self, state: Tricks, card: Card) -> str: ...

    def reason(self, view: View[Tricks], action: str) -> str:
        if len(self.game.playable(view.state)) == 1:
            return _("No other card may be played")
        return self.why(view.state, action.removeprefix("play "))

    def outlook(self, state: Tricks, effort: Effort) -> Thinking[Sequence[float]]:
        game, random = self.game, effort.random
        ends: list[Sequence[float]] = []
        while len(ends) < _FEWEST_PLAYOUTS or not (effort.spent or len(ends) == _MOST_PLAYOUTS):
            end = state
            while not end.ended:
                at_random = random.random() < _RANDOM_SHARE
                action = (
                    random.choice(game.legal(end))
                    if at_random
                    else self.bot.rule_of_thumb(end, random)
                )
                end = game.play(end, action, ignore)
            ends.append(self.judged(end))
            effort.nodes += 1 + sum(map(len, state.hands))
            yield
        return [sum(it) / len(ends) for it in zip(*ends, strict=True)]

    def above(self, state: Tricks, card: Card) -> Cards:
        """The higher cards of its suit that others may still hold."""
        game, gone = self.game, state.played + state.hands[state.turn]
        suit = (it for it in game.pack if suit_of(it) == suit_of(card) and it not in gone)
        return tuple(it for it in suit if game.height(it) > game.height(card))


class LastTrickAdviser(TrickAdviser[LastTrick]):
    def why(self, state: Tricks, card: Card) -> str:
        game, hand = self.game, state.hands[state.turn]
        sweeping = len(state.taken) > 3 and all(it.taker == state.turn for it in state.taken)
        if sweeping and not self.above(state, card):
            return _("Plays for all eight tricks, which would be no loss")
        if game.height(card) == max(map(game.height, game.playable(state))):
            return _("Gets rid of a high card before the last trick")
        if not game.takes(card, state.trick):
            return _("Leaves this trick, and the next lead, to somebody else")
        if sum(suit_of(it) == suit_of(card) for it in hand) == 1:
            return _("Empties a suit, so that you can throw high cards away on it")
        if state.trick.cards:
            return _("Tries for the lead while tricks cost nothing")
        return _("Leads a lower card, so that somebody else may take over")

    def estimate(self, state: Tricks) -> Sequence[float]:
        return shares(state.scores, 0.4 * sqrt(min(state.scores)))


class AceTenAdviser(TrickAdviser[AceTen]):
    def why(self, state: Tricks, card: Card) -> str:
        game, trick, own = self.game, state.trick, points_of((card,))
        trump = suit_of(card) == game.trumps
        if not trick.cards:
            if not self.above(state, card):
                return _("No higher card of this suit is left in the other hands")
            if trump:
                return _("Draws the others’ trumps")
            if own:
                return _("Leads a plain suit, and spends no trump")
            return _("Leads a card that gives no points away")
        if game.takes(card, trick):
            points = points_of(trick.cards) + own
            if len(trick.cards) == game.players - 1:
                return _.plural(
                    "Takes the trick, with {n} point", "Takes the trick, with {n} points", points
                )
            if trump and suit_of(trick.cards[0]) != game.trumps:
                return _("Trumps the trick")
            return _("Beats every card in the trick so far")
        if own and known_partner(state, trick.taker):
            return _.plural("Gives your partner {n} point", "Gives your partner {n} points", own)
        others = game.playable(state)
        if not trump and any(suit_of(it) == game.trumps for it in others):
            return _("Keeps the trump for later")
        if own == min(points_of((it,)) for it in others):
            return _("Gives away as few points as possible")
        return _("Lets this trick go, and keeps your other cards")

    def estimate(self, state: Tricks) -> Sequence[float]:
        return shares(state.scores, sqrt(self.game.rounds - state.number + (not state.ended)))
