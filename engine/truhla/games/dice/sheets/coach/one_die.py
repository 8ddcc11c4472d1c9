"""Advice where each die is given its place at once: the house numbers and Vabank."""

from collections.abc import Sequence
from fractions import Fraction

from truhla.bots.bot import finish
from truhla.coach.adviser import Odds
from truhla.coach.figures import decimal, percent
from truhla.core.events import Faces
from truhla.core.game import View
from truhla.games.dice.common.coach.odds import chance_of
from truhla.games.dice.common.coach.turn_solver import TurnSolverAdviser
from truhla.games.dice.sheets.bots.house_numbers import filling
from truhla.games.dice.sheets.bots.vabank import solver
from truhla.games.dice.sheets.rules import house_numbers, vabank
from truhla.games.dice.sheets.rules.house_numbers import PLACES, HighHouseNumber, Plate
from truhla.games.dice.sheets.rules.vabank import Sum, Vabank
from truhla.games.dice.sheets.scenes.vabank_words import figure
from truhla.text import Texts

_ = Texts(__name__)


def _one_of_two(low: int) -> Odds:
    return Odds(_("{one} or {other}", one=low, other=low + 1), Fraction(2, 6))


class HouseNumberAdviser(TurnSolverAdviser[HighHouseNumber, house_numbers.State]):
    def _leads(self, state: house_numbers.State, plate: Plate) -> bool:
        """Whether the finished plate puts the seat ahead of all who have had as many turns."""
        standings = self.game.standings(state)
        made = -plate.number if self.game.low_wins else plate.number
        return standings[state.seat] + made > max(standings[: state.seat])

    def odds(self, view: View[house_numbers.State]) -> Sequence[Odds]:
        game, state, plate = self.game, view.state, view.state.turn
        if plate.waiting:
            return ()
        if len(plate.free) > 1 or not state.done:
            return [_one_of_two(1 if game.low_wins else 5)]

        def leads(faces: Faces) -> bool:
            thrown = Plate(plate.digits, game.digit(plate, faces[0]))
            return self._leads(state, thrown.placed(plate.free[0]))

        return [Odds(_("In the lead"), chance_of(1, leads))]

    def reason(self, view: View[house_numbers.State], action: str) -> str:
        state, sign = view.state, -1 if self.game.low_wins else 1
        plate = state.turn.placed(PLACES.index(action.removeprefix("box ")))
        if not plate.free:
            return _("That makes {n}", n=plate.number)
        last_round = state.done and self.game.is_last_round(state)
        if last_round and (leads := finish(filling(plate, lambda it: self._leads(state, it)))):
            return _("From here the turn ends in the lead {p} of the time", p=percent(leads))
        mean = sign * finish(filling(plate, lambda it: sign * it.number))
        return _("From here it comes to {n} on average", n=round(mean))


class VabankAdviser(TurnSolverAdviser[Vabank, vabank.State]):
    def odds(self, view: View[vabank.State]) -> Sequence[Odds]:
        state, turn = view.state, view.state.turn
        if turn.waits_for_sign:
            return ()
        if len(turn.unused) > 1 or not state.done:
            return [_one_of_two(1), _one_of_two(5)]
        best = max(it.result for it in state.done)

        def beats(faces: Faces) -> bool:
            return Sum(turn.faces + faces, turn.signs + turn.unused).result > best

        return [Odds(_("Beats {n}", n=figure(best)), chance_of(1, beats))]

    def reason(self, view: View[vabank.State], action: str) -> str:
        state, turn = view.state, view.state.turn.signed(action.removeprefix("pick "))
        if not turn.unused:
            return _("That makes {n}", n=figure(turn.result))
        if state.done:
            best = float(max(it.result for it in state.done)) + 1e-9
            if leads := solver(best.__lt__)(float(turn.result), turn.unused):
                return _("From here the turn ends in the lead {p} of the time", p=percent(leads))
        mean = solver(float)(float(turn.result), turn.unused)
        return _("From here it comes to {n} on average", n=decimal(mean))
