"""The people of the family. Games know each by `Sitter.key`, which a new name does not change."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self, TypeVar

from truhla.app.fields import field
from truhla.app.records import Record, Sitter
from truhla.scenes.palette import SEATS
from truhla.scenes.props.animals import ANIMALS

if TYPE_CHECKING:
    from truhla.app.cupboard import Cupboard
    from truhla.scenes.table import Table

T = TypeVar("T")

PLAYER = "player"


@dataclass(frozen=True, slots=True)
class Profile(Record):
    key: str
    """The name under which they first played, in lower case."""
    name: str
    look: int
    """Their colour, as an index into `palette.SEATS`."""
    picture: str
    """One of `ANIMALS`."""
    cannot_read: bool = False
    hidden: bool = False
    """Taken off the lists. The records stay, and typing the name brings them back."""
    time: int = 0
    """When it was last edited."""

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Self:
        return cls(
            field(fields, "key", str),
            field(fields, "name", str),
            field(fields, "look", int, range(len(SEATS))),
            field(fields, "picture", str, ANIMALS),
            field(fields, "cannot_read", bool),
            field(fields, "hidden", bool),
            field(fields, "time", int, range(2**53)),
        )

    def merged(self, other: Self) -> Self:
        return other if other.time > self.time else self

    def sitter(self) -> Sitter:
        return self.seated(Sitter())

    def seated(self, sitter: Sitter) -> Sitter:
        renamed = self.key != self.name.casefold()
        return replace(sitter, name=self.name, player=self.key if renamed else "")

    def store(self, cupboard: Cupboard) -> None:
        cupboard.put(f"{PLAYER}/{self.key}", self)


def profile_of(cupboard: Cupboard, sitter: Sitter) -> Profile | None:
    """Bots and people without a name have none."""
    return None if sitter.level else profile_at(cupboard, sitter.key)


def profile_at(cupboard: Cupboard, key: str) -> Profile | None:
    place = f"{PLAYER}/{key}"
    return cupboard.get(place, Profile(key, "", 0, "")) if cupboard.has(place) else None


def everyone(cupboard: Cupboard) -> list[Profile]:
    shown = (it for it in cupboard.every(Profile) if not it.hidden)
    return sorted(shown, key=lambda it: it.name.casefold())


def called(cupboard: Cupboard, name: str) -> Profile | None:
    wanted = name.strip().casefold()
    return next((it for it in cupboard.every(Profile) if it.name.casefold() == wanted), None)


def named(cupboard: Cupboard, sitter: Sitter, name: str) -> Sitter:
    """The sitter with a typed name: the player who has it now, or else somebody new."""
    key = plain = name.strip().casefold()
    if known := called(cupboard, name):
        key = known.key
    else:
        while profile_at(cupboard, key):  # someone else's former name
            key += "'"
    return replace(sitter, name=name, player="" if key == plain else key)


def enrol(cupboard: Cupboard, sitters: Iterable[Sitter], *, unhide: bool = True) -> None:
    """Make a player of each named person who is not one yet."""
    for sitter in sitters:
        if known := profile_of(cupboard, sitter):
            if known.hidden and unhide:
                replace(known, hidden=False, time=known.time + 1).store(cupboard)
        elif sitter.key and not sitter.level:
            others = everyone(cupboard)
            look = _rarest(range(len(SEATS)), [it.look for it in others])
            picture = _rarest(ANIMALS, [it.picture for it in others])
            Profile(sitter.key, sitter.name.strip(), look, picture).store(cupboard)


def _rarest(choices: Sequence[T], taken: list[T]) -> T:
    return min(choices, key=taken.count)


def profiles_of(cupboard: Cupboard, sitters: Iterable[Sitter]) -> list[Profile | None]:
    """By place. A bot that stands in for a player, under their name, looks like them."""
    return [profile_at(cupboard, it.key) for it in sitters]


def looks_at(table: Table[Any, Any], profiles: Sequence[Profile | None]) -> Sequence[int]:
    """Each place's colour: its player's own, if the table allows and no earlier place has it."""
    return looks_for(profiles) if table.looks() == range(len(profiles)) else table.looks()


def looks_for(profiles: Sequence[Profile | None]) -> list[int]:
    looks: dict[int, int] = {}
    for place, profile in enumerate(profiles):
        if profile and profile.look not in looks.values():
            looks[place] = profile.look
    for place in range(len(profiles)):
        free = (it for it in (place, *range(len(SEATS))) if it not in looks.values())
        looks.setdefault(place, next(free, place))
    return [looks[place] for place in range(len(profiles))]
