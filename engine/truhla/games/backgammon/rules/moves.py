"""How a throw is played. `Moves` is Puff's way, and the other games override what differs."""

from collections.abc import Iterator
from typing import ClassVar

from truhla.core.chance import underside
from truhla.core.events import Faces
from truhla.core.refusal import Refusal, Refusals
from truhla.games.backgammon.rules.board import (
    BAR,
    FIRST,
    HOME,
    OFF,
    STOCK,
    Position,
    Side,
    Step,
    Way,
    rearmost,
    source,
)

refuse = Refusals(__name__)

FACES = range(1, 7)
THROWS = tuple((low, high) for low in FACES for high in FACES if low <= high)
STEPS = tuple(
    tuple(Step(start, max(OFF, start - die), die) for start in range(BAR + 1)) for die in range(7)
)
"""Every possible step, by die and then by start."""


class Moves:
    """Generates moves.

    `faces` are a throw's dice, the lower first, and `played` its steps so far.
    """

    same_way: ClassVar[bool] = False
    either_order: ClassVar[bool] = False
    turns_over: ClassVar[bool] = True
    """Whether the underside of a double is played too."""

    def reachable(self, position: Position, faces: Faces) -> dict[Position, Way]:
        """Every position in which the throw can end, with one way there. A pass has no steps."""
        return dict(self.endings(position, faces))

    def endings(
        self, position: Position, faces: Faces, played: Way = ()
    ) -> Iterator[tuple[Position, Way]]:
        """Yields what `reachable` lists, for a search that may be cut short.

        It works mid-throw too.
        """
        most = len(self.dice(faces))
        ended: set[Position] = set()
        passed: set[tuple[Position, int]] = set()
        pending = [(position, played)]
        while pending:
            position, way = pending.pop()
            steps = self.legal(position, faces, way) if len(way) < most else []
            if (not steps or self.may_stop(way)) and position not in ended:
                ended.add(position)
                yield position, way
            for step in reversed(steps):
                after = self.after(position, step)
                # What the second die may do can depend on the first step. Later dice never care.
                if way:
                    if (after, len(way)) in passed:
                        continue
                    passed.add((after, len(way)))
                pending.append((after, (*way, step)))

    def dice(self, faces: Faces) -> Faces:
        """What the throw gives to play, in order."""
        low, high = faces
        if low == high and self.turns_over:
            return low, low, underside(low), underside(low)
        return faces

    def left(self, faces: Faces, played: Way) -> Faces:
        return self.dice(faces)[len(played) :]

    def may_stop(self, played: Way) -> bool:
        """Whether the rest of the throw may be declined, as the underside of a double may."""
        return self.turns_over and len(played) >= 2

    def throws_again(self, faces: Faces, played: Way) -> bool:
        return faces[0] == faces[1] and len(played) >= 2

    def legal(self, position: Position, faces: Faces, played: Way) -> list[Step]:
        left = self.left(faces, played)
        return self.steps(position, left[0], played) if left else []

    def can_move(self, position: Position) -> bool:
        """Whether any throw at all would allow a move."""
        return any(self.steps(position, die, ()) for die in FACES)

    def steps(self, position: Position, die: int, played: Way) -> list[Step]:
        """Every use of one die, the rearmost man's first."""
        mine, theirs = position
        foes, by_start = self.facing(theirs), STEPS[die]
        rear = rearmost(mine)
        steps = [by_start[BAR]] if rear >= BAR and foes[BAR - die] < 2 else []
        if rear >= BAR and self.must_enter(mine):
            return steps
        starts = range(min(rear, FIRST), die, -1)
        steps += [by_start[start] for start in starts if mine[start] and foes[start - die] < 2]
        if OFF < rear <= HOME and (mine[die] or rear < die):
            steps.append(by_start[min(die, rear)])
        return steps

    def must_enter(self, mine: Side) -> bool:
        """Whether a man has to enter before any on the board may move."""
        return mine[BAR] + mine[STOCK] > 0

    def facing(self, theirs: Side) -> bytes:
        """The other side's men on the points 1 to 24 as the mover numbers them."""
        return theirs if self.same_way else theirs[BAR::-1]

    def across(self, point: int) -> int:
        """The other seat's number for a point."""
        return point if self.same_way else BAR - point

    def after(self, position: Position, step: Step) -> Position:
        mine, theirs = position
        start, end, _die = step
        men = bytearray(mine)
        men[source(mine, start)] -= 1
        men[end] += 1
        if end and theirs[blot := self.across(end)]:
            foes = bytearray(theirs)
            foes[blot] = 0
            foes[BAR] += 1
            theirs = bytes(foes)
        return bytes(men), theirs

    def objection(
        self, position: Position, faces: Faces, played: Way, start: int, end: int
    ) -> Refusal | None:
        """What is wrong with a step that is not legal."""
        mine, theirs = position
        left = self.left(faces, played)
        if not mine[source(mine, start)]:
            return refuse("You have no man there")
        if start != BAR and mine[BAR]:
            return refuse("Your man that was hit must enter first")
        if start != BAR and self.must_enter(mine):
            return self.too_few_in()
        if end >= start:
            return refuse("Men go only forward: follow the arrows")
        if end == OFF and rearmost(mine) > HOME:
            return refuse("To bear off, all your men must be on your last six points")
        fitting = [die for die in left if STEPS[die][start].end == end]
        if not fitting:
            return refuse("No die takes that man there")
        if not self.either_order and left[0] not in fitting:
            return refuse("The {die} must be played first", die=left[0])
        if end == OFF and start not in fitting and rearmost(mine) > start:
            return refuse("A higher die bears off only your rearmost man")
        if end and self.facing(theirs)[end] >= 2:
            return refuse("That point is closed: two or more men hold it")
        return None

    def too_few_in(self) -> Refusal:
        return refuse("All 15 men must enter before any moves on")


class EitherOrder(Moves):
    """Moves with the dice in either order: both if possible, else the higher.

    A double earns no underside and no other throw.
    """

    either_order = True
    turns_over = False

    def left(self, faces: Faces, played: Way) -> Faces:
        if len(played) == 1 and played[0].die != faces[0]:
            return faces[:1]
        return super().left(faces, played)

    def throws_again(self, faces: Faces, played: Way) -> bool:
        return False

    def legal(self, position: Position, faces: Faces, played: Way) -> list[Step]:
        low, high = faces
        if played or low == high:
            return super().legal(position, faces, played)
        lows, highs = self.steps(position, low, ()), self.steps(position, high, ())
        both = [step for step in highs if self._leads_on(position, step, low)]
        both += [step for step in lows if self._leads_on(position, step, high)]
        return both or highs or lows

    def _leads_on(self, position: Position, step: Step, other: int) -> bool:
        return bool(self.steps(self.after(position, step), other, (step,)))

    def objection(
        self, position: Position, faces: Faces, played: Way, start: int, end: int
    ) -> Refusal | None:
        if plain := super().objection(position, faces, played, start, end):
            return plain
        if any(len(way) > 1 for _position, way in self.endings(position, faces, played)):
            return refuse("Both dice can be played, so both must be")
        return refuse("Only one die can be played, so it must be the higher")
