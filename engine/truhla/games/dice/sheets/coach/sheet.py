"""Advice in Yatzy, Marathon and A Good Ten."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from truhla.bots.throws import falls
from truhla.coach.adviser import Odds
from truhla.coach.figures import percent
from truhla.core.events import Faces
from truhla.core.game import View
from truhla.core.tuples import replaced
from truhla.games.dice.common.coach.holds import chance_with, mean_with, over_throws
from truhla.games.dice.common.coach.odds import chance_of, mean_of
from truhla.games.dice.common.coach.turn_solver import TurnSolverAdviser
from truhla.games.dice.sheets.bots.sheet import free_boxes
from truhla.games.dice.sheets.bots.yatzy import TwoHalvesBot
from truhla.games.dice.sheets.rules.sheet import GoodTen, Sheet, State
from truhla.games.dice.sheets.rules.yatzy import BONUS_FROM, UPPER, TwoHalves, upper_sum
from truhla.games.dice.sheets.scenes.sheet_words import box_name
from truhla.text import Texts

_ = Texts(__name__)

_ALL_OR_NOTHING = (
    "yatzy",
    "game",
    "large-straight",
    "large-road",
    "full-house",
    "small-straight",
    "small-road",
)
_PATTERNS = (*_ALL_OR_NOTHING, "four-of-a-kind", "three-of-a-kind", "two-pairs")
"""In the order in which their odds are worth a mention."""
_HIGH_SUM, _LOW_SUM = 14, 7


class TwoHalvesAdviser(TurnSolverAdviser[TwoHalves, State]):
    bot: TwoHalvesBot[TwoHalves]

    def odds(self, view: View[State]) -> Sequence[Odds]:
        """The odds of the free boxes that the dice held can still make."""
        game, state, odds = self.game, view.state, list[Odds]()
        free = [game.boxes[box] for box in free_boxes(state.shared[state.seat])]
        if not game.dice_due(state):
            return ()
        for name in (it for it in _PATTERNS if it in free):
            makes = self._points(game.boxes.index(name))
            if len(odds) < 3 and (chance := chance_with(game.holds, state.turn.held, makes)):
                odds.append(Odds(box_name(name), chance))
        return odds

    def _points(self, box: int) -> Callable[[Faces], int]:
        return lambda faces: self.game.worths(faces)[box]

    def reason(self, view: View[State], action: str) -> str:
        game, state = self.game, view.state
        if action.startswith("box"):
            return self._to_write(state, game.boxes.index(action.removeprefix("box ")))
        held, left = game.holds.keeps(state.turn)[action], game.throws - state.turn.throws
        sheet = state.shared[state.seat]
        box = self._aim(sheet, held)
        name, points = box_name(game.boxes[box]), self._points(box)
        hoped = mean_of(game.holds.dice - len(held), lambda it: points(tuple(sorted(held + it))))
        aims = hoped > mean_of(game.holds.dice, points)
        if aims and game.boxes[box] in _ALL_OR_NOTHING:
            chance = percent(mean_with(game.holds, held, left, lambda it: points(it) > 0))
            why = _("Aims for {box}, which comes {p} of the time", box=name, p=chance)
            return over_throws(left, why)

        def best(faces: Faces) -> float:
            return max(self._course(state, faces, it) for it in game.offers(sheet, faces))

        # The whole sheet's total, as for writing: one box's points say nothing against another's.
        total = round(mean_with(game.holds, held, left, best))
        if aims:
            return _("Aims for {box}: you are on course for about {total}", box=name, total=total)
        return _("Sees what comes: you are on course for about {total}", total=total)

    def _course(self, state: State, faces: Faces, box: int) -> float:
        """The total to be expected, if those dice are written in that box."""
        game, sheet = self.game, state.shared[state.seat]
        points = game.offers(sheet, faces)[box]
        after = replaced(sheet, box, points)
        gain = points + game.extra(sheet, faces) + game.bonus(after) - game.bonus(sheet)
        return state.scores[state.seat] + gain + self.bot.rest_of(after)[0]

    def _aim(self, sheet: Sheet, held: Faces) -> int:
        """The box that holding these dice mostly aims at."""
        boxes, outcomes = self.bot.by_rule_of_thumb(sheet), []
        for fall in falls(self.game.holds.dice - len(held)):
            gains = boxes(tuple(sorted(held + fall.faces)))
            box = max(gains, key=gains.__getitem__)
            outcomes.append((gains[box], box, fall.chance))
        least, hopes = min(outcomes)[0], defaultdict[int, float](float)
        for gain, box, chance in outcomes:
            hopes[box] += chance * (gain - least)
        return max(hopes, key=hopes.__getitem__)

    def _to_write(self, state: State, box: int) -> str:
        game, sheet = self.game, state.shared[state.seat]
        points = game.offers(sheet, state.turn.faces)[box]
        after = replaced(sheet, box, points)
        if bonus := game.bonus(after) - game.bonus(sheet):
            return _("Writes {n} and earns the bonus of {bonus}", n=points, bonus=bonus)
        if None not in after:
            return _("Fills the last box with {n}", n=points)
        lacking = BONUS_FROM - upper_sum(after)
        in_reach = game.holds.dice * sum(it + 1 for it in free_boxes(after[: len(UPPER)]))
        if box < len(UPPER) and points >= 3 * (box + 1) and 0 < lacking <= in_reach:
            return _("Writes {n}, which leaves {more} to go for the bonus", n=points, more=lacking)
        total = round(self._course(state, state.turn.faces, box))
        if not points:
            return _("Saves the other boxes: you are on course for about {total}", total=total)
        return _("Writes {n}: you are on course for about {total}", n=points, total=total)


class GoodTenAdviser(TurnSolverAdviser[GoodTen, State]):
    def odds(self, view: View[State]) -> Sequence[Odds]:
        if not self.game.dice_due(view.state):
            return ()
        return [
            Odds(_("{n} or more", n=_HIGH_SUM), chance_of(3, lambda it: sum(it) >= _HIGH_SUM)),
            Odds(_("{n} or less", n=_LOW_SUM), chance_of(3, lambda it: sum(it) <= _LOW_SUM)),
        ]

    def reason(self, view: View[State], action: str) -> str:
        state, box = view.state, self.game.boxes.index(action.removeprefix("box "))
        total, free = sum(state.turn.faces), free_boxes(state.shared[state.seat])
        higher, points = percent(chance_of(3, lambda it: sum(it) > total)), total * (box + 1)
        if len(free) == 1:
            return _("Fills the last box with {n}", n=points)
        if 2 * free.index(box) >= len(free):
            return _("Makes {n}, and a higher sum comes {p} of the time", n=points, p=higher)
        return _("Saves the big boxes for a higher sum, which comes {p} of the time", p=higher)
