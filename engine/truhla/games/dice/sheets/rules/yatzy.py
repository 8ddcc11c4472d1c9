"""Yatzy, and Marathon, its cousin for six dice."""

from collections.abc import Mapping
from functools import cache
from operator import mul
from typing import ClassVar

from truhla.core.events import Faces
from truhla.core.options import Number, Switch
from truhla.core.refusal import Refusal, Refusals
from truhla.games.dice.common.rules.holds import Holds
from truhla.games.dice.sheets.rules.sheet import Sheet, Sheets, State

refuse = Refusals(__name__)

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
BONUS_FROM = 63
YATZY = 50
EXTRA_YATZY = 100


def upper_sum(sheet: Sheet) -> int:
    return sum(points or 0 for points in sheet[: len(UPPER)])


class TwoHalves(Sheets):
    """The upper half has a box for each face, and earns a bonus."""

    prize: ClassVar[int]
    crosses_out_last: ClassVar[bool] = False
    """Whether `strict_chance` also forbids a 0 while any box would score."""

    strict_chance = Switch().formerly(False)

    def bonus(self, sheet: Sheet) -> int:
        return self.prize if upper_sum(sheet) >= BONUS_FROM else 0

    def open_boxes(self, sheet: Sheet, faces: Faces) -> Mapping[int, int]:
        """The offers, but for `strict_chance`."""
        return super().offers(sheet, faces)

    def offers(self, sheet: Sheet, faces: Faces) -> Mapping[int, int]:
        offers = self.open_boxes(sheet, faces)
        if not self.strict_chance:
            return offers
        chance = self.boxes.index("chance")
        if any(points for box, points in offers.items() if box != chance):
            offers = {box: points for box, points in offers.items() if box != chance}
        scoring = {box: points for box, points in offers.items() if points}
        return scoring if scoring and self.crosses_out_last else offers

    def why_closed(self, sheet: Sheet, faces: Faces, box: int) -> Refusal:
        """Why the dice may not go in a box that is free."""
        if self.boxes[box] == "chance":
            return refuse("Chance is only for dice that score in no other box")
        return refuse(
            "You may cross a box out only when the dice score nowhere, not even in Chance"
        )

    def refusal(self, state: State, action: str) -> Refusal | None:
        sheet = state.shared[state.seat]
        for box, name in enumerate(self.boxes):
            if action == f"box {name}" and sheet[box] is None:
                return self.why_closed(sheet, state.turn.faces, box)
        return super().refusal(state, action)


class Yatzy(TwoHalves):
    presets = {"book": {}, "modern": {"free_holds": True}}
    boxes = (
        *UPPER,
        "three-of-a-kind",
        "four-of-a-kind",
        "full-house",
        "small-straight",
        "large-straight",
        "yatzy",
        "chance",
    )
    prize = 35
    crosses_out_last = True

    games = Number(1, 1, 20, offered=(1, 2, 3, 4, 6))
    free_holds = Switch()
    extra_yatzy = Switch()

    @property
    def holds(self) -> Holds:
        return Holds(5, self.free_holds)

    @property
    def rounds(self) -> int:
        return len(self.boxes) * self.games

    def worths(self, faces: Faces) -> tuple[int, ...]:
        return _in_yatzy(faces)

    def extra(self, sheet: Sheet, faces: Faces) -> int:
        further = self.extra_yatzy and len(set(faces)) == 1
        return EXTRA_YATZY if further and sheet[self.boxes.index("yatzy")] == YATZY else 0

    def open_boxes(self, sheet: Sheet, faces: Faces) -> Mapping[int, int]:
        free = super().open_boxes(sheet, faces)
        if not self.extra(sheet, faces):
            return free
        if (own := faces[0] - 1) in free:
            return {own: free[own]}
        lower = (box for box in free if box >= len(UPPER))
        return {box: _FIXED.get(self.boxes[box], free[box]) for box in lower} or free

    def why_closed(self, sheet: Sheet, faces: Faces, box: int) -> Refusal:
        if box not in self.open_boxes(sheet, faces):
            return refuse("Five alike go in their own upper box if it is free, else in a lower one")
        return super().why_closed(sheet, faces, box)


class Marathon(TwoHalves):
    boxes = (
        *UPPER,
        "pair",
        "two-pairs",
        "three-of-a-kind",
        "four-of-a-kind",
        "small-road",
        "large-road",
        "chance",
        "game",
    )
    prize = 25

    @property
    def holds(self) -> Holds:
        return Holds(6, free=True)

    def worths(self, faces: Faces) -> tuple[int, ...]:
        return _in_marathon(faces)


_FACES = range(1, 7)
_FIXED = {"full-house": 25, "small-straight": 30, "large-straight": 40}


def _counts(faces: Faces) -> list[int]:
    return [faces.count(face) for face in _FACES]


@cache
def _in_yatzy(faces: Faces) -> tuple[int, ...]:
    counts = _counts(faces)
    most, shown = max(counts), bytes(map(bool, counts))
    return (
        *map(mul, _FACES, counts),
        sum(faces) * (most >= 3),
        sum(faces) * (most >= 4),
        _FIXED["full-house"] * (most == 3 and 2 in counts),
        _FIXED["small-straight"] * (b"\1" * 4 in shown),
        _FIXED["large-straight"] * (b"\1" * 5 in shown),
        YATZY * (most == 5),
        sum(faces),
    )


@cache
def _in_marathon(faces: Faces) -> tuple[int, ...]:
    counts = _counts(faces)
    pairs, threes, fours = ([it for it in _FACES if counts[it - 1] >= n] for n in (2, 3, 4))
    return (
        *map(mul, _FACES, counts),
        2 * sum(pairs[-1:]),
        2 * sum(pairs[-2:]) * (len(pairs) >= 2),
        3 * sum(threes[-1:]),
        4 * sum(fours),
        15 * all(counts[:5]),
        25 * all(counts),
        sum(faces),
        50 * (6 in counts),
    )
