"""Advice in Ten Thousand, Chicago No. 1 and Emperor Nero."""

from collections.abc import Sequence
from typing import Any, TypeVar

from truhla.bots.bot import finish
from truhla.coach.adviser import Odds
from truhla.coach.figures import decimal, percent
from truhla.core.game import View
from truhla.games.dice.common.bots.holds import HoldValues
from truhla.games.dice.common.coach.holds import chance_with, mean_with, over_throws
from truhla.games.dice.common.coach.odds import chance_of
from truhla.games.dice.common.coach.turn_solver import TurnSolverAdviser
from truhla.games.dice.holding.bots.holding import Table
from truhla.games.dice.holding.bots.totals import AddingBot
from truhla.games.dice.holding.rules.totals import (
    STRAIGHTS,
    Adding,
    ChicagoOne,
    EmperorNero,
    TenThousand,
)
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=Adding[Any])

_WHOLE_FROM = 100
_WORTH_A_MENTION = 0.1
_GOOD_FOR_NERO = 15


def _average(points: float) -> str:
    return decimal(round(points) if points >= _WHOLE_FROM else points)


class AddingAdviser(TurnSolverAdviser[G, Table]):
    bot: AddingBot[G]

    def hopes(self, state: Table) -> list[Odds]:
        """The odds of the special hands of this game."""
        return []

    def odds(self, view: View[Table]) -> Sequence[Odds]:
        game, state, needs = self.game, view.state, self.bot.to_win(view.state)
        if not game.dice_due(state):
            return ()
        odds = self.hopes(state)
        plain = state.turn.throws or isinstance(game, TenThousand)
        if needs is not None and plain:
            wins = chance_with(game.holds, state.turn.held, lambda it: game.worth(it) >= needs)
            odds.insert(0, Odds(_("Enough to win"), wins))
        return [it for it in odds if it.chance]

    def reason(self, view: View[Table], action: str) -> str:
        game, state, hand = self.game, view.state, view.state.turn
        now, needs, left = (
            game.worth(hand.faces),
            self.bot.to_win(state),
            game.limit(state) - hand.throws,
        )
        if action == "stop":
            if needs is not None and now >= needs:
                return _("{n} is enough to win", n=now)
            if game.openers_limit and not state.done:
                return _.plural(
                    "Keeps {points}, and leaves the others only {n} throw",
                    "Keeps {points}, and leaves the others only {n} throws",
                    hand.throws,
                    points=now,
                )
            best = max(finish(HoldValues(game.holds, game.worth).keeps(hand, left)).values())
            if best > now:
                return _(
                    "Makes {n} safe, rather than gamble for {mean} on average",
                    n=now,
                    mean=_average(best),
                )
            return _("Keeps {n}; throwing on makes {mean} on average", n=now, mean=_average(best))
        held = game.holds.keeps(hand)[action]

        def reaches(points: int) -> float:
            return mean_with(game.holds, held, left, lambda faces: game.worth(faces) >= points)

        if needs is not None and needs > now and (wins := reaches(needs)) > _WORTH_A_MENTION:
            why = _("Makes the {n} that it takes to win {p} of the time", n=needs, p=percent(wins))
            return over_throws(left, why)
        if (mean := mean_with(game.holds, held, left, game.worth)) > now:
            return _("Makes {mean} on average, against {n} now", mean=_average(mean), n=now)
        pays = percent(reaches(now + 1))
        why = _("A gamble on more than {n}, which pays {p} of the time", n=now, p=pays)
        return over_throws(left, why)


class TenThousandAdviser(AddingAdviser[TenThousand]):
    def hopes(self, state: Table) -> list[Odds]:
        holds, held = self.game.holds, state.turn.held
        return [
            Odds(_("Straight"), chance_with(holds, held, lambda it: it in STRAIGHTS)),
            Odds(_("Three 1s"), chance_with(holds, held, lambda it: it.count(1) >= 3)),
        ]


class ChicagoOneAdviser(AddingAdviser[ChicagoOne]):
    def hopes(self, state: Table) -> list[Odds]:
        dice = self.game.dice_due(state)
        odds = [Odds(_("A 1 or a 6"), chance_of(dice, lambda it: 1 in it or 6 in it))]
        if not state.turn.throws:
            odds.append(Odds(_("Two 6s"), chance_of(dice, lambda it: it.count(6) >= 2)))
        return odds


class NeroAdviser(AddingAdviser[EmperorNero]):
    def hopes(self, state: Table) -> list[Odds]:
        game, held = self.game, state.turn.held
        if not held:
            return [Odds(_("A 6"), chance_of(game.dice, lambda it: 6 in it))]
        good = chance_with(game.holds, held, lambda it: game.worth(it) >= _GOOD_FOR_NERO)
        return [Odds(_("{n} or more", n=_GOOD_FOR_NERO), good)]
