"""Personal bests, in the games that can be played alone. Each set of rules has its own."""

import json
from hashlib import sha256
from typing import Any

from truhla.app.cupboard import BEST, Cupboard
from truhla.app.records import Best
from truhla.app.sitting import Sitting
from truhla.core.game import Game


def best_key(tile: str, game: Game[Any], name: str) -> str:
    # Only what differs from the preset, so that an option added later keeps the same key.
    whose = json.dumps([name.casefold(), game.preset, game.changed_options()], sort_keys=True)
    return f"{BEST}/{tile}/{sha256(whose.encode()).hexdigest()[:16]}"


def best_of(cupboard: Cupboard, tile: str, game: Game[Any], name: str) -> Best | None:
    """The best under any of the ids that have been merged into one player."""
    found = (cupboard.find(best_key(tile, game, it)) for it in cupboard.roster.ids_of(name))
    return max((it for it in found if isinstance(it, Best)), key=lambda it: it.merit, default=None)


def holder(sitting: Sitting, seat: int) -> str:
    """What a seat's bests are kept under: the player's id, or a guest's usual name."""
    return sitting.sitter(seat).player or sitting.players[seat].name


def note_bests(cupboard: Cupboard, sitting: Sitting) -> None:
    """Keep what each person has made of a game that was played to its end, if it is their best."""
    match, kept = sitting.match, sitting.kept
    if match.actor is not None or match.early_end or kept.practice or match.game.seats[0] > 1:
        return
    for seat in sitting.people:
        name, merit = holder(sitting, seat), sitting.table.merit(match.state, seat)
        best = best_of(cupboard, kept.tile, match.game, name)
        if match.game.handicap[seat]:
            continue
        if merit is not None and (best is None or merit > best.merit):
            cupboard.put(best_key(kept.tile, match.game, name), Best(name, merit, kept.id))
