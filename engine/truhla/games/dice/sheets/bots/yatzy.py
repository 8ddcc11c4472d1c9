"""Yatzy and Marathon: a box is worth what it makes now, less what it would make later."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from random import Random
from typing import ClassVar, TypeVar

from truhla.bots.bot import Effort, Thinking
from truhla.bots.normal import logistic
from truhla.core.events import Faces
from truhla.core.game import View
from truhla.games.dice.common.bots.turn_solver import within_effort
from truhla.games.dice.sheets.bots.sheet import Boxes, SheetBot, free_boxes
from truhla.games.dice.sheets.bots.yatzy_table import yatzy_table
from truhla.games.dice.sheets.rules.sheet import Sheet, State
from truhla.games.dice.sheets.rules.yatzy import BONUS_FROM, UPPER, TwoHalves, Yatzy, upper_sum

G = TypeVar("G", bound=TwoHalves)

_ON_COURSE = 3
"""So many of each face make the bonus exactly."""
_PLENTY = 25


class TwoHalvesBot(SheetBot[G]):
    with_time: ClassVar[Sequence[float]]
    """What each box is worth keeping free on an empty sheet."""
    at_the_end: ClassVar[Sequence[float]]
    """What each box makes when it is the last."""
    spreads: ClassVar[Sequence[float]]
    leeway: ClassVar[float]
    """What a whole sheet makes beyond the worths of its boxes."""
    straights: ClassVar[tuple[int, int]]

    def __init__(self, game: G) -> None:
        super().__init__(game)
        self._guess = lru_cache(maxsize=256)(self._guessed)

    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        """`medium` looks one throw ahead and overlooks the bonus. `hard` has fixed worths."""
        state, hand = view.state, view.state.turn
        sheet, throws = state.shared[state.seat], self.game.throws
        if effort.level == "easy":
            return self.beginner_move(state, effort.random)
        if effort.level == "medium":
            plan = self.with_prospects(self._boxes(sheet, [it / 2 for it in self.at_the_end], 0))
            thinking = self.choices(hand, *plan, min(hand.throws + 1, throws))
        elif effort.level == "hard":
            thinking = self.choices(
                hand, *self.with_prospects(self.by_rule_of_thumb(sheet)), throws
            )
        else:
            thinking = self.worths(state)
        worths = yield from within_effort(effort, thinking)
        return max(worths, key=worths.__getitem__) if worths else self.rule_of_thumb(state)

    def by_rule_of_thumb(self, sheet: Sheet) -> Boxes:
        return self._boxes(sheet, self.with_time, not self.game.bonus(sheet))

    def _boxes(self, sheet: Sheet, costs: Sequence[float], bonus_pull: float) -> Boxes:
        def boxes(faces: Faces) -> dict[int, float]:
            extra, gains = self.game.extra(sheet, faces), {}
            for box, points in self.game.offers(sheet, faces).items():
                ahead = points - _ON_COURSE * (box + 1) if box < len(UPPER) else 0
                gains[box] = points + extra - costs[box] + bonus_pull * ahead
            return gains

        return boxes

    def beginner_move(self, state: State, random: Random) -> str:
        """Collects one face, takes the most points at once, and overlooks the bonus."""
        sheet = state.shared[state.seat]
        runs = set(free_boxes(sheet)) <= set(self.straights)
        return self._by_eye(state, self._boxes(sheet, [0] * len(sheet), 0), runs=runs)

    def rule_of_thumb(self, state: State) -> str:
        sheet, different = state.shared[state.seat], len(set(state.turn.faces))
        free = set(free_boxes(sheet))
        runs = free <= set(self.straights) or (
            different >= 4 and not free.isdisjoint(self.straights)
        )
        return self._by_eye(state, self.by_rule_of_thumb(sheet), runs=runs)

    def _by_eye(self, state: State, boxes: Boxes, *, runs: bool) -> str:
        game, hand, sheet = self.game, state.turn, state.shared[state.seat]
        faces, gains = hand.faces, boxes(hand.faces)
        box = max(gains, key=gains.__getitem__)
        points = game.offers(sheet, faces)[box]
        made = points >= _PLENTY or (points and box in self.straights) or len(set(faces)) == 1
        if made or hand.throws == game.throws:
            return f"box {game.boxes[box]}"
        only_upper = None not in sheet[len(UPPER) :]
        wanted = [face for face in range(1, 7) if sheet[face - 1] is None or not only_upper]
        most = max(wanted, key=lambda face: (faces.count(face), sheet[face - 1] is None, face))
        useful = set(range(2, 6) if runs else (most,))

        def kept(held: Faces) -> tuple[int, int]:
            return sum(it in useful for it in (set(held) if runs else held)), -len(held)

        keeps = game.holds.keeps(hand)
        return max(keeps, key=lambda action: kept(keeps[action]))

    def rest_of(self, sheet: Sheet) -> tuple[float, float]:
        return self._guess(sheet)

    def _guessed(self, sheet: Sheet) -> tuple[float, float]:
        """The estimated mean and variance of what the free boxes will make.

        A box makes more while there is time to choose when to fill it.
        """
        free, made, prize = free_boxes(sheet), upper_sum(sheet), self.game.prize
        time = sqrt(max(len(free) - 1, 0) / (len(sheet) - 1))
        mean = sum([self.at_the_end[it] * (1 - time) + self.with_time[it] * time for it in free])
        mean += self.leeway * time**3
        variance = sum([self.spreads[it] ** 2 for it in free])
        faces = [box + 1 for box in free if box < len(UPPER)]
        if made >= BONUS_FROM or not faces:
            return mean, variance
        surplus = made + (self.at_the_end[0] + 0.9 * time) * sum(faces) - BONUS_FROM + 0.5
        hope = logistic(1.9 * surplus / sqrt(sum([face * face for face in faces])))
        return mean + prize * hope, variance + prize**2 * hope * (1 - hope)


class YatzyBot(TwoHalvesBot[Yatzy]):
    with_time = (2.1, 5.3, 8.6, 12.2, 15.7, 19.2, 21.7, 15.5, 19, 27, 26, 14, 25)
    at_the_end = (2.1, 4.2, 6.3, 8.4, 10.5, 12.6, 15.2, 5.6, 9.2, 18.5, 10.6, 2.3, 23.3)
    spreads = (1.2, 2.2, 3.2, 4.2, 5, 6, 8, 11, 11, 10, 18, 20, 4)
    leeway, straights = 16, (9, 10)

    def prepare(self, state: State) -> Thinking[None]:
        yield from yatzy_table(self.game.free_holds).finished()
        yield from super().prepare(state)

    def rest_of(self, sheet: Sheet) -> tuple[float, float]:
        """The mean is exact once the table is read, apart from any extra Yatzy."""
        mean, variance = super().rest_of(sheet)
        table = yatzy_table(self.game.free_holds).result
        return table.to_come(sheet) if table else mean, variance


class MarathonBot(TwoHalvesBot[TwoHalves]):
    with_time = (2.5, 5.8, 9.3, 12.8, 16.3, 19.8, 12, 19.5, 15.5, 15, 10, 13, 29, 6)
    at_the_end = (2.5, 5.1, 7.6, 10.1, 12.6, 15.2, 11.2, 16.5, 12.3, 8.2, 6.6, 4.9, 28, 1)
    spreads = (1.2, 2.3, 3.3, 4.3, 5.3, 6.3, 1.5, 4, 5, 9, 7, 12, 3.5, 11)
    leeway, straights = 27, (10, 11)
