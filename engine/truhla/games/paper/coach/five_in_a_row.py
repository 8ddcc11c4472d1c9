"""Why a mark in Five in a Row is good, and who stands better."""

from collections.abc import Sequence

from truhla.bots.bot import Effort, Thinking
from truhla.coach.adviser import Adviser, Hint, shares
from truhla.core.game import View
from truhla.games.paper.bots.chains import Chains, bearing_on
from truhla.games.paper.bots.five_in_a_row import FiveInARowBot
from truhla.games.paper.bots.lines import Position
from truhla.games.paper.rules.five_in_a_row import FiveInARow, State
from truhla.games.paper.rules.grid import first
from truhla.text import Texts

_ = Texts(__name__)

_WON = 0.99
_SPREAD, _MOST_LEAD = 2000, 2000
"""In `Position.worth`. Only a forced win counts for more than 73%."""
_CHAIN_NODES = 120
"""For each position that is judged. It finds nearly every chain, and costs a review little."""


class FiveInARowAdviser(Adviser[FiveInARow, State]):
    bot: FiveInARowBot
    hint_nodes = 15_000

    def hint(self, view: View[State], effort: Effort) -> Thinking[Hint]:
        square, marks = yield from self.bot.decide(view.state, effort)
        action = self.game.grid.names[square]
        if marks > 2:
            return Hint(action, _("Threat after threat: it forces a win in {n} moves", n=marks))
        return Hint(action, self.reason(view, action))

    def reason(self, view: View[State], action: str) -> str:
        square, before = self.game.grid.squares[action], Position.of(self.game, view.state)
        theirs = before.after(square)
        again, through = theirs.passed(), before.lines.through[square]
        if before.fives >> square & 1:
            return _("Completes your line and wins")
        if before.dangers >> square & 1:
            return _("Blocks the square on which your opponent would win")
        if again.fives.bit_count() > 1:
            return _("Threatens to win in two places, and only one can be blocked")
        if again.fives:
            return _("Threatens to win, so your opponent must block")
        if before.passed().has_double() and not theirs.has_double():
            return _("Stops your opponent from threatening in two places at once")
        if again.has_double() and not before.has_double():
            return _("Prepares a threat in two places at once")
        if not view.state.taken:
            return _("Near the middle there is room for the most lines")
        own, other = (_fullest(side, through) for side in (before.own, before.other))
        if own == other < self.game.row:
            return _("Adds to your line and gets in the way of your opponent’s")
        if other < min(own, self.game.row):
            return _("Gets in the way of your opponent’s line")
        return _("Adds to your line") if own < self.game.row else _("Begins in a new place")

    def outlook(self, state: State, effort: Effort) -> Thinking[Sequence[float]]:
        chance = yield from _chance(Position.of(self.game, state))
        return (1 - chance, chance) if state.turn else (chance, 1 - chance)

    def weigh(
        self, view: View[State], actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        """Only marks that bear on a chain need a search. The rest leave it as it is."""
        position, worths = Position.of(self.game, view.state), []
        chain = yield from _chains().likely(position.passed())
        bearing = bearing_on(position, chain) | position.gaps(position.own[2] | position.other[1])
        for nth, square in enumerate(map(self.game.grid.squares.__getitem__, actions)):
            after = position.after(square)
            if position.fives >> square & 1:
                worths.append(1.0)
            elif bearing >> square & 1 or position.own[1] or position.other[1]:
                worths.append(1 - (yield from _chance(after)))
            else:
                worths.append(1 - (_WON if chain else _by_lines(after)))
            if not nth % 16:
                yield
        return worths


def _fullest(side: Sequence[int], through: int) -> int:
    """The fewest marks that one of the side's lines through a square lacks."""
    return next((lacks for lacks, lines in enumerate(side) if lines & through), len(side))


def _chains() -> Chains:
    return Chains(Effort("master", nodes=_CHAIN_NODES, seed=0))


def _chance(position: Position) -> Thinking[float]:
    """That the side to move wins."""
    if position.own[1]:
        return _WON
    if dangers := position.dangers:
        if dangers.bit_count() > 1:
            return 1 - _WON
        return 1 - (yield from _chance(position.after(first(dangers))))
    return _WON if (yield from _chains().likely(position)) else _by_lines(position)


def _by_lines(position: Position) -> float:
    return shares([min(max(position.worth(), -_MOST_LEAD), _MOST_LEAD), 0], _SPREAD)[0]
