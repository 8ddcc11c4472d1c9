"""Card Dice: the chance of throwing the card's value."""

from collections.abc import Sequence
from math import sqrt

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.bots.normal import NORMAL_AS_LOGISTIC
from truhla.coach.adviser import Adviser, Odds, shares
from truhla.core.game import View
from truhla.games.cards.rules.card_dice import DOUBLE_SIX, CardDice, Spread
from truhla.games.cards.rules.pack import value_of
from truhla.games.dice.common.coach.odds import chance_of
from truhla.text import Texts

_ = Texts(__name__)


class CardDiceAdviser(Adviser[CardDice, Spread]):
    def odds(self, view: View[Spread]) -> Sequence[Odds]:
        if not (card := view.state.card):
            return ()
        return (
            Odds(_("The card is yours"), chance_of(2, lambda it: sum(it) == value_of(card))),
            Odds(_("Another throw"), chance_of(2, lambda it: it == DOUBLE_SIX)),
        )

    def outlook(self, state: Spread, effort: Effort) -> Thinking[Sequence[float]]:
        game = self.game
        variance = 2 * (game.left(state) + bool(state.card)) / game.players
        return at_once(shares(game.scores(state), sqrt(variance) / NORMAL_AS_LOGISTIC))
