"""Figures for a turn in which some dice are held and the others are thrown again."""

from collections.abc import Callable
from fractions import Fraction

from truhla.bots.bot import finish
from truhla.core.events import Faces
from truhla.games.dice.common.bots.holds import HoldValues
from truhla.games.dice.common.coach.odds import chance_of
from truhla.games.dice.common.rules.holds import Holds
from truhla.text import Texts

_ = Texts(__name__)


def chance_with(holds: Holds, held: Faces, happens: Callable[[Faces], object]) -> Fraction:
    """The chance of a hand for which `happens` is true, after one throw of the unheld dice."""
    return chance_of(holds.dice - len(held), lambda it: happens(tuple(sorted(held + it))))


def mean_with(holds: Holds, held: Faces, left: int, worth: Callable[[Faces], float]) -> float:
    """The mean worth of the final hand, if all the remaining throws are played for it."""
    return finish(HoldValues(holds, worth).throwing(held, left))


def over_throws(left: int, reason: str) -> str:
    """Adds how many throws a reason's chance counts on, since the odds beside it cover one."""
    return _.plural("{reason} (in {n} throw)", "{reason} (in {n} throws)", left, reason=reason)
