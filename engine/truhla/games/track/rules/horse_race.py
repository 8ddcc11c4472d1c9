"""Horse Race: one lap over hedges, a water jump and a wall, with a tote if wanted."""

from typing import NamedTuple

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Passed, Rolled, Tell
from truhla.core.game import CHANCE, TABLE, Game
from truhla.core.options import Number, Switch
from truhla.core.refusal import Refusal, Refusals
from truhla.core.tuples import replaced
from truhla.games.track.rules.running import Runner, Runners, Stopped, anyone_behind, next_up, run
from truhla.games.track.rules.tote import Bet, Staked, Tote

refuse = Refusals(__name__)

LANES = 4
FINISH = 60
FALL = 31
JUMPS = {6: 0, 19: 27, 42: 32, 52: 57, 58: 53}


class Race(NamedTuple):
    horses: Runners
    """The horses, in the order of their lanes."""
    in_stalls: frozenset[int]
    """The horses that still need their start throw."""
    tote: Tote
    horse: int = 0
    """The one whose throw it is."""
    die: int = 0

    @property
    def lane(self) -> int:
        return self.horse + 1

    @property
    def gets_away(self) -> bool:
        """Whether the die moves the horse."""
        return self.horse not in self.in_stalls or self.die == self.lane


class HorseRace(Game[Race]):
    seats = range(2, LANES + 1)

    start_throw = Switch(on=True)
    horses = Number(1, 1, 3)
    tote = Switch()
    onlookers = Number(0, 0, 8)
    chips = Number(30, 1, 100, offered=(5, 10, 20, 30, 50, 100))
    max_stake = Number(5, 1, 10)

    @property
    def riders(self) -> list[int]:
        """The seat in each lane. Everyone has one horse, and the spare lanes go to the first."""
        seats = range(self.players)
        more = (seat for seat in seats for _horse in range(1, self.horses))
        return [*seats, *more][:LANES]

    @property
    def lanes(self) -> range:
        return range(1, len(self.riders) + 1)

    @property
    def stakes(self) -> range:
        return range(1, min(self.max_stake, self.chips) + 1)

    def start(self) -> Race:
        horses = tuple(Runner(seat, 0) for seat in self.riders)
        backers = self.players + self.onlookers if self.tote else 0
        in_stalls = frozenset(range(len(horses)) if self.start_throw else ())
        return Race(horses, in_stalls, Tote((self.chips,) * backers))

    def actor(self, state: Race) -> int | None:
        if (backer := state.tote.backer) is not None:
            return backer if backer < self.players else TABLE
        if state.horses[state.horse].field == FINISH:
            return None
        return self.turn(state) if state.die else CHANCE

    def turn(self, state: Race) -> int:
        backer = state.tote.backer
        if backer is not None and backer < self.players:
            return backer
        return state.horses[state.horse].seat

    def chance(self, state: Race) -> Throw:
        return Throw(1)

    def legal(self, state: Race) -> list[str]:
        if state.tote.backer is not None:
            return [f"bet {lane} {stake}" for lane in self.lanes for stake in self.stakes]
        return [f"move {state.horses[state.horse].field}" if state.gets_away else "pass"]

    def play(self, state: Race, action: str, tell: Tell) -> Race:
        seat = self.turn(state)
        if (backer := state.tote.backer) is not None:
            bet = Bet(*faces_of(action))
            tell(Staked(seat, backer, bet))
            return state._replace(tote=state.tote.taking(bet))
        if not state.die:
            faces = faces_of(action)
            tell(Rolled(seat, faces))
            return state._replace(die=faces[0])
        if action == "pass":
            tell(Passed(seat))
        else:
            state = self._gallop(state, tell)
        if state.horses[state.horse].field == FINISH:
            return state._replace(die=0, tote=state.tote.settled(state.lane, seat, tell))
        horses, horse = next_up(state.horses, state.horse, tell)
        return state._replace(horses=horses, horse=horse, die=0)

    def _gallop(self, state: Race, tell: Tell) -> Race:
        number = state.horse
        horse = run(state.horses, number, state.die, FINISH, JUMPS, tell)
        horses = replaced(state.horses, number, horse)
        if horse.field == FALL:
            waits = anyone_behind(horses, FALL)
            tell(Stopped(horse.seat, number, waits))
            horses = replaced(horses, number, horse._replace(waits=waits, misses=int(not waits)))
        return state._replace(horses=horses, in_stalls=state.in_stalls - {number})

    def refusal(self, state: Race, action: str) -> Refusal | None:
        if state.tote.backer is not None:
            return refuse(
                "First stake from 1 to {most} on a horse from 1 to {lanes}",
                most=self.stakes[-1],
                lanes=self.lanes[-1],
            )
        if action == "pass":
            return refuse("Your horse can run, so it must")
        if not action.startswith("move "):
            return None
        if not state.gets_away:
            return refuse("This horse starts only on a {n}", n=state.lane)
        return refuse("This throw is for the horse on space {n}", n=state.horses[state.horse].field)

    def scores(self, state: Race) -> tuple[int, ...]:
        """The field of each seat's leading horse."""
        return tuple(
            max(horse.field for horse in state.horses if horse.seat == seat)
            for seat in range(self.players)
        )

    def stopped(self, state: Race, tell: Tell) -> Race:
        return state._replace(tote=state.tote.refunded())

    def inventory(self, state: Race) -> int:
        return sum(state.tote.purses) + state.tote.pool
