"""Advice where a round's hands are compared."""

from collections.abc import Callable, Sequence
from typing import Any

from truhla.coach.adviser import Odds
from truhla.coach.figures import percent
from truhla.core.events import Faces
from truhla.core.game import View
from truhla.games.dice.common.coach.holds import chance_with, mean_with, over_throws
from truhla.games.dice.common.coach.turn_solver import TurnSolverAdviser
from truhla.games.dice.common.rules.holds import Hand
from truhla.games.dice.holding.bots.holding import Table
from truhla.games.dice.holding.rules.contests import (
    CHICAGO,
    ChicagoTwo,
    Contest,
    Max,
    ThreePairs,
    pairs_in,
)
from truhla.text import Texts

_ = Texts(__name__)


class ContestAdviser(TurnSolverAdviser[Contest[Any], Table]):
    def _passes(self, state: Table, throws: int) -> Callable[[Faces], bool]:
        """Whether a hand is above the one to beat: the best so far or, if it pays, the lowest."""
        game = self.game
        mark = game.rank(state.turns[game.singled_out(state)[0]])
        return lambda faces: game.rank(Hand(faces, (), throws)) > mark

    def _prize(self) -> tuple[str, Callable[[Faces], bool]]:
        match self.game:
            case ChicagoTwo():
                return _("Chicago"), lambda faces: faces == CHICAGO
            case Max():
                return _("Max or General"), lambda faces: faces.count(1) >= 2
            case ThreePairs():
                return _("Three pairs"), lambda faces: len(pairs_in(faces)) == 3
        return _("Three alike"), lambda faces: len(set(faces)) == 1

    def odds(self, view: View[Table]) -> Sequence[Odds]:
        game, state, hand = self.game, view.state, view.state.turn
        if not game.dice_due(state):
            return ()
        name, happens = self._prize()
        prize = chance_with(game.holds, hand.held, happens)
        odds = [Odds(name, prize)] if prize else []
        if state.done:
            name = _("Above the lowest") if game.seeks_lowest(state) else _("Beats the best")
            passes = self._passes(state, hand.throws + 1)
            odds.insert(0, Odds(name, chance_with(game.holds, hand.held, passes)))
        return odds

    def unlogged(self, state: Table, action: str, name: str) -> str | None:
        faces = ", ".join(map(str, state.turn.faces))
        return _("{name} stops on {faces}", name=name, faces=faces) if action == "stop" else None

    def reason(self, view: View[Table], action: str) -> str:
        game, state, hand = self.game, view.state, view.state.turn
        limit, low, strength = (
            game.limit(state),
            game.seeks_lowest(state),
            game.strength(hand.faces),
        )
        ahead = not state.done or self._passes(state, hand.throws)(hand.faces)

        def chance(held: Faces, left: int, happens: Callable[[Faces], bool]) -> float:
            return mean_with(game.holds, held, left, happens)

        def better(faces: Faces) -> bool:
            return game.strength(faces) > strength

        if action != "stop":
            held, left = game.holds.keeps(hand)[action], limit - hand.throws
            if ahead or not (passes := chance(held, left, self._passes(state, limit))):
                why = _("Improves the hand {p} of the time", p=percent(chance(held, left, better)))
            elif low:
                why = _("Gets above the lowest hand {p} of the time", p=percent(passes))
            else:
                why = _("Beats the best hand so far {p} of the time", p=percent(passes))
            return over_throws(left, why)
        if ahead and state.done and low:
            return _("This is already above the lowest hand")
        if ahead and len(state.done) == len(state.order) - 1:
            return _("This is already the best hand of the round")
        if game.openers_limit and not state.done:
            return _.plural(
                "Leaves the others {n} throw, which beats this {p} of the time",
                "Leaves the others {n} throws, which beat this {p} of the time",
                hand.throws,
                p=percent(chance((), hand.throws, better)),
            )
        return _(
            "A whole turn beats this hand {p} of the time", p=percent(chance((), limit, better))
        )
