"""Ludo: bring every pawn round the track and into the goal, and send the others home."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Event, Passed, Rolled, Tell
from truhla.core.game import CHANCE, Game
from truhla.core.options import Number, Switch, Values
from truhla.core.refusal import Refusal, Refusals

refuse = Refusals(__name__)

YARD = -1
ARM = 10
"""Fields from one start field to the next."""
STAR = 4
"""Fields from a start field to its star."""
GOAL = 4
SIX = 6


class Position(NamedTuple):
    pawns: tuple[tuple[int, ...], ...]
    """By seat, each pawn's steps past its own start field, or YARD. A pawn keeps its index."""
    turn: int
    tries: int
    """Throws left in this turn, the coming or present one included, unless a 6 earns another."""
    die: int = 0
    """The throw still to be played, or 0."""
    just_entered: bool = False
    finished: tuple[int, ...] = ()


class Pawn(NamedTuple):
    seat: int
    number: int


class Move(NamedTuple):
    pawn: Pawn
    start: int
    end: int
    victim: Pawn | None


@dataclass(frozen=True, slots=True)
class Moved(Event):
    move: Move


@dataclass(frozen=True, slots=True)
class SentHome(Event):
    """A pawn was captured or, if `forfeit`, its own seat passed up a capture with it."""

    pawn: Pawn
    steps: int
    forfeit: bool = False


@dataclass(frozen=True, slots=True)
class WallBuilt(Event):
    """The pawn that has moved shares its field with another of its colour."""


@dataclass(frozen=True, slots=True)
class Finished(Event):
    """The seat's last pawn is in the goal."""


