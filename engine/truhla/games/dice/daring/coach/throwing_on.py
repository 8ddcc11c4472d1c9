"""Advice on whether to throw again, in Bad Three and in the games of coming nearest."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from truhla.coach.adviser import Odds
from truhla.coach.figures import decimal, percent
from truhla.core.events import Faces
from truhla.core.game import View
from truhla.games.dice.common.coach.odds import chance_of
from truhla.games.dice.common.coach.turn_solver import TurnSolverAdviser
from truhla.games.dice.daring.bots.bad_three import BadThreeBot
from truhla.games.dice.daring.coach.reasons import to_bank, to_catch_up, to_risk
from truhla.games.dice.daring.rules.throwing_on import (
    BadThree,
    BlindEye,
    Nearest,
    State,
    ThrowingOn,
    Turn,
)
from truhla.text import Texts

_ = Texts(__name__)


def _chance(game: ThrowingOn, turn: Turn, happens: Callable[[int], bool]) -> Fraction:
    """The chance that the next throw is no bust, and makes a total for which `happens` holds."""

    def fits(faces: Faces) -> bool:
        total = game.counted(turn.total, faces)
        return not game.busts(total, faces) and happens(total)

    return chance_of(game.dice(len(turn.throws)), fits)


def _bust(game: ThrowingOn, turn: Turn) -> Fraction:
    return 1 - _chance(game, turn, lambda _total: True)


class BadThreeAdviser(TurnSolverAdviser[BadThree, State]):
    bot: BadThreeBot

    def _behind(self, state: State) -> int:
        """How far the seat would be behind the leader if it stopped now. For one player it is 0."""
        mine = state.scores[state.seat] + state.turn.total
        others = (it for seat, it in enumerate(state.scores) if seat != state.seat)
        return max(others, default=mine) - mine

    def odds(self, view: View[State]) -> Sequence[Odds]:
        turn, behind = view.state.turn, self._behind(view.state)
        odds = [Odds(_("Bust"), _bust(self.game, turn))]
        leads = _chance(self.game, turn, lambda total: total - turn.total > behind)
        return [*odds, Odds(_("Takes the lead"), leads)] if behind > 0 and leads else odds

    def reason(self, view: View[State], action: str) -> str:
        total, behind = view.state.turn.total, self._behind(view.state)
        even, bust = sum(self.bot.gains), _bust(self.game, view.state.turn)
        if action == "again":
            if total < even:
                gain = decimal((even - total) / 6)
                return _("For all the risk, another throw gains {n} on average", n=gain)
            return to_catch_up(behind, bust) if behind > 0 else to_risk(total, bust)
        if total > even:
            return _("Above {n}, a throw loses more than it brings on average", n=even)
        if behind < 0:
            return _("Makes a lead of {n} safe", n=-behind)
        return to_bank(total, bust)


class NearestAdviser(TurnSolverAdviser[Nearest, State]):
    def _best(self, state: State) -> Turn | None:
        """The best of the hands that have stopped."""
        game = self.game
        standing = [it for it in game.hands(state) if it.ended and not it.bust]
        return max(standing, key=lambda it: game.rank(it) or (), default=None)

    def _beats(self, turn: Turn, best: Turn) -> Fraction:
        game, made = self.game, len(turn.throws) + 1
        return _chance(game, turn, lambda it: game.result(it, made) > (game.rank(best) or ()))

    def _better(self, turn: Turn) -> Fraction:
        return _chance(self.game, turn, lambda total: total > turn.total)

    def odds(self, view: View[State]) -> Sequence[Odds]:
        game, turn, best = self.game, view.state.turn, self._best(view.state)
        if isinstance(game, BlindEye):
            worse = _chance(game, turn, lambda total: total < turn.total)
            odds = [Odds(_("Higher"), self._better(turn)), Odds(_("Lower"), worse)]
        else:
            odds = [Odds(_("Bust"), _bust(game, turn))]
            if exactly := _chance(game, turn, lambda total: total == game.limit):
                odds.append(Odds(_("Exactly {n}", n=game.limit), exactly))
        if best:
            odds.append(Odds(_("Beats {n}", n=best.total), self._beats(turn, best)))
        return odds

    def reason(self, view: View[State], action: str) -> str:
        game, state = self.game, view.state
        turn, best, better = state.turn, self._best(state), percent(self._better(state.turn))
        mine, theirs = game.rank(turn) or (), (game.rank(best) if best else None) or ()
        if action == "again":
            if best and mine < theirs:
                return _("Stopping loses the round: somebody already has {n}", n=best.total)
            if not isinstance(game, BlindEye) and not _bust(game, turn):
                return _("From {n}, no throw can bust", n=turn.total)
            return _(
                "Only {n} so far, and the next throw does better {p} of the time",
                n=turn.total,
                p=better,
            )
        if mine > theirs and sum(not it.ended for it in game.hands(state)) == 1:
            return _("{n} is enough to win the round", n=turn.total)
        if isinstance(game, BlindEye):
            return _(
                "Keeps {n}, which the next throw beats {p} of the time", n=turn.total, p=better
            )
        bust = percent(_bust(game, turn))
        return _("Stays on {n}: another throw busts {p} of the time", n=turn.total, p=bust)
