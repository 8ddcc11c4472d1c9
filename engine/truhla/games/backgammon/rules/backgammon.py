"""Game 27, Backgammon: as Puff or by the international rules, with the cube and matches."""

from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar

from truhla.core.chance import Below, Chance, Throw, faces_of, roll
from truhla.core.events import Faces, Tell
from truhla.core.options import Amendment, Switch, Values
from truhla.core.refusal import IllegalAction, Refusal, Refusals
from truhla.games.backgammon.rules.board import BAR, HOME, MEN, OFF, Position, Side, rearmost, side
from truhla.games.backgammon.rules.events import Conceded, Doubled, Dropped, Opened, Restarted, Took
from truhla.games.backgammon.rules.moves import THROWS, EitherOrder
from truhla.games.backgammon.rules.puff import MATCH_TO, Cube, Phase, Puff, State

refuse = Refusals(__name__)

DOUBLE, AGAIN, TAKE, DROP = "double", "again", "take", "drop"
HIGHEST_CUBE, HIGHEST_CLUB_CUBE = 64, 4096
PLAIN, GAMMON, BACKGAMMON = 1, 2, 3


def concede(seat: int, times: int) -> str:
    return f"concede {seat} {times}"


_CONCESSIONS = {
    concede(seat, times): (seat, times) for seat in (0, 1) for times in (PLAIN, GAMMON, BACKGAMMON)
}


class ModernMoves(EitherOrder):
    def dice(self, faces: Faces) -> Faces:
        return faces * 2 if faces[0] == faces[1] else faces


class OpeningThrow(Throw):
    """The throw that opens a game, which is never a double."""

    def outcomes(self) -> list[str]:
        return [roll((low, high)) for low, high in THROWS if low != high]

    def draw(self, below: Below) -> str:
        outcomes = self.outcomes()
        return outcomes[below(len(outcomes))]

    def accept(self, action: str) -> str:
        accepted = super().accept(action)
        if len(set(faces_of(accepted))) == 1:
            raise IllegalAction(action, refuse("The opening throw is never a double"))
        return accepted


class Opener:
    """Decides whose die of the opening throw is the higher.

    The throw that follows gives the faces.
    """

    secret = False

    def outcomes(self) -> list[str]:
        return ["opens 0", "opens 1"]

    def draw(self, below: Below) -> str:
        return self.outcomes()[below(2)]

    def accept(self, action: str) -> str:
        if action not in self.outcomes():
            raise IllegalAction(action, refuse("First it must be decided who opens this game"))
        return action


