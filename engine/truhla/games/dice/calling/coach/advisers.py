"""Advisers for the games of guessing and calling."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations, product
from typing import Any

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.coach.adviser import Hint
from truhla.core.chance import faces_of
from truhla.core.events import Faces, ignore
from truhla.core.game import View
from truhla.games.dice.calling.rules import dice_tower, killroy, magic_cap
from truhla.games.dice.calling.rules.buzzers import TIMEOUT, call
from truhla.games.dice.calling.rules.guesses import (
    Guess,
    MagicNumber,
    OddOrEven,
    SlowHenry,
    qualifies,
)
from truhla.games.dice.calling.rules.sums import SIGNS, joined, sums
from truhla.games.dice.common.coach.races import WaitingRaceAdviser, one_by_one
from truhla.games.dice.common.coach.throw_odds import (
    Questions,
    ThrowOddsAdviser,
    all_but_one,
    by_rounds,
)
from truhla.games.dice.common.coach.trial_turns import BestTurnAdviser, Position
from truhla.text import Texts

_ = Texts(__name__)

_A_GOOD_CALL, _ITS_VARIANCE = 0.2, 0.96
"""What calling lower brings on average."""
_A_PRIZE = 8


def _named_face(state: Position) -> Questions:
    return {_("Your number"): lambda it: it.total == state.turn.face}


class MagicNumberAdviser(WaitingRaceAdviser[MagicNumber, Position]):
    def questions(self, state: Position) -> Questions:
        return _named_face(state)

    def wait(self, state: Position, seat: int) -> tuple[float, float]:
        return one_by_one([1 / 6] * state.scores[seat])


class SlowHenryAdviser(BestTurnAdviser[SlowHenry]):
    def questions(self, state: Position) -> Questions:
        return _named_face(state)

    def rank(self, state: Position, turn: Guess) -> int:
        return turn.throws

    def standing(self, state: Position) -> list[float]:
        return all_but_one(super().standing(state))


class OddOrEvenAdviser(BestTurnAdviser[OddOrEven]):
    def questions(self, state: Position) -> Questions:
        best = max(map(sum, self.game.counting(state).values()), default=0)
        questions: Questions = {}
        if not state.proper:
            questions[_("Both as called")] = lambda it: qualifies(it.faces, state.shared)
        if best:
            questions[_("The best so far")] = lambda it: (self.rank(state, it.faces) or 0) > best
        return questions

    def rank(self, state: Position, turn: Faces) -> Any:
        return sum(turn) if state.proper or qualifies(turn, state.shared or "even") else None


class CapAdviser(WaitingRaceAdviser[magic_cap.MagicCap, magic_cap.State]):
    def reason(self, view: View[magic_cap.State], action: str) -> str:
        if action == "pick lower":
            return _("Three faces are lower than 4, and only two are higher")
        return _("Two faces are higher than 4")

    def unlogged(self, state: magic_cap.State, action: str, name: str) -> str | None:
        if action == "pick lower":
            return _("{name} says lower", name=name)
        return _("{name} says higher", name=name) if action.startswith("pick") else None

    def dice_on_offer(self, state: magic_cap.State) -> int:
        return 1

    def questions(self, state: magic_cap.State) -> Questions:
        middle = magic_cap.MIDDLE
        return {
            _("Less than {n}", n=middle): lambda it: it.total < middle,
            _("More than {n}", n=middle): lambda it: it.total > middle,
        }

    def wait(self, state: magic_cap.State, seat: int) -> tuple[float, float]:
        turns = (self.game.target - state.scores[seat]) / _A_GOOD_CALL
        return turns, turns * _ITS_VARIANCE / _A_GOOD_CALL**2

    def weigh(
        self, view: View[magic_cap.State], actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        game, worths = self.game, [0.0] * len(actions)
        for (index, action), face in product(enumerate(actions), range(1, 7)):
            after = game.play(view.state._replace(face=face), action, ignore)
            worths[index] += (yield from self.prospects(after, effort))[game.turn(view.state)] / 6
        return worths


class TowerAdviser(ThrowOddsAdviser[dice_tower.DiceTower, dice_tower.State]):
    def hint(self, view: View[dice_tower.State], effort: Effort) -> Thinking[Hint]:
        callers = self.game.callers(view.state)
        seat = callers[0] if view.seat is None else view.seat
        action = call(seat, dice_tower.hidden_sum(view.state.tower)) if seat in callers else TIMEOUT
        return at_once(Hint(action, self.reason(view, action)))

    def reason(self, view: View[dice_tower.State], action: str) -> str:
        if action == TIMEOUT:
            return _("There is nothing for you to call now")
        tower = view.state.tower
        return _("Opposite faces make 7, so it is {n} × 7 − {top}", n=len(tower), top=tower[-1])

    def questions(self, state: dice_tower.State) -> Questions:
        if state.phase != "measure":
            return {}
        return {_("A height of 2 to 5"): lambda it: it.total in dice_tower.HEIGHTS}

    def estimate(self, state: dice_tower.State) -> Sequence[float]:
        return by_rounds(state.scores, self.game.rounds - state.round + 1)


class KillroyAdviser(ThrowOddsAdviser[killroy.Killroy, killroy.State]):
    def hint(self, view: View[killroy.State], effort: Effort) -> Thinking[Hint]:
        game, state, action = self.game, view.state, TIMEOUT
        if state.phase == "build":
            action = _sum_for(state.dice, state.calls[-1].number) or TIMEOUT
        elif numbers := _within_reach(state.dice).intersection(game.outbidding(state)):
            seats = [it for it in game.callers(state) if view.seat in (None, it)]
            action = call(seats[0], max(numbers, key=killroy.prize)) if seats else TIMEOUT
        return at_once(Hint(action, self.reason(view, action)))

    def reason(self, view: View[killroy.State], action: str) -> str:
        state = view.state
        if state.phase == "build":
            number, shown = state.calls[-1].number, sums(state.dice).get(action)
            if shown and shown.makes(number):
                return _("This makes exactly {n}", n=number)
            return _("This does not make {n}", n=number) if shown else _("Spares you a wrong sum")
        if action == TIMEOUT or not (way := _sum_for(state.dice, faces_of(action)[1])):
            return _("There is nothing for you to call now")
        written = way.removeprefix("build ").translate(str.maketrans("-*/", "−×÷"))
        return _("It can be made as {sum}", sum=written)

    def questions(self, state: killroy.State) -> Questions:
        return {
            _("15 can be made"): lambda it: killroy.AIM in _within_reach(it.faces),
            _("No number can be made"): lambda it: not _within_reach(it.faces),
        }

    def estimate(self, state: killroy.State) -> Sequence[float]:
        chips, pool = list(state.scores), state.pool
        if state.phase == "build" and (best := state.calls[-1]).number in _within_reach(state.dice):
            prize = min(killroy.prize(best.number), pool)
            chips[best.seat] += prize
            pool -= prize
        return by_rounds(chips, pool / _A_PRIZE, _A_PRIZE)


@cache
def _within_reach(dice: Faces) -> frozenset[int]:
    ratios = (
        joined(joined((a, 1), p, (b, 1)), q, (c, 1))
        for a, b, c in set(permutations(dice))
        for p, q in product(SIGNS, repeat=2)
    )
    return frozenset(a // b for a, b in ratios if a % b == 0).intersection(killroy.NUMBERS)


def _sum_for(dice: Faces, number: int) -> str:
    """The action for the simplest sum that the table can build for the number, if any."""
    ways = [it for it in sums(dice).values() if it.bracket_first and it.makes(number)]
    return min(ways, key=lambda it: sorted(map(SIGNS.index, it.signs))[::-1]).action if ways else ""
