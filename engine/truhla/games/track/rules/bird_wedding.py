"""The Birds' Wedding: a race through the forest, with forfeits on the way."""

from dataclasses import dataclass
from typing import NamedTuple

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Event, Rolled, Tell
from truhla.core.game import CHANCE, TABLE, Game
from truhla.core.options import Number, Switch
from truhla.core.refusal import Refusal, Refusals
from truhla.core.tuples import replaced
from truhla.games.track.rules.running import Runner, Runners, Stopped, anyone_behind, next_up, run

refuse = Refusals(__name__)

START, REGISTRY, PROCESSION, FINISH = 1, 5, 17, 50
SONG, HEAVY_STEPS, NOSE, WORM, WHISTLE, JOKE = FORFEITS = (10, 22, 24, 27, 31, 40)
JUMPS = {36: 39, 44: 29, 48: 41}
TURNS_FOR_NO_SONG = 2


class Wedding(NamedTuple):
    pawns: Runners
    chips: tuple[int, ...]
    pot: int = 0
    turn: int = 0
    die: int = 0
    owes_forfeit: bool = False

    @property
    def field(self) -> int:
        """Where the pawn whose turn it is stands."""
        return self.pawns[self.turn].field


@dataclass(frozen=True, slots=True)
class Paid(Event):
    """One chip went into the pot."""


@dataclass(frozen=True, slots=True)
class Forfeit(Event):
    field: int
    done: bool


@dataclass(frozen=True, slots=True)
class TookPot(Event):
    chips: int


class BirdWedding(Game[Wedding]):
    seats = range(2, 5)

    forfeits = Switch(on=True)
    chips = Number(5, 1, 30, offered=(1, 2, 3, 5, 10))

    def start(self) -> Wedding:
        pawns = tuple(Runner(seat, START) for seat in range(self.players))
        return Wedding(pawns, (self.chips,) * self.players)

    def actor(self, state: Wedding) -> int | None:
        if state.field == FINISH:
            return None
        if state.owes_forfeit:
            return TABLE
        return state.turn if state.die else CHANCE

    def turn(self, state: Wedding) -> int:
        return state.turn

    def chance(self, state: Wedding) -> Throw:
        return Throw(1)

    def legal(self, state: Wedding) -> list[str]:
        if not state.owes_forfeit:
            return [f"move {state.field}"]
        return ["done", "refuse"] if state.field in (SONG, WHISTLE) else ["done"]

    def play(self, state: Wedding, action: str, tell: Tell) -> Wedding:
        if state.owes_forfeit:
            state = self._forfeit(state, tell, done=action == "done")
        elif state.die:
            state = self._walk(state, tell)
        else:
            faces = faces_of(action)
            tell(Rolled(state.turn, faces))
            return state._replace(die=faces[0])
        if state.owes_forfeit or state.field == FINISH:
            return state
        pawns, turn = next_up(state.pawns, state.turn, tell)
        return state._replace(pawns=pawns, turn=turn)

    def _walk(self, state: Wedding, tell: Tell) -> Wedding:
        seat = state.turn
        pawn = run(state.pawns, seat, state.die, FINISH, JUMPS, tell)
        state = _with(state, pawn)._replace(die=0)
        if pawn.field == REGISTRY:
            return _pay(state, tell)
        if pawn.field == PROCESSION and anyone_behind(state.pawns, PROCESSION):
            tell(Stopped(seat, seat, waits=True))
            return _with(state, pawn._replace(waits=True))
        if pawn.field == FINISH:
            tell(TookPot(seat, state.pot))
            return _from_pot(state, state.pot)
        return state._replace(owes_forfeit=self.forfeits and pawn.field in FORFEITS)

    def _forfeit(self, state: Wedding, tell: Tell, *, done: bool) -> Wedding:
        tell(Forfeit(state.turn, state.field, done))
        state = state._replace(owes_forfeit=False)
        if done:
            return state
        if state.field == SONG:
            return _with(state, state.pawns[state.turn]._replace(misses=TURNS_FOR_NO_SONG))
        return _pay(state, tell)

    def refusal(self, state: Wedding, action: str) -> Refusal | None:
        if state.owes_forfeit:
            return refuse("First do what the card says")
        if action.startswith("move ") or action == "pass":
            return refuse("Your pawn must go on from space {n}", n=state.field)
        return None

    def scores(self, state: Wedding) -> tuple[int, ...]:
        """Each pawn's field."""
        return tuple(pawn.field for pawn in state.pawns)

    def inventory(self, state: Wedding) -> int:
        return sum(state.chips) + state.pot


def _with(state: Wedding, pawn: Runner) -> Wedding:
    return state._replace(pawns=replaced(state.pawns, pawn.seat, pawn))


def _pay(state: Wedding, tell: Tell) -> Wedding:
    if not state.chips[state.turn]:
        return state
    tell(Paid(state.turn))
    return _from_pot(state, -1)


def _from_pot(state: Wedding, count: int) -> Wedding:
    chips = list(state.chips)
    chips[state.turn] += count
    return state._replace(chips=tuple(chips), pot=state.pot - count)