class Backgammon(Puff):
    cube = Switch()
    match_to = MATCH_TO
    auto_bear_off = Switch().formerly(False)
    """It changes no rule, but lets the table play a seat's last moves."""
    throw_to_open = Amendment()

    notation_at = "truhla.games.backgammon.rules.notation:BackgammonNotation"
    presets: ClassVar[Mapping[str, Values]] = {"book": {}, "modern": {}}
    opening = side({24: 2, 13: 5, 8: 3, 6: 5})

    def __init__(
        self, players: int | None = None, preset: str = "book", options: Values | None = None
    ) -> None:
        super().__init__(players, preset, options)
        self.modern = preset == "modern"
        if self.modern:
            self.moves = ModernMoves()

    @property
    def goal(self) -> int:
        return self.match_to

    def unbegun(self, state: State) -> bool:
        """Whether a game awaits its opening throw. One that was set up further on has none."""
        return not state.thrown and state.sides == self.start().sides and state.cube.value == 1

    def throws_to_open(self, state: State) -> bool:
        """Whether the coming throw is one die each: a later game's first, in `modern`."""
        return self.modern and self.throw_to_open and any(state.points) and self.unbegun(state)

    def chance(self, state: State) -> Chance:
        if state.phase is Phase.OPENER:
            return Opener()
        return OpeningThrow(2) if self.modern and self.unbegun(state) else Throw(2)

    def legal(self, state: State) -> Sequence[str]:
        if state.phase is Phase.OFFER:
            return AGAIN, DOUBLE
        return (DROP, TAKE) if state.phase is Phase.ANSWER else super().legal(state)

    def anytime(self, state: State) -> Collection[str]:
        return _CONCESSIONS.keys()

    def bears_off_itself(self, state: State) -> bool:
        """Whether the seat in turn has every man home in a pure race, and need not tap."""
        return (
            self.auto_bear_off
            and rearmost(state.position[0]) <= HOME
            and not in_contact(state.sides)
        )

    def most_to_lose(self, state: State, seat: int) -> int:
        """How many times the cube this game can still cost the seat."""
        mine = state.sides[seat]
        may_drop = state.phase is Phase.ANSWER and state.turn == seat
        if not self.modern or mine[OFF] or may_drop:
            return PLAIN
        return BACKGAMMON if in_contact(state.sides) else stake_times(mine)

    def play(self, state: State, action: str, tell: Tell) -> State:
        if action in _CONCESSIONS:
            loser, times = _CONCESSIONS[action]
            tell(Conceded(loser))
            return self.won(state._replace(steps=()), 1 - loser, times, tell)
        if state.phase is Phase.OPENER:
            return state._replace(turn=int(action.removeprefix("opens ")), phase=Phase.THROW)
        if self.throws_to_open(state):
            after, (low, high) = super().play(state, action, tell), faces_of(action)
            tell(Opened(state.turn, high, low))
            return after
        return self._play_on(state, action, tell)

    def _play_on(self, state: State, action: str, tell: Tell) -> State:
        seat, doubled = state.turn, 2 * state.cube.value
        if action == AGAIN:
            return state._replace(phase=Phase.THROW)
        if action == DOUBLE:
            tell(Doubled(seat, doubled))
            return state._replace(turn=1 - seat, phase=Phase.ANSWER)
        if action == TAKE:
            tell(Took(seat, doubled))
            return state._replace(turn=1 - seat, phase=Phase.THROW, cube=Cube(doubled, seat))
        if action == DROP:
            tell(Dropped(seat))
            return self.won(state, 1 - seat, 1, tell)
        return super().play(state, action, tell)

    def reveals(self, state: State, action: str) -> bool:
        return action == DOUBLE

    def handed_over(self, state: State) -> State:
        state = super().handed_over(state)
        return state if self.no_double(state) else state._replace(phase=Phase.OFFER)

    def no_double(self, state: State) -> Refusal | None:
        """Why the seat may not double at the start of its turn, if it may not."""
        value, owner, crawford = state.cube
        if not self.cube:
            return refuse("This game is played without the doubling cube")
        if crawford and not self.club_rules:
            return refuse("This is the Crawford game, in which nobody doubles")
        if owner not in (None, state.turn):
            return refuse("Only the player who holds the cube may double")
        if self.club_rules and value < HIGHEST_CLUB_CUBE:
            return None
        if value >= HIGHEST_CUBE:
            return refuse("The cube goes no higher")
        if self.match_to > 1 and state.points[state.turn] + value >= self.match_to:
            return refuse("Winning this game already wins you the match")
        return None

    def decided(self, state: State, tell: Tell) -> State | None:
        mine, theirs = state.position
        if mine[OFF] < MEN:
            return None
        return self.won(state, state.turn, stake_times(theirs) if self.modern else 1, tell)

    def won(self, state: State, seat: int, times: int, tell: Tell) -> State:
        after = super().won(state, seat, times, tell)
        if after.points[seat] >= self.match_to:
            return after
        tell(Restarted(seat))
        crawford = max(state.points) < self.match_to - 1 == after.points[seat]
        fresh = self.start()._replace(points=after.points, cube=Cube(crawford=crawford))
        return fresh._replace(phase=Phase.OPENER) if self.throws_to_open(fresh) else fresh

    def refusal(self, state: State, action: str) -> Refusal | None:
        if state.phase is Phase.ANSWER:
            return refuse("First take the double, or give up this game")
        if state.phase is Phase.OFFER:
            return refuse("First double, or throw the dice")
        if action == DOUBLE:
            return self.no_double(state) or refuse("You may double only before you throw")
        return super().refusal(state, action)


def in_contact(sides: Position) -> bool:
    """Whether a man can still be hit."""
    return sum(map(rearmost, sides)) > BAR


def stake_times(loser: Side) -> int:
    """The stake's multiplier.

    It is a gammon if the loser has no man off, and a backgammon if one has not even left the
    winner's home.
    """
    if loser[OFF]:
        return PLAIN
    return BACKGAMMON if rearmost(loser) >= BAR - HOME else GAMMON
