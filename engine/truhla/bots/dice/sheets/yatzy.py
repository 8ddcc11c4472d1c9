"""Yatzy and Marathon: a box is worth what it makes now, less what it would make later."""

from collections.abc import Callable, Sequence
from functools import cache
from math import exp, sqrt
from typing import ClassVar, TypeVar

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.bots.dice.holds import Prospects
from truhla.bots.dice.sheets.yatzy_table import yatzy_table
from truhla.core.events import Faces
from truhla.core.game import View
from truhla.rules.dice.rounds import replaced
from truhla.rules.dice.sheets.sheet import Sheet, State
from truhla.rules.dice.sheets.yatzy import BONUS_FROM, UPPER, TwoHalves, Yatzy, upper_sum

G = TypeVar("G", bound=TwoHalves)

Gain = Callable[[int, int], float]
"""Of writing so many points in the box with that index."""

_ON_COURSE = 3
"""So many of each face make the bonus exactly."""
_BONUS_PULL = 1.0


class TwoHalvesBot(Bot[G, State]):
    with_time: ClassVar[Sequence[float]]
    """What each box is worth keeping free on an empty sheet."""
    at_the_end: ClassVar[Sequence[float]]
    """What each box makes when it is the last."""

    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        game, hand = self.game, view.state.turn
        sheet = view.state.shared[view.state.seat]
        gain = self._gain(sheet, effort)
        yield

        def worth(faces: Faces) -> float:
            best = max([gain(*offer) for offer in game.offers(sheet, faces).items()])
            return best + game.extra(sheet, faces)

        box, points = max(game.offers(sheet, hand.faces).items(), key=lambda offer: gain(*offer))
        write, left = f"box {game.boxes[box]}", game.throws - hand.throws
        if not left:
            return write
        if effort.level == "easy":
            content = points >= 25 or len(set(hand.faces)) == 1
            return write if content else self._collecting(view.state)
        keeps = yield from Prospects(game.holds, worth).keeps(
            hand, 1 if effort.level == "medium" else left
        )
        best = max(keeps, key=keeps.__getitem__)
        return best if keeps[best] > worth(hand.faces) + 1e-9 else write

    def _collecting(self, state: State) -> str:
        """A beginner holds the face that there is most of, whatever the sheet needs."""
        faces = state.turn.faces
        most = max(faces, key=lambda face: (faces.count(face), face))
        keeps = self.game.holds.keeps(state.turn)
        return max(keeps, key=lambda action: (keeps[action].count(most), -len(keeps[action])))

    def _gain(self, sheet: Sheet, effort: Effort) -> Gain:
        if effort.level == "easy":
            return lambda _box, points: points
        if effort.level == "medium":
            return lambda box, points: points - self.at_the_end[box] / 2
        free = [box for box, points in enumerate(sheet) if points is None]
        time = sqrt((len(free) - 1) / (len(sheet) - 1)) if effort.level == "master" else 1
        pairs = zip(self.at_the_end, self.with_time, strict=True)
        later = [last + (first - last) * time for last, first in pairs]
        bonus = {}
        for box in (it for it in free if it < len(UPPER)):
            face, others = box + 1, [it + 1 for it in free if it < len(UPPER) and it != box]
            before = self._bonus_hope(upper_sum(sheet), [*others, face], time)
            for points in range(0, face * self.game.holds.dice + 1, face):
                if effort.level == "master":
                    after = self._bonus_hope(upper_sum(sheet) + points, others, time)
                    bonus[box, points] = after - before
                elif not self.game.bonus(sheet):
                    bonus[box, points] = _BONUS_PULL * (points - _ON_COURSE * face)
        return lambda box, points: points - later[box] + bonus.get((box, points), 0)

    def _bonus_hope(self, made: int, faces: list[int], time: float) -> float:
        """The bonus times the chance of it, with the boxes of these faces still free."""
        if made >= BONUS_FROM or not faces:
            return self.game.prize * (made >= BONUS_FROM)
        of_each = self.at_the_end[0] + 0.9 * time
        surplus = made + of_each * sum(faces) - BONUS_FROM + 0.5
        spread = sqrt(sum(face * face for face in faces))
        return self.game.prize / (1 + exp(min(30, -1.9 * surplus / spread)))


class YatzyBot(TwoHalvesBot[Yatzy]):
    with_time = (2.1, 5.3, 8.6, 12.2, 15.7, 19.2, 21.7, 15.5, 19, 27, 26, 14, 25)
    at_the_end = (2.1, 4.2, 6.3, 8.4, 10.5, 12.6, 15.2, 5.6, 9.2, 18.5, 10.6, 2.3, 23.3)

    def _gain(self, sheet: Sheet, effort: Effort) -> Gain:
        """For `master` it is exact: the points, and all that the sheet will make after them."""
        game = self.game
        if effort.level != "master" or game.extra_yatzy or effort.spent:
            return super()._gain(sheet, effort)
        table = yatzy_table(game.free_holds)

        @cache
        def gain(box: int, points: int) -> float:
            after = replaced(sheet, box, points)
            return points + game.bonus(after) + table.to_come(after)

        return gain


class MarathonBot(TwoHalvesBot[TwoHalves]):
    with_time = (2.5, 5.8, 9.3, 12.8, 16.3, 19.8, 12, 19.5, 15.5, 15, 10, 13, 29, 6)
    at_the_end = (2.5, 5.1, 7.6, 10.1, 12.6, 15.2, 11.2, 17, 13, 8.5, 6.5, 5, 28, 1)
