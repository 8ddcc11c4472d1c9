"""One action, as the player who is to do its sums may know it."""

from typing import Any, NamedTuple, TypeVar

from truhla.core.events import Event, Rolled
from truhla.sums.sum import Die, dice

E = TypeVar("E", bound=Event)


class Step(NamedTuple):
    """The states and events are one viewer's, so no sum can rest on another's secret."""

    before: Any
    after: Any
    events: tuple[Event, ...]

    @property
    def thrown(self) -> tuple[Die, ...]:
        """The dice of this action, if it is an open throw."""
        rolled = self.told(Rolled)
        return dice(rolled.faces) if rolled else ()

    def told(self, kind: type[E]) -> E | None:
        return next((event for event in self.events if isinstance(event, kind)), None)
