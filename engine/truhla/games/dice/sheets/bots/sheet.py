"""The bot for games with a sheet. A box is worth its points plus what the rest will then make."""

from abc import abstractmethod
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from truhla.bots.bot import Thinking
from truhla.core.events import Faces, ignore
from truhla.core.tuples import replaced
from truhla.games.dice.common.bots.holds import HoldValues
from truhla.games.dice.common.bots.reach import Reach, reach_of
from truhla.games.dice.common.bots.summed_rounds import POINT_TIE_BREAK, SummedRoundsBot
from truhla.games.dice.common.bots.turn_solver import TURNS_KEPT, SharedWork
from truhla.games.dice.common.bots.win_chances import chances_of_most
from truhla.games.dice.common.rules.holds import Hand
from truhla.games.dice.sheets.rules.sheet import Sheet, Sheets, State

G = TypeVar("G", bound=Sheets)
Boxes = Callable[[Faces], dict[int, float]]
"""The worth of each box that the dice may go in."""


def free_boxes(sheet: Sheet) -> list[int]:
    return [box for box, points in enumerate(sheet) if points is None]


class SheetBot(SummedRoundsBot[G]):
    def __init__(self, game: G) -> None:
        super().__init__(game)
        self._plan = lru_cache(maxsize=TURNS_KEPT)(self._planned)

    @abstractmethod
    def rest_of(self, sheet: Sheet) -> tuple[float, float]:
        """The mean and the variance of what its free boxes will make, with any bonus."""

    def to_come(self, state: State, seat: int) -> tuple[float, float]:
        mean, variance = self.rest_of(state.shared[seat])
        if further := (self.game.rounds - state.round) // len(self.game.boxes):
            whole = self.rest_of((None,) * len(self.game.boxes))
            return mean + further * whole[0], variance + further * whole[1]
        return mean, variance

    def reach(self, state: State, seat: int, points: float) -> float:
        game, sheet = self.game, state.shared[seat]
        if (reach := self._last_box(sheet).result) is None:
            mean, variance = self.rest_of(sheet)
            return chances_of_most((mean, points), (variance, 0))[0]
        for made in reach.results:
            bonus = game.bonus(replaced(sheet, sheet.index(None), made)) - game.bonus(sheet)
            if made + bonus >= points:
                return reach.at_least(made, game.throws)
        return 0

    def _last_box(self, sheet: Sheet) -> SharedWork[Reach]:
        game, box = self.game, sheet.index(None)
        return reach_of((type(game), box), game.holds, lambda faces: game.worths(faces)[box])

    def prepare(self, state: State) -> Thinking[None]:
        """Work out what `estimate` will want to know."""
        if self.game.is_last_round(state):
            for sheet in state.shared[state.seat + 1 :]:
                yield from self._last_box(sheet).finished()

    def throwing(self, state: State) -> Thinking[float]:
        yield from self.prepare(state)
        (_boxes, prospects), hand = self._plan(state._replace(turn=Hand())), state.turn
        return (yield from prospects.throwing(hand.held, self.game.throws - hand.throws))

    def worths(self, state: State) -> Thinking[dict[str, float]]:
        yield from self.prepare(state)
        boxes, prospects = self._plan(state._replace(turn=Hand()))
        return (yield from self.choices(state.turn, boxes, prospects, self.game.throws))

    def choices(
        self, hand: Hand, boxes: Boxes, prospects: HoldValues, throws: int
    ) -> Thinking[dict[str, float]]:
        """The worth of each action with this hand, in a turn of so many throws."""
        worths = {f"box {self.game.boxes[box]}": it for box, it in boxes(hand.faces).items()}
        if throws > hand.throws:
            for action, worth in (yield from prospects.keeps(hand, throws - hand.throws)).items():
                worths[action] = (
                    worth - POINT_TIE_BREAK / 10
                )  # of equals, writing rather than throwing
        return worths

    def with_prospects(self, boxes: Boxes) -> tuple[Boxes, HoldValues]:
        return boxes, HoldValues(self.game.holds, lambda faces: max(boxes(faces).values()))

    def _planned(self, state: State) -> tuple[Boxes, HoldValues]:
        game, seat, known = self.game, state.seat, dict[tuple[int, int, int], float]()
        sheet, pride = state.shared[seat], POINT_TIE_BREAK * (game.players > 1)

        def boxes(faces: Faces) -> dict[int, float]:
            extra, values = game.extra(sheet, faces), {}
            for box, points in game.offers(sheet, faces).items():
                if (value := known.get((box, points, extra))) is None:
                    thrown = state._replace(turn=Hand((), faces, 1))
                    after = game.play(thrown, f"box {game.boxes[box]}", ignore)
                    final = after.scores[seat] + self.to_come(after, seat)[0]
                    value = known[box, points, extra] = self.standing(after)[seat] + pride * final
                values[box] = value
            return values

        return self.with_prospects(boxes)
