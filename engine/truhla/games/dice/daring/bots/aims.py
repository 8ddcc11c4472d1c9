"""What a turn's points are worth to a seat: just points, or a better chance of winning."""

from collections.abc import Callable
from math import exp, prod
from typing import NamedTuple

from truhla.bots.normal import chance_of_lead
from truhla.games.dice.daring.bots.turn_table import HORIZON, Aim, TurnTable
from truhla.games.dice.daring.rules.scoring import DICE

TO_THE_HORIZON = Aim(lambda made: made >= HORIZON, lost=0, least=0, most=HORIZON)
"""An aim whose table gives the chance of making up any gap in one turn.

The turn is started that far below the top of the table.
"""
_NEAR = 6
_CUSHION = 80
"""How far past the target it can pay to go, when the others have one more turn."""


class Pace(NamedTuple):
    mean: float
    """The steps that a turn makes on average."""
    variance: float
    """The variance of the number of turns that a race takes, per turn."""


class Race(NamedTuple):
    """Where the seat in turn stands, in steps."""

    pace: Pace
    needs: int
    least: int
    rivals: tuple[int, ...]
    """What each of the others needs: nothing or less once it has reached the target."""
    after_loss: int
    """What the seat needs if it loses the turn, which is more if that wipes out its score."""
    after_wipe_out: int
    exact: bool
    last_round: bool
    to_follow: tuple[int, ...] | None
    """In the last round, what each rival needs that has its turn still to come."""


def for_points(race: Race) -> Aim:
    """The aim of making the most points, where reaching the target saves a whole turn."""
    lost = race.needs - race.after_loss

    def banked(made: int) -> float:
        if made < race.needs:
            return made
        return lost if race.exact and made > race.needs else race.needs + race.pace.mean

    return Aim(banked, lost, race.least, _most(race, 1), race.needs - race.after_wipe_out)


def for_the_win(race: Race, in_one_turn: TurnTable) -> Aim:
    """The aim of winning, which is bold when behind and careful when ahead.

    `in_one_turn` is a finished table for `TO_THE_HORIZON`.
    """
    leader, closed = min(race.rivals), race.to_follow is not None

    def makes(gap: int) -> float:
        return in_one_turn.throwing(DICE, max(HORIZON - gap, 0)) if gap > 0 else 1

    def stays_ahead(needs: int, rivals: tuple[int, ...]) -> float:
        return prod(1 - (makes(it - needs) + makes(it - needs + 1)) / 2 for it in rivals)

    def racing(needs: int) -> float:
        if closed:
            return 0
        return 1 / (1 + sum(1 / _before(race, needs, it, makes) - 1 for it in race.rivals))

    def banked(made: int) -> float:
        needs = race.needs - made
        if race.exact and needs < 0:
            return lost
        if race.to_follow is not None:
            share = 1 if needs < leader else 0.5 if needs == leader else 0
            return share * stays_ahead(needs, race.to_follow)
        if needs > 0:
            return racing(needs)
        return stays_ahead(needs, race.rivals) if race.last_round else 1

    lost, beyond = racing(race.after_loss), _CUSHION - min(leader, 0) if race.last_round else 1
    return Aim(banked, lost, race.least, _most(race, beyond), racing(race.after_wipe_out))


def _most(race: Race, beyond: int) -> int:
    return max(min(race.needs + beyond, HORIZON), race.least)


def _before(race: Race, needs: int, rival: int, makes: Callable[[int], float]) -> float:
    """The chance against one rival who goes first, fitted to agree with the tables a turn later."""
    mean, variance = race.pace
    turns, lead = (rival + needs) / mean, (rival - needs) / mean
    if race.last_round:  # there is more to come, and it is worth less to be first at the target
        return _normal(lead - turns / (2 * turns + 1), 2 + variance * turns)
    # Near the target, all depends on who is the first to reach it in one turn.
    mine, theirs = makes(needs), makes(rival)
    near = mine * (1 - theirs) / (mine + theirs - mine * theirs)
    far = _normal(lead - 0.5, variance * turns)
    return far + (near - far) * exp(-turns / _NEAR)


def _normal(lead: float, variance: float) -> float:
    return chance_of_lead(lead, variance)
