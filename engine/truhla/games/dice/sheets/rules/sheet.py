"""Games in which every turn fills one box of the seat's own sheet."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import ClassVar

from truhla.core.events import Event, Faces, Tell
from truhla.core.refusal import Refusal, Refusals
from truhla.core.tuples import replaced
from truhla.games.dice.common.rules import rounds
from truhla.games.dice.common.rules.holds import THROWS, Hand, Holds
from truhla.games.dice.common.rules.rounds import SOLO_TOO, Rounds, added

refuse = Refusals(__name__)

Sheet = tuple[int | None, ...]
"""What is written in each of the game's boxes, or None while it is free."""
State = rounds.State[Hand, tuple[Sheet, ...]]


@dataclass(frozen=True, slots=True)
class Written(Event):
    box: str
    points: int
    sheet: Sheet
    """The sheet with the new entry."""


@dataclass(frozen=True, slots=True)
class BonusEarned(Event):
    points: int


@dataclass(frozen=True, slots=True)
class ExtraEarned(Event):
    """The seat earned points that go in no box."""

    points: int


class Sheets(Rounds[Hand, tuple[Sheet, ...]]):
    seats = SOLO_TOO
    notation_at = "truhla.games.dice.sheets.rules.notation:SheetsNotation"
    boxes: ClassVar[tuple[str, ...]]
    throws = THROWS

    @property
    @abstractmethod
    def holds(self) -> Holds: ...

    @abstractmethod
    def worths(self, faces: Faces) -> tuple[int, ...]:
        """What the dice make in each box."""

    def offers(self, sheet: Sheet, faces: Faces) -> Mapping[int, int]:
        """The boxes that may be filled with these dice, by their index, and for how much."""
        return {box: it for box, it in enumerate(self.worths(faces)) if sheet[box] is None}

    def bonus(self, sheet: Sheet) -> int:
        return 0

    def extra(self, sheet: Sheet, faces: Faces) -> int:
        return 0

    @property
    def rounds(self) -> int:
        return len(self.boxes)

    def fresh_turn(self) -> Hand:
        return Hand()

    def first_shared(self) -> tuple[Sheet, ...]:
        return ((None,) * len(self.boxes),) * self.players

    def is_last_round(self, state: State) -> bool:
        return state.round >= self.rounds

    def dice_due(self, state: State) -> int:
        return self.holds.due(state.turn)

    def thrown(self, state: State, faces: Faces, tell: Tell) -> State:
        return state._replace(turn=state.turn.thrown(faces))

    def legal(self, state: State) -> Collection[str]:
        hand = state.turn
        offers = self.offers(state.shared[state.seat], hand.faces)
        keeps = self.holds.keeps(hand) if hand.throws < self.throws else ()
        return [*(f"box {self.boxes[box]}" for box in offers), *keeps]

    def chosen(self, state: State, action: str, tell: Tell) -> State:
        seat, hand = state.seat, state.turn
        if action.startswith("keep"):
            return state._replace(turn=self.holds.kept(hand, action, seat, tell))
        box, before = self.boxes.index(action.removeprefix("box ")), state.shared[seat]
        points = self.offers(before, hand.faces)[box]
        sheet = replaced(before, box, points)
        tell(Written(seat, self.boxes[box], points, sheet))
        if extra := self.extra(before, hand.faces):
            tell(ExtraEarned(seat, extra))
        if bonus := self.bonus(sheet) - self.bonus(before):
            tell(BonusEarned(seat, bonus))
        scores = added(state.scores, seat, points + extra + bonus)
        state = state._replace(scores=scores, shared=replaced(state.shared, seat, sheet))
        return self.end_turn(state, tell)

    def end_round(self, state: State, tell: Tell) -> State:
        state = self.next_round(state)
        if not state.over and None not in state.shared[0]:
            return state._replace(shared=self.first_shared())
        return state

    def refusal(self, state: State, action: str) -> Refusal | None:
        verb, _, name = action.partition(" ")
        if verb == "stop":
            return refuse("To end the turn, write the dice in a free box")
        if verb != "box":
            return self.holds.refusal(state.turn, action, self.throws)
        if name not in self.boxes:
            return refuse("The sheet has no such box")
        return refuse("That box is filled already")


class GoodTen(Sheets):
    """The sum of one throw of three dice is written beside a free multiplier."""

    boxes = tuple(map(str, range(1, 11)))
    throws = 1

    @property
    def holds(self) -> Holds:
        return Holds(3)

    def worths(self, faces: Faces) -> tuple[int, ...]:
        return tuple(multiplier * sum(faces) for multiplier in range(1, 11))
