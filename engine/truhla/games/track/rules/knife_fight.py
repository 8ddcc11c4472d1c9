"""Knife Fight, by Šaman: two armies meet on the Ludo track, battle after battle."""

from truhla.core.chance import Throw, faces_of
from truhla.core.events import Passed, Rolled, Tell
from truhla.core.game import CHANCE, Game
from truhla.core.options import Number, Switch
from truhla.core.refusal import Refusal, Refusals
from truhla.games.track.rules.war import (
    CASTLE,
    BattleEnded,
    Captured,
    HeldOut,
    KnivesDrawn,
    Mustered,
    Obeyed,
    Order,
    Soldier,
    War,
    duels,
    is_surrounded,
    march,
    way_in,
)

refuse = Refusals(__name__)

SIX = 6
MOST_MEN = 24
HEROES = 2
"""In an army. They are its first men, and so go into its first battle."""
QUIET_TURNS = 40
UNDECIDED_BATTLES = 3


class KnifeFight(Game[War]):
    presets = {"book": {}, "quick": {"men": 8}}

    men = Number(MOST_MEN, 1, MOST_MEN, offered=(4, 8, 12, 16, 20, 24))
    heroes = Switch().formerly(False)

    def heroes_of(self, seat: int) -> range:
        first = seat * self.men
        return range(first, first + min(HEROES, self.men) * self.heroes)

    def is_hero(self, man: int) -> bool:
        return man in self.heroes_of(man // self.men)

    def start(self) -> War:
        armies = (tuple(range(self.men)), tuple(range(self.men, 2 * self.men)))
        return War(armies, (0,) * (2 * self.men))

    def actor(self, state: War) -> int | None:
        if state.mustering and (state.undecided == UNDECIDED_BATTLES or 0 in self.scores(state)):
            return None
        return state.turn if state.die else CHANCE

    def turn(self, state: War) -> int:
        return state.turn

    def chance(self, state: War) -> Throw:
        return Throw(1)

    def legal(self, state: War) -> list[str]:
        return ["again", "stop"] if state.mustering else list(self.orders(state)) or ["pass"]

    def orders(self, state: War) -> dict[str, Order]:
        """What the die allows in battle, by action text."""
        side, men, orders = state.turn, state.on_field(), {}
        way = way_in(side, state.die)
        if (waiting := state.waiting(side)) and way[-1] not in men:
            orders["enter"] = Order(waiting[0], way)
        for start, soldier in men.items():
            if soldier.side != side:
                continue
            for direction in (1, -1):
                way = march(start, state.die, direction)
                if way[-1] not in men:
                    orders[f"move {start} {way[-1]}"] = Order(soldier, way)
                victim = men.get(start + direction * state.die)
                if victim and victim.side != side:
                    orders[f"shoot {start} {victim.field}"] = Order(soldier, way, victim)
        return orders

    def play(self, state: War, action: str, tell: Tell) -> War:
        if not state.die:
            (die,) = faces_of(action)
            tell(Rolled(state.turn, (die,)))
            if state.mustering and (state.second_throw or die != SIX):
                return _muster(state, die + SIX * state.second_throw, tell)
            return state._replace(die=die)
        if action == "again":
            return state._replace(die=0, second_throw=True)
        if action == "stop":
            return _muster(state, SIX, tell)
        if action == "pass":
            tell(Passed(state.turn))
            return _end_turn(state, tell)
        order = self.orders(state)[action]
        tell(Obeyed(state.turn, order))
        victim = order.victim
        after = _shoot(state, order.soldier, victim) if victim else self.advance(state, order, tell)
        for side in (0, 1):
            if not after.force(side):
                return _end_battle(after, 1 - side, tell)
        for field in sorted(duels(after.on_field()) - duels(state.on_field())):
            tell(KnivesDrawn(state.turn, field))
        if state.die == SIX and not victim and not state.second_throw:
            return after._replace(die=0, second_throw=True)
        return _end_turn(after, tell)

    def advance(self, state: War, order: Order, tell: Tell) -> War:
        """Move a man. His prisoners are taken first, and only then may he be taken himself."""
        end = order.end
        state = _changed(state, order.soldier._replace(field=end))
        men = state.on_field()
        for field in (end - 1, end + 1, end):
            if not is_surrounded(men, field):
                continue
            if self.is_hero(men[field].man):
                tell(HeldOut(state.turn, men[field]))
            else:
                tell(Captured(state.turn, men[field]))
                men[field] = men[field]._replace(side=1 - men[field].side)
                state = _changed(state, men[field])._replace(struck=True)
        return state

    def refusal(self, state: War, action: str) -> Refusal | None:
        if state.mustering:
            return refuse("First decide whether to throw for more men")
        if action == "pass":
            return refuse("You can move or shoot, so you must")
        if action == "enter":
            waits = state.waiting(state.turn)
            return _TAKEN if waits else refuse("Nobody is waiting in your castle")
        verb, *fields = action.split(" ")
        numbers = all(it.isascii() and it.isdigit() and len(it) <= 2 for it in fields)
        if verb not in ("move", "shoot") or len(fields) != 2 or not numbers:
            return None
        start, end = map(int, fields)
        men = state.on_field()
        if start not in men or men[start].side != state.turn:
            return refuse("You have no man there")
        if verb == "shoot":
            if end not in men or men[end].side == state.turn:
                return refuse("There is no enemy to shoot there")
            return refuse("The enemy must be exactly {n} away", n=state.die)
        if end not in (march(start, state.die, direction)[-1] for direction in (1, -1)):
            return refuse("A man moves exactly {n}, forward or back", n=state.die)
        return refuse("He would end where he stands") if end == start else _TAKEN

    def scores(self, state: War) -> tuple[int, ...]:
        """Each side's living men."""
        return (state.army(0), state.army(1))

    def winners(self, state: War) -> tuple[int, ...]:
        leaders = super().winners(state)
        return leaders if len(leaders) == 1 else ()

    def inventory(self, state: War) -> int:
        return sum(self.scores(state)) + len(state.dead) + state.buried


_TAKEN = refuse("Somebody is standing there")


def _muster(state: War, thrown: int, tell: Tell) -> War:
    side, reserves = state.turn, list(state.reserves)
    called, reserves[side] = reserves[side][:thrown], reserves[side][thrown:]
    tell(Mustered(side, len(called)))
    forces = (*state.forces, *(Soldier(man, side, CASTLE) for man in called))
    state = state._replace(reserves=tuple(reserves), forces=forces, die=0, second_throw=False)
    if side == 0:
        return state._replace(turn=1)
    larger = int(len(called) > len(state.force(0)))
    opener = larger if state.battle == 1 else state.opener
    return state._replace(mustering=False, opener=opener, turn=opener)


def _shoot(state: War, shooter: Soldier, victim: Soldier) -> War:
    victims = list(state.victims)
    victims[shooter.man] += 1
    return state._replace(
        forces=tuple(it for it in state.forces if it != victim),
        dead=(*state.dead, victim),
        victims=tuple(victims),
        struck=True,
    )


def _changed(state: War, soldier: Soldier) -> War:
    forces = tuple(soldier if it.man == soldier.man else it for it in state.forces)
    return state._replace(forces=forces)


def _end_turn(state: War, tell: Tell) -> War:
    quiet = 0 if state.struck else state.quiet + 1
    if quiet == QUIET_TURNS:
        return _end_battle(state, None, tell)
    return state._replace(turn=1 - state.turn, die=0, second_throw=False, quiet=quiet, struck=False)


def _end_battle(state: War, winner: int | None, tell: Tell) -> War:
    tell(BattleEnded(state.turn, state.battle, winner))
    # Veterans go first next time, so that their names and tallies become familiar.
    reserves = tuple(
        (*(it.man for it in state.force(side)), *state.reserves[side]) for side in (0, 1)
    )
    unburied = tuple(it for it in state.dead if it.side != winner)
    return War(
        reserves,
        state.victims,
        dead=unburied,
        buried=state.buried + len(state.dead) - len(unburied),
        battle=state.battle + 1,
        undecided=state.undecided + 1 if winner is None else 0,
        opener=1 - (state.opener if winner is None else winner),
    )
