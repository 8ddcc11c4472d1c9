"""The adviser of a dice game that brings none. It knows only the rules."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from truhla.bots.bot import Effort, Thinking, finish
from truhla.bots.throws import falls
from truhla.coach.adviser import Adviser, Odds
from truhla.coach.figures import percent
from truhla.core.chance import roll
from truhla.core.game import View
from truhla.games.dice.common.bots.default_bot import DEEPEST
from truhla.games.dice.common.bots.turn_search import TurnSearch, knowledge_of
from truhla.games.dice.common.bots.win_chances import with_known_chance
from truhla.games.dice.common.rules.probing import AnyRounds, AnyState, Step, try_action
from truhla.games.dice.common.rules.rounds import RoundsWon, Totals
from truhla.games.dice.common.scenes.default_words import DefaultWords
from truhla.scenes.words import points
from truhla.text import Texts

_ = Texts(__name__)


class DefaultAdviser(Adviser[AnyRounds, AnyState]):
    hint_nodes = 12_000

    def reason(self, view: View[AnyState], action: str) -> str:
        step = try_action(self.game, view.state, action)
        if self._wins(step):
            return _("This wins the game")
        if step.ends_turn and step.gain > 0 and not self.game.low_wins:
            return _("This makes sure of {points}", points=points(step.gain))
        if step.ends_turn:
            return _("There is more to lose than to gain by going on")
        if risk := sum(chance for it, chance in self._throws(step.after) if self._busts(it)):
            return _("A {chance} risk of ending with nothing is worth taking", chance=percent(risk))
        return _("This gives the rest of the turn its best chance")

    def unlogged(self, state: AnyState, action: str, name: str) -> str | None:
        if state.over or self.game.dice_due(state) or action not in self.game.legal(state):
            return None
        chosen = f"{name}: {DefaultWords(self.game).action(action)}"
        return super().unlogged(state, action, name) or chosen

    def odds(self, view: View[AnyState]) -> Sequence[Odds]:
        """Those of the throw that is due, or that `again` would bring."""
        game, state = self.game, view.state
        if not state.over and not game.dice_due(state) and "again" in game.legal(state):
            state = try_action(game, state, "again").after
        throws = self._throws(state)
        questions: dict[str, Callable[[Step], bool]] = {
            _("Wins the game"): self._wins,
            _("Ends with nothing"): self._busts,
            _.within("odds", "Scores"): lambda it: it.gain > 0,
            _("The turn goes on"): lambda it: not it.ends_turn,
        }
        odds = (
            Odds(what, sum((chance for it, chance in throws if holds(it)), Fraction()))
            for what, holds in questions.items()
        )
        uncertain = [it for it in odds if 0 < it.chance < 1][:3]
        if uncertain or not throws:
            return uncertain
        return [Odds(_("A 6"), 1 - Fraction(5, 6) ** game.dice_due(state))]

    def outlook(self, state: AnyState, effort: Effort) -> Thinking[Sequence[float]]:
        game = self.game
        known = yield from knowledge_of(game)
        estimate = known.estimate.chances(state)
        if state.turn == game.fresh_turn():
            return estimate
        legal = [] if game.dice_due(state) else sorted(game.legal(state))
        values = yield from TurnSearch(game, known, state, effort).values(legal, DEEPEST)
        chance = max(values.by_action.values())
        return [chance] if game.players == 1 else with_known_chance(state.seat, chance, estimate)

    def ending(self, state: AnyState) -> Sequence[float]:
        return finish(knowledge_of(self.game)).estimate.chances(state)

    def weigh(
        self, view: View[AnyState], actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        """Playouts are too rough to fault a choice by, so without a search all count as equal."""
        search = TurnSearch(self.game, (yield from knowledge_of(self.game)), view.state, effort)
        worths, depth = yield from search.values(actions, DEEPEST)
        return [worths[it] if depth else max(worths.values()) for it in actions]

    def _throws(self, state: AnyState) -> list[tuple[Step, Fraction]]:
        """Every way for the dice that are due to fall, with its chance."""
        dice = 0 if state.over else self.game.dice_due(state)
        return [
            (try_action(self.game, state, roll(it.faces)), Fraction(it.ways, 6**dice))
            for it in (falls(dice) if dice else ())
        ]

    def _wins(self, step: Step) -> bool:
        alone = self.game.players == 1
        return (
            step.after.over and not alone and self.game.winners(step.after) == (step.before.seat,)
        )

    def _busts(self, step: Step) -> bool:
        game = self.game
        if not step.ends_turn or game.low_wins:
            return False
        if isinstance(game, RoundsWon):
            return game.rank(step.finished_turn) is None
        return isinstance(game, Totals) and game.worth(step.finished_turn) <= 0
