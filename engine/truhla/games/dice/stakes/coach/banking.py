"""The four games with a bank: what a bet brings on average, and whether to be bold."""

from collections.abc import Sequence
from typing import Any

from truhla.coach.adviser import UNTIL_DECIDED, Odds
from truhla.coach.figures import percent
from truhla.core.game import View
from truhla.games.dice.common.bots.win_chances import chances_of_most
from truhla.games.dice.common.coach.odds import chance_of
from truhla.games.dice.common.coach.throw_odds import Questions, ThrowOddsAdviser, only
from truhla.games.dice.stakes.bots.bets import CrapsBot
from truhla.games.dice.stakes.bots.betting import BettingBot, Outcome, Position, expected
from truhla.games.dice.stakes.rules.against_the_bank import (
    SEVEN,
    AgainstTheBank,
    LuckySeven,
    UnderTen,
)
from truhla.games.dice.stakes.rules.betting import Banking
from truhla.games.dice.stakes.rules.craps import Craps
from truhla.games.dice.stakes.rules.under_or_over_nine import NINE, THROWS
from truhla.text import Texts

_ = Texts(__name__)


class BankAdviser(ThrowOddsAdviser[Banking[Any], Position]):
    bot: BettingBot[Any]

    def estimate(self, state: Position) -> Sequence[float]:
        game, (chips, spread) = self.game, self.bot.forecast(state)
        if state.turn == game.fresh_turn():
            gain = self.bot.banking_gain(len(game.opponents(state)))
            outcomes: Sequence[Outcome] = [Outcome(1, {state.seat: gain})]
            spread = (spread**2 + 2 * game.max_stake**2) ** 0.5
        else:
            outcomes = self.bot.outcomes(state)
        chances = [0.0] * game.players
        for chance, gains in outcomes:
            ends = [held + gains.get(seat, 0) for seat, held in enumerate(chips)]
            then = chances_of_most(ends, [spread**2 / 2] * game.players)
            chances = [a + chance * b for a, b in zip(chances, then, strict=True)]
        return only([it for it in range(game.players) if not game.is_out(state, it)], chances)

    def reason(self, view: View[Position], action: str) -> str:
        game, state = self.game, view.state
        if action == "stop":
            return _("The bank has the edge, so risk no more")
        seat, (after, _events) = game.turn(state), self.consequences(view, action)
        outcomes = self.bot.outcomes(after)
        p = percent(sum(chance for chance, gains in outcomes if gains.get(seat, 0) > 0))
        if action.startswith("pick"):
            return _("With this call, your chance to win the bet is {p}", p=p)
        chips = int(action.split(" ")[1])
        ends = self.bot.forecast(state).chips
        leads = ends[seat] > max(it for other, it in enumerate(ends) if other != seat)
        good = game.scores(after)[seat] + expected(outcomes, seat) > game.scores(state)[seat]
        if good and chips < game.max_stake and leads:
            return _("You are on course to win, so there is no need to risk more")
        if good:
            return _("The bet gains on average, and your chance is {p}", p=p)
        if chips == 1 or leads:
            return _("The odds are against you, so risk little: your chance is {p}", p=p)
        return _("Only a bold bet makes up ground: your chance is {p}", p=p)

    def unlogged(self, state: Position, action: str, name: str) -> str | None:
        return _("{name} bets no more", name=name) if action == "stop" else None

    def dice_on_offer(self, state: Position) -> int:
        return self.game.dice if isinstance(self.game, AgainstTheBank) else 0

    def questions(self, state: Position) -> Questions:
        game = self.game
        if isinstance(game, UnderTen):
            return {_("Less than {n}", n=game.LINE): lambda it: it.total < game.LINE}
        if isinstance(game, LuckySeven):
            return {
                _("The left column wins"): lambda it: game.odds(2, it.total),
                _("The right column wins"): lambda it: game.odds(3, it.total),
                _("A sum of {n}", n=SEVEN): lambda it: it.total == SEVEN,
            }
        assert isinstance(game, Craps)
        return {
            _("The banker wins at once"): lambda it: it.total in game.winning(state.turn),
            _("The banker loses at once"): lambda it: it.total in game.losing(state.turn),
        }


class CrapsAdviser(BankAdviser):
    bot: CrapsBot

    def odds(self, view: View[Position]) -> Sequence[Odds]:
        game, shot = self.bot.game, view.state.turn
        if game.must_name(view.state):
            return ()
        what = _("The banker wins")
        if shot.point:
            what = _("{point} before {ruin}", point=shot.point, ruin=game.losing(shot)[0])
        wins = self.bot.chance_of_winning(shot)
        return [Odds(what, wins, UNTIL_DECIDED), *super().odds(view)[-2:]]


class NineAdviser(BankAdviser):
    def odds(self, view: View[Position]) -> Sequence[Odds]:
        faces = view.state.turn.faces
        dice, lacking = THROWS - len(faces), NINE - sum(faces)
        if not dice:
            return ()
        return (
            Odds(_("Under nine"), chance_of(dice, lambda it: sum(it) < lacking), dice),
            Odds(_("Exactly nine"), chance_of(dice, lambda it: sum(it) == lacking), dice),
            Odds(_("Over nine"), chance_of(dice, lambda it: sum(it) > lacking), dice),
        )
