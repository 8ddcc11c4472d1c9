"""Making, merging and deleting players, and seating them in their own colours."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from truhla.app.cupboard import Cupboard
from truhla.app.ids import new_id
from truhla.app.night import NIGHT, Night
from truhla.app.records import Best, Party, Sitter
from truhla.app.roster import PLAYER, Profile
from truhla.scenes.palette import SEATS
from truhla.scenes.props.animals import ANIMALS
from truhla.scenes.table import Table

T = TypeVar("T")


def store(cupboard: Cupboard, profile: Profile) -> None:
    cupboard.put(f"{PLAYER}/{profile.id}", profile)


def profile_of(cupboard: Cupboard, sitter: Sitter) -> Profile | None:
    """Bots and people without a name have none."""
    return None if sitter.level else cupboard.roster.get(sitter.player)


def everyone(cupboard: Cupboard) -> list[Profile]:
    return [it for it in cupboard.roster.players() if not it.hidden]


def named(cupboard: Cupboard, sitter: Sitter, name: str) -> Sitter:
    """The sitter with a typed name: the player who has it now, or else somebody new."""
    roster = cupboard.roster
    if not name.strip():
        return replace(sitter, name="", player="")
    if known := roster.called(name):
        return replace(sitter, name=name, player=known.id)
    unused = sitter.player and sitter.player not in roster.profiles
    return replace(sitter, name=name, player=sitter.player if unused else new_id())


def enrol(cupboard: Cupboard, sitters: Sequence[Sitter]) -> None:
    """Make a player of each newcomer, or take them for the player here who has their name."""
    for sitter in sitters:
        roster = cupboard.roster
        if sitter.player and not sitter.level and sitter.player not in roster.profiles:
            others = {roster.main_id(it.player) for it in sitters}
            name = " ".join(sitter.name.split())
            if namesake := roster.called(name, others):
                store(cupboard, replace(namesake, id=sitter.player, same_as=namesake.id))
            elif name:
                create(cupboard, roster.free_name(name), sitter.player)


def create(cupboard: Cupboard, name: str, player: str = "") -> Profile:
    others = everyone(cupboard)
    look = _rarest(range(len(SEATS)), [it.look for it in others])
    picture = _rarest(ANIMALS, [it.picture for it in others])
    profile = Profile(player or new_id(), name, look, picture)
    store(cupboard, profile)
    return profile


def _rarest(choices: Sequence[T], taken: list[T]) -> T:
    return min(choices, key=taken.count)


def bring_back(cupboard: Cupboard, player: str) -> None:
    """Put a player on the list again, if they are off it."""
    if (profile := cupboard.roster.get(player)) and profile.hidden:
        name = cupboard.roster.free_name(profile.name)
        store(cupboard, replace(profile, name=name, hidden=False))


def seated_with(cupboard: Cupboard, player: str) -> set[str]:
    """The player, and all who are in an unfinished game or night with them and so are others."""
    roster, night = cupboard.roster, cupboard.get(NIGHT, Night())
    tables = [it.sitters for it in cupboard.unfinished()] + [night.sitters] * bool(night.coming)
    groups = ({roster.main_id(it.player) for it in table} for table in tables)
    return {player}.union(*(it for it in groups if player in it))


def merge(cupboard: Cupboard, other: Profile, into: Profile) -> None:
    store(cupboard, replace(other, same_as=into.id))
    store(cupboard, replace(into, same_as=""))
    if not other.hidden:
        bring_back(cupboard, into.id)


def separate(cupboard: Cupboard, merged: Profile) -> None:
    name = cupboard.roster.free_name(merged.name)
    store(cupboard, replace(merged, name=name, same_as="", hidden=False))


def delete(cupboard: Cupboard, player: str) -> None:
    """The games that they played with others stay, with a guest in their seat."""
    ids = cupboard.roster.ids_of(player)
    for key, best in cupboard.keyed(Best).items():
        if best.name in ids:
            cupboard.remove(key)
    for each in ids:
        store(cupboard, Profile(each, "", 0, ANIMALS[0], deleted=True))


def party(cupboard: Cupboard, tile: str = "") -> list[Sitter]:
    """Who played last, without any who have left the list, unless a game night needs them."""
    roster, night = cupboard.roster, cupboard.get(NIGHT, Night())
    last = roster.labelled(cupboard.get("party", Party()).sitters)
    tonight = night.is_next(tile, last, roster)
    sitters: list[Sitter] = []
    for sitter in last:
        if sitter.player not in roster.profiles:
            sitters.append(named(cupboard, sitter, sitter.name))
            continue
        known, main = roster.get(sitter.player), roster.main_id(sitter.player)
        if tonight or (known and not known.hidden and all(it.player != main for it in sitters)):
            sitters.append(replace(sitter, player=main))
    return (
        sitters
        if any(not it.level for it in sitters) or len(sitters) == len(last)
        else [
            Sitter(),
            *sitters,
        ]
    )


def profiles_of(cupboard: Cupboard, sitters: Iterable[Sitter]) -> list[Profile | None]:
    """By place. A bot that stands in for a player, under their name, looks like them."""
    return [cupboard.roster.get(it.player) for it in sitters]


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
