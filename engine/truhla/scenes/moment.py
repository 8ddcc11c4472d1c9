"""All that a table may know when it draws: one seat's view, and who is sitting where."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from truhla.core.events import Event
from truhla.scenes.palette import SEATS

S = TypeVar("S")
E = TypeVar("E", bound=Event)


@dataclass(frozen=True, slots=True)
class Player:
    """The person or bot in one seat."""

    name: str
    place: int
    """Where they sit, clockwise from 0. It stays the same in a rematch, while the seats rotate."""
    look: int
    """Their colour and shape, as an index into `palette.SEATS`."""
    bot: bool = False
    picture: str = ""
    """A known player's animal or an opponent's face: see `props.seats.face`."""
    cannot_read: bool = False
    heroes: tuple[str, ...] = ()
    """The names that they have given to their heroes, in a game that has any. Any may be empty."""

    @property
    def colour(self) -> str:
        return SEATS[self.look].colour


@dataclass(frozen=True)
class Moment(Generic[S]):
    """What a table draws from: the state and the events, as one viewer knows them."""

    state: S
    """The state as the viewer sees it."""
    before: S
    """The state as the viewer saw it before `events`."""
    events: tuple[Event, ...]
    """What has just happened and is to be acted out. Empty after a reload, an undo or a draft."""
    log: tuple[Event, ...]
    """Every event that the viewer has witnessed, `events` included."""
    players: tuple[Player, ...]
    """By seat."""
    viewer: int | None
    """The seat whose secrets are shown, or None for nobody's, as under the hand-over cover."""
    actor: int | None
    turn: int
    winners: tuple[int, ...]
    legal: tuple[str, ...]
    """What a person may do now: nothing while a bot, chance or the app itself is to act."""
    may_throw: bool
    """Whether the table waits for a person to throw."""
    throws: int
    """How often chance has acted. It makes dice scatter the same way after a reload."""
    draft: tuple[str, ...] = ()
    """The half-made choice: the parts of the last `Draft` tapped since an action."""
    note: str = ""
    """Why the last tap was refused."""
    german_suits: bool = False
    turned: bool = False
    """Whether the prompt is to face the far side of a tablet that lies flat."""
    seconds: int = 0
    """How long the table's timer has run."""
    paused: bool = False
    hurried: bool = False
    """Whether what `Table.hurry` offers is switched on."""
    unconfirmed: int | None = None
    """The person whose turn `Table.confirms` keeps open. `turn` has already moved on."""
    own_dice: bool = False
    """Whether the throw that is awaited is made with real dice."""
    withholds: bool = False
    """Whether the seat in turn does its own sums, so is not to see what a choice would make."""
    facing: int | None = None
    """Where others play on other devices: the seat whose side of the board is nearest."""
    lot: int = 0
    """A number that no other seat can guess, to seed what is picked at random for the viewer."""

    @property
    def over(self) -> bool:
        return self.actor is None

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def happened(self, kind: type[E]) -> E | None:
        """The last event of the kind among those that have just happened."""
        return next((event for event in reversed(self.events) if isinstance(event, kind)), None)

    def latest(self, kind: type[E], seat: int | None = None) -> E | None:
        """The last event of the kind in the whole game, by any seat or by that one."""
        for event in reversed(self.log):
            if isinstance(event, kind) and seat in (None, event.seat):
                return event
        return None


def faced(at: Moment[S], seat: int) -> Moment[S]:
    """The moment with the table turned, so that the seat has the first place."""
    first, count = at.players[seat].place, len(at.players)
    players = tuple(replace(it, place=(it.place - first) % count) for it in at.players)
    return replace(at, players=players, facing=seat)
