"""Who sits where, what they are called, and how a game begins."""

from collections.abc import Sequence

from truhla.app.ids import new_id
from truhla.app.records import KeptGame, Ruleset, Sitter
from truhla.catalogue import TILES
from truhla.match import Match
from truhla.text import Texts

_ = Texts("app")

_ROBOTS = ("Ferda", "Pepa", "Róza", "Bedřich", "Líza", "Vendelín", "Amálka", "Karel")


def usual_name(sitter: Sitter, place: int) -> str:
    if sitter.level:
        return _("Robot {name}", name=_ROBOTS[place % len(_ROBOTS)])
    return _("Player {n}", n=place + 1)


def names(sitters: Sequence[Sitter]) -> list[str]:
    return [it.name.strip() or usual_name(it, place) for place, it in enumerate(sitters)]


def level_names() -> dict[str, str]:
    return {"easy": _("beginner"), "medium": _("pupil"), "hard": _("expert"), "master": _("master")}


def fitted(sitters: Sequence[Sitter], allowed: range, *, bots: bool = True) -> list[Sitter]:
    """The party, cut or filled up to a number that may play. Bots leave first."""
    party = [sitter for sitter in sitters if bots or not sitter.level]
    while len(party) > allowed[-1]:
        del party[max(range(len(party)), key=lambda place: (bool(party[place].level), place))]
    return party + [Sitter(level="medium" if bots else "")] * (allowed[0] - len(party))


def tile_of(match: Match) -> str:
    """A preset with a tile of its own is played there."""
    own = (it.id for it in match.entry.more_tiles if it.preset == match.game.preset)
    return next(own, match.entry.id)


def new_game(
    tile: str,
    rules: Ruleset,
    sitters: Sequence[Sitter],
    starter: int,
    seed: int | None,
    now: int,
    *,
    handicap: Sequence[int] = (),
) -> KeptGame:
    """The handicap is by place."""
    entry = TILES[tile][0]
    options = dict(rules.options)
    if not entry.table(entry.rules(len(sitters), rules.preset, options)).rotates:
        starter = 0
    if option := entry.table.starter_option:
        options[option] = starter
    places = [(starter + entry.table.direction * it) % len(sitters) for it in range(len(sitters))]
    by_seat = [handicap[place] for place in places] if handicap else None
    match = Match(entry.id, len(sitters), rules.preset, options, seed, handicap=by_seat)
    return KeptGame(
        id=new_id(),
        tile=tile,
        sitters=tuple(sitters),
        starter=starter,
        save=match.dumps(),
        turn=places[match.turn],
        over=False,
        time=now,
    )
