"""Last Trick: whoever takes it pays, unless they took all the others too."""

from dataclasses import dataclass

from truhla.core.events import Event, Tell
from truhla.core.options import Number
from truhla.games.cards.rules.tricks import TrickGame, Tricks

MOST_DEALS = 40
ALL_EIGHT = 2
"""What the pot pays for every trick of a deal."""


@dataclass(frozen=True, slots=True)
class Forfeited(Event):
    """The seat took the last trick, and paid a chip into the pot."""


@dataclass(frozen=True, slots=True)
class TookAll(Event):
    chips: int
    """What the pot could pay."""


class LastTrick(TrickGame):
    seats = range(3, 5)

    chips = Number(5, 1, 20, offered=(1, 2, 3, 5, 8))

    def start(self) -> Tricks:
        return Tricks(((),) * self.players, (self.chips,) * self.players)

    def score_deal(self, state: Tricks, tell: Tell) -> Tricks:
        taker = state.taken[-1].taker
        if all(trick.taker == taker for trick in state.taken):
            gain = min(ALL_EIGHT, state.pot)
            tell(TookAll(taker, gain))
        else:
            gain = -1
            tell(Forfeited(taker))
        chips = tuple(held + gain * (seat == taker) for seat, held in enumerate(state.scores))
        return state._replace(scores=chips, pot=state.pot - gain)

    def finished(self, state: Tricks) -> bool:
        return 0 in state.scores or state.number >= MOST_DEALS
