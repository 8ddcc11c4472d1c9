"""The protocol that every game's rules follow."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, Literal, TypeVar

from truhla.core.options import Amendment, Option, Value, Values
from truhla.core.refusal import Refusal, quoted

if TYPE_CHECKING:
    from random import Random

    from truhla.core.chance import Chance
    from truhla.core.events import Event, Tell
    from truhla.core.notation import Notation

CHANCE: Final = -1
"""The actor that throws the dice and shuffles."""

TABLE: Final = -2
"""The actor for what people do at the table: singing, miming, calling first."""

S = TypeVar("S")


class Game(ABC, Generic[S]):
    """One game's rules, for a number of players and a set of house rules.

    A state is an immutable value. No method changes one, and none reads a clock or throws a die.
    """

    seats: ClassVar[range] = range(2, 3)
    presets: ClassVar[Mapping[str, Values]] = {"book": {}}
    """Each preset's option values. Rules that no option names may depend on `self.preset`."""
    has_secrets: ClassVar[bool] = False
    low_wins: ClassVar[bool] = False
    handicap_in: ClassVar[Literal["points", "pawns"]] = "points"
    notation_at: ClassVar[str] = "truhla.core.notation:Notation"
    """The class that writes this game's states as data and as text. It loads on first use."""
    club_rules = False
    """Whether play may go on where only a club allows it, as past a draw that nobody claims."""

    def __init__(
        self, players: int | None = None, preset: str = "book", options: Values | None = None
    ) -> None:
        self.preset = preset
        self.options = self.settle(preset, options)
        vars(self).update(self.options)
        allowed = self.seats_for(preset, self.options)
        if players is not None and (type(players) is not int or players not in allowed):
            span = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
            raise ValueError(f"This game is for {span} players, not {quoted(players)}")
        self.players = allowed[0] if players is None else players
        self.handicap = (0,) * self.players
        """Each seat's head start, in points or in pawns at home."""

    @property
    def most_handicap(self) -> int:
        """The largest head start, or 0 if `start` gives none."""
        return 0

    def give(self, handicap: Sequence[int]) -> None:
        """Set the handicap, before the game starts."""
        if not isinstance(handicap, list | tuple) or len(handicap) != self.players:
            raise ValueError(f"The handicap needs {self.players} numbers, not {quoted(handicap)}")
        for size in handicap:
            if type(size) is not int or not 0 <= size <= self.most_handicap:
                wanted = f"from 0 to {self.most_handicap}" if self.most_handicap else "0"
                raise ValueError(f"A handicap in this game must be {wanted}, not {quoted(size)}")
        self.handicap = tuple(handicap)

    @classmethod
    def notation_class(cls) -> type[Notation[Any, Any]]:
        module, name = cls.notation_at.split(":")
        found: type[Notation[Any, Any]] = getattr(import_module(module), name)
        return found

    @property
    def notation(self) -> Notation[Any, S]:
        return self.notation_class()(self)

    @classmethod
    def declared_options(cls) -> dict[str, Option[Any]]:
        """The house rules that players may choose, in the order of their declaration."""
        members = {name: it for base in reversed(cls.__mro__) for name, it in vars(base).items()}
        return {
            name: it for name, it in members.items() if isinstance(it, Option) and not it.is_fixed
        }

    @classmethod
    def settle(cls, preset: str, options: Values | None = None) -> dict[str, Value]:
        """Every option's value: the one given, else the preset's, else the default."""
        if not isinstance(preset, str) or preset not in cls.presets:
            raise ValueError(
                f"Unknown preset {quoted(preset)}; there are: {', '.join(cls.presets)}"
            )
        if options is not None and not isinstance(options, Mapping):
            raise ValueError(f"The options must map names to values, not be {quoted(options)}")
        declared = cls.declared_options()
        for name, value in (options or {}).items():
            if name not in declared:
                known = ", ".join(declared) or "none"
                raise ValueError(f"Unknown option {quoted(name)}; there are: {known}")
            declared[name].check(name, value)
        defaults = {name: option.default for name, option in declared.items()}
        return {**defaults, **cls.presets[preset], **(options or {})}

    def changed_options(self) -> dict[str, Value]:
        """The house rules that differ from the preset. An amendment is never one of them."""
        plain, declared = self.settle(self.preset), self.declared_options()
        return {
            name: it
            for name, it in self.options.items()
            if it != plain[name] and not isinstance(declared[name], Amendment)
        }

    @classmethod
    def seats_for(cls, preset: str, options: Values) -> range:
        """How many may play under these rules."""
        return cls.seats

    @abstractmethod
    def start(self) -> S:
        """The opening state."""

    @abstractmethod
    def actor(self, state: S) -> int | None:
        """Who acts: a seat, CHANCE, TABLE, or None when the game is over."""

    @abstractmethod
    def turn(self, state: S) -> int:
        """The seat whose turn it is, also while chance acts."""

    @abstractmethod
    def legal(self, state: S) -> Collection[str]:
        """The actions of the seat or TABLE that acts. Also works on that seat's view."""

    @abstractmethod
    def play(self, state: S, action: str, tell: Tell) -> S:
        """The state after an action that is known to be legal. Tells each thing that happens."""

    @abstractmethod
    def refusal(self, state: S, action: str) -> Refusal | None:
        """Why the acting seat may not do this, or None if the text means nothing here.

        The action may be any text at all. The reason gives away nothing that the seat cannot see.
        """

    @abstractmethod
    def scores(self, state: S) -> tuple[int, ...]:
        """A number for each seat."""

    def chance(self, state: S) -> Chance:
        """The throw or shuffle that is due. It is asked for only while CHANCE is the actor."""
        raise NotImplementedError(f"{type(self).__name__} leaves nothing to chance")

    def anytime(self, state: S) -> Collection[str]:
        """What `play` also accepts out of turn, apart from ending the game early."""
        return ()

    def stopped(self, state: S, tell: Tell) -> S:
        """The state in which an early end leaves the game: stakes go back to their owners."""
        return state

    def standings(self, state: S) -> Sequence[float]:
        """How well each seat stands, higher being better. Ranks the seats, at the end or before."""
        return [-score if self.low_wins else score for score in self.scores(state)]

    def winners(self, state: S) -> tuple[int, ...]:
        """Who has won a finished game: nobody after a draw."""
        return self.leaders(state, range(self.players))

    def leaders(self, state: S, among: Iterable[int]) -> tuple[int, ...]:
        """Those of the given seats that stand best."""
        standings, seats = self.standings(state), tuple(among)
        best = max((standings[seat] for seat in seats), default=0)
        return tuple(seat for seat in seats if standings[seat] == best)

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that openly win and lose together with this one, itself included."""
        return (seat,)

    def inventory(self, state: S) -> object:
        """What no action may change, such as the cards of the pack or the sum of all chips."""
        return None

    def view(self, state: S, seat: int | None) -> S:
        """The state with everything blanked that the seat cannot know. None is an onlooker."""
        return state

    def witness(self, event: Event, seat: int | None) -> Event | None:
        """The event as the seat sees it, or None if the seat notices nothing."""
        return event

    def imagine(self, view: View[S], random: Random) -> S:
        """A whole state that fits everything that the view's seat knows."""
        return view.state

    def reveals(self, state: S, action: str) -> bool:
        """Whether a seat's action shows it something new, so that the app must not undo it."""
        return False


@dataclass(frozen=True)
class View(Generic[S]):
    """What one seat may know: the state as it sees it, and every event that it has witnessed."""

    seat: int | None
    state: S
    events: tuple[Event, ...] = ()
