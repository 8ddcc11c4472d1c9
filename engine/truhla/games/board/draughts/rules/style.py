"""How men and kings move, which is all that most kinds of draughts disagree about."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from truhla.core.refusal import Refusal, Refusals
from truhla.games.board.common.rules.squares import DIAGONALS

refuse = Refusals(__name__)


class Haul(NamedTuple):
    """What a capture takes, and with what, for ranking it against other captures."""

    by_king: bool
    victims: tuple[bool, ...]
    """In the order of jumping, whether each is a king."""


class Priority(NamedTuple):
    """A rule that ranks the possible captures. Only those that rank highest may be played."""

    rank: Callable[[Haul], int]
    reason: Refusal


KING_FIRST = Priority(lambda haul: haul.by_king, refuse("When a king can capture, a king must"))
MOST_PIECES = Priority(
    lambda haul: len(haul.victims), refuse("You must choose the capture that takes the most pieces")
)
MOST_KINGS = Priority(
    lambda haul: sum(haul.victims), refuse("You must choose the capture that takes the most kings")
)
EARLIEST_KING = Priority(
    lambda haul: -(*haul.victims, True).index(True),
    refuse("You must choose the capture that meets a king soonest"),
)
# Read as binary digits, the victims of equally long captures rank by their first difference.
EARLIEST_NEXT_KING = Priority(
    lambda haul: sum(king << place for place, king in enumerate(reversed(haul.victims))),
    refuse("You must choose the capture that meets the next king sooner"),
)
KING_AMONG_EQUALS = KING_FIRST._replace(
    reason=refuse("A king takes as many here, so you must capture with the king")
)


@dataclass(frozen=True, slots=True)
class Style:
    men_capture: Literal["forward", "backward", "both"] = "forward"
    men_take_kings: bool = True
    crowns_in_passing: bool = False
    """Whether a man that touches the far rank in mid-capture goes on as a king."""
    kings_fly: bool = True
    king_directions: tuple[int, ...] = DIAGONALS
    priorities: tuple[Priority, ...] = ()
    """Each settles the ties that those before it leave."""
    lone_kings_draw: bool = False
    """Whether one king against one king is drawn after only five moves each."""
    dark_begins: bool = False
    """Whether seat 0 has the dark pieces. It changes no move."""