class Ludo(Game[Position]):
    presets = {
        "book": {},
        "classic": {"stars": False, "must_enter": True},
        "quick": {"pawns": 2, "head_start": True},
        "six": {},
    }
    handicap_in = "pawns"

    stars = Switch(on=True)
    three_tries = Switch(on=True)
    must_enter = Switch()
    missed_capture = Switch()
    jump_in_goal = Switch(on=True)
    head_start = Switch()
    pawns = Number(4, 1, GOAL)
    play_on = Switch()
    walls = Switch().formerly(False)
    # With three at a board for four, it matters who has the empty corner behind them.
    first_place = Number(0, 0, 5)

    @classmethod
    def seats_for(cls, preset: str, options: Values) -> range:
        return range(2, 7 if preset == "six" else 5)

    @cached_property
    def arms(self) -> int:
        return 6 if self.preset == "six" else 4

    @cached_property
    def track(self) -> int:
        """The number of fields on the track, and so the steps to the first goal field."""
        return self.arms * ARM

    @cached_property
    def places(self) -> tuple[int, ...]:
        """The arms that are in use, clockwise. Two players sit opposite each other."""
        return (0, self.arms // 2) if self.players == 2 else tuple(range(self.players))

    @cached_property
    def corners(self) -> tuple[int, ...]:
        """Each seat's arm."""
        first = self.first_place % self.players
        return self.places[first:] + self.places[:first]

    def field(self, seat: int, steps: int) -> int:
        """Where on the shared track a pawn stands."""
        return (self.corners[seat] * ARM + steps) % self.track

    def is_star(self, steps: int) -> bool:
        return self.stars and 0 <= steps < self.track and steps % ARM == STAR

    def start(self) -> Position:
        pawns = tuple(map(self._set_out, self.handicap))
        return Position(pawns, 0, self._tries(pawns[0]))

    def _set_out(self, home: int) -> tuple[int, ...]:
        """One seat's pawns, so many of them being at the far end of the goal."""
        waiting, end = [YARD] * (self.pawns - 1 - home), self.track + GOAL
        return (0 if self.head_start else YARD, *waiting, *range(end - home, end))

    @property
    def most_handicap(self) -> int:
        return self.pawns - 1

    def actor(self, state: Position) -> int | None:
        if self.is_over(state):
            return None
        return state.turn if state.die else CHANCE

    def is_over(self, state: Position) -> bool:
        return len(state.finished) >= (self.players - 1 if self.play_on else 1)

    def turn(self, state: Position) -> int:
        return state.turn

    def owner(self, state: Position) -> int:
        """Whose pawns the throw is for."""
        return state.turn

    def chance(self, state: Position) -> Throw:
        return Throw(1)

    def legal(self, state: Position) -> list[str]:
        return list(self.moves(state)) or ["pass"]

    def moves(self, state: Position) -> dict[str, Move]:
        """What the die allows, by action text."""
        moves = self._open_moves(state)
        if state.just_entered and "move 0" in moves:
            return {"move 0": moves["move 0"]}
        if self.must_enter and "enter" in moves:
            return {"enter": moves["enter"]}
        return moves

    def _open_moves(self, state: Position) -> dict[str, Move]:
        moves: dict[str, Move] = {}
        owner = self.owner(state)
        for number, start in enumerate(state.pawns[owner]):
            move = self.attempt(state, Pawn(owner, number))
            if isinstance(move, Move):
                moves.setdefault(action_from(start), move)
        return moves

    def attempt(self, state: Position, pawn: Pawn) -> Move | Refusal:
        """The pawn's move with this die, or what stands in its way."""
        own = state.pawns[pawn.seat]
        start = own[pawn.number]
        if start == YARD and state.die != SIX:
            return _NEEDS_SIX
        end = 0 if start == YARD else start + state.die
        if end >= self.track + GOAL:
            return _OVERSHOOTS
        if self.walls and (reason := self._walled(state, pawn.seat, start, end)):
            return reason
        if end in own:
            builds = self.walls and end < self.track
            return Move(pawn, start, end, None) if builds else _OWN_PAWN
        if end >= self.track:
            passed = range(max(start + 1, self.track), end)
            if not self.jump_in_goal and any(steps in own for steps in passed):
                return _NO_JUMP
            return Move(pawn, start, end, None)
        victim = self.occupant(state, self.field(pawn.seat, end))
        move = Move(pawn, start, end, victim)
        return self.meeting(move) if victim else move

    def _walled(self, state: Position, seat: int, start: int, end: int) -> Refusal | None:
        closed = self.walls_against(state, seat)
        if any(self.field(seat, it) in closed for it in range(start + 1, min(end + 1, self.track))):
            return _WALL
        full = end < self.track and self.crowd(state, self.field(seat, end)) > 1
        return _FULL if full else None

    def walls_of(self, state: Position, seat: int) -> set[int]:
        """Where two of the seat's pawns stand together, in its own steps."""
        own = state.pawns[seat]
        return {it for it in own if it != YARD and own.count(it) > 1}

    def walls_against(self, state: Position, seat: int) -> set[int]:
        """The fields that the seat's pawns may neither pass nor land on."""
        rivals = (it for it in range(self.players) if self.walls and it not in self.side(seat))
        return {self.field(it, steps) for it in rivals for steps in self.walls_of(state, it)}

    def crowd(self, state: Position, field: int) -> int:
        """How many pawns stand on a field of the track."""
        return sum(
            own.count((field - arm * ARM) % self.track)
            for arm, own in zip(self.corners, state.pawns, strict=True)
        )

    def meeting(self, move: Move) -> Move | Refusal:
        """What comes of landing on another seat's pawn."""
        return _SAFE_STAR if self.is_star(move.end) else move

    def occupant(self, state: Position, field: int) -> Pawn | None:
        for seat, own in enumerate(state.pawns):
            steps = (field - self.corners[seat] * ARM) % self.track
            if steps in own:
                return Pawn(seat, own.index(steps))
        return None

    def forfeit(self, state: Position, move: Move) -> Move | None:
        """The capture that this move would pass up, if that costs a pawn."""
        if not self.missed_capture or move.victim:
            return None
        missed = [it for it in self.moves(state).values() if it.victim and it.start != YARD]
        return max(missed, key=lambda it: it.start, default=None)

    def play(self, state: Position, action: str, tell: Tell) -> Position:
        seat = state.turn
        if not state.die:
            faces = faces_of(action)
            tell(Rolled(seat, faces))
            return state._replace(die=faces[0])
        if action == "pass":
            tell(Passed(seat))
            return self._next_throw(state._replace(just_entered=False))
        move = self.moves(state)[action]
        after = _with(state, move.pawn, move.end)._replace(just_entered=move.start == YARD)
        tell(Moved(seat, move))
        if victim := move.victim:
            tell(SentHome(seat, victim, state.pawns[victim.seat][victim.number]))
            after = _with(after, victim, YARD)
        if missed := self.forfeit(state, move):
            tell(SentHome(seat, missed.pawn, missed.start, forfeit=True))
            after = _with(after, missed.pawn, YARD)
        if self.walls and move.end in self.walls_of(after, move.pawn.seat):
            tell(WallBuilt(seat))
        if min(after.pawns[move.pawn.seat]) >= self.track:
            tell(Finished(move.pawn.seat))
            after = after._replace(finished=(*after.finished, move.pawn.seat), die=0, tries=1)
        return after if self.is_over(after) else self._next_throw(after)

    def _next_throw(self, state: Position) -> Position:
        if state.die == SIX:
            return state._replace(die=0, tries=1)
        if state.tries > 1:
            return state._replace(die=0, tries=state.tries - 1)
        seat = (state.turn + 1) % self.players
        while self.owner(state._replace(turn=seat)) in state.finished:
            seat = (seat + 1) % self.players
        state = state._replace(turn=seat, die=0)
        return state._replace(tries=self._tries(state.pawns[self.owner(state)]))

    def _tries(self, own: tuple[int, ...]) -> int:
        return 3 if self.three_tries and not self.in_play(own) else 1

    def in_play(self, own: tuple[int, ...]) -> bool:
        """Whether a pawn is on the track, or could still move up in the goal."""
        out = [steps for steps in own if steps != YARD]
        return any(steps < self.track + GOAL - len(out) for steps in out)

    def refusal(self, state: Position, action: str) -> Refusal | None:
        if action == "pass":
            return refuse("You can move, so you must")
        owner = self.owner(state)
        own = state.pawns[owner]
        named = [number for number, start in enumerate(own) if action_from(start) == action]
        if not named:
            if action == "enter":
                return refuse("No pawn is left in your yard")
            return refuse("You have no pawn there") if action.startswith("move ") else None
        move = self.attempt(state, Pawn(owner, named[0]))
        if isinstance(move, Refusal):
            return move
        if "enter" in self.moves(state):
            return refuse("With a 6 you must bring a pawn out")
        return refuse("First move the new pawn off the start")

    def scores(self, state: Position) -> tuple[int, ...]:
        """The pawns in the goal."""
        return tuple(sum(steps >= self.track for steps in own) for own in state.pawns)

    def inventory(self, state: Position) -> list[int]:
        return [len(own) for own in state.pawns]

    def standings(self, state: Position) -> list[float]:
        """The order of finishing, then the pawns in the goal, then the steps made."""
        standings = self.progress(state)
        for rank, seat in enumerate(state.finished):
            standings[seat] += self.players - rank
        return standings

    def progress(self, state: Position) -> list[float]:
        """Each seat's pawns in the goal, plus the part of the whole way that it has come."""
        whole_way = self.pawns * (self.track + 1)
        return [
            home + sum(min(steps, self.track) + 1 for steps in own) / whole_way
            for home, own in zip(self.scores(state), state.pawns, strict=True)
        ]


# Made once, because a search meets them at every node.
_NEEDS_SIX = refuse("Only a 6 brings a pawn out")
_OVERSHOOTS = refuse("The goal needs an exact throw")
_OWN_PAWN = refuse("Your own pawn is standing there")
_WALL = refuse("A wall of two pawns is in the way")
_FULL = refuse("Two pawns are standing there already")
_NO_JUMP = refuse("Pawns may not pass each other in the goal")
_SAFE_STAR = refuse("That star is taken, and a pawn on a star is safe")


def action_from(start: int) -> str:
    return "enter" if start == YARD else f"move {start}"


def _with(state: Position, pawn: Pawn, steps: int) -> Position:
    pawns = list(state.pawns)
    own = pawns[pawn.seat]
    pawns[pawn.seat] = (*own[: pawn.number], steps, *own[pawn.number + 1 :])
    return state._replace(pawns=tuple(pawns))
