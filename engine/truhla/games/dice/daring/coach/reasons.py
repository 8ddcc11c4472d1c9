"""Why to throw on or to stop, where a bust loses the turn's points."""

from fractions import Fraction

from truhla.coach.figures import percent
from truhla.text import Texts

_ = Texts(__name__)


def to_catch_up(gap: int, bust: Fraction) -> str:
    return _("Still {n} behind, and the throw scores {p} of the time", n=gap, p=percent(1 - bust))


def to_risk(points: int, bust: Fraction) -> str:
    return _("Risks {n}, but the throw scores {p} of the time", n=points, p=percent(1 - bust))


def to_bank(points: int, bust: Fraction) -> str:
    return _("Makes {n} safe: another throw busts {p} of the time", n=points, p=percent(bust))
