"""The score sheets that suit most dice games."""

from typing import Any

from truhla.core.game import Game
from truhla.entry import Entry
from truhla.games.dice.common.rules.rounds import RoundsWon
from truhla.score_sheets import Pad, RowKind, rounds_pad
from truhla.text import Texts

_ = Texts(__name__)


def dice_pad(entry: Entry, game: Game[Any], *, rounds: int = 0, kind: RowKind = "") -> Pad | None:
    """Counts chips if the game is played for them. Otherwise its rows of points are of `kind`."""
    chips = 0 if "target" in game.options else int(game.options.get("chips", 0))
    kind = "" if chips else kind
    return rounds_pad(entry, game, rounds=rounds, chips=chips, total=_total(game), kind=kind)


def points_pad(entry: Entry, game: Game[Any]) -> Pad | None:
    """For games in which chips only settle the bets afterwards."""
    return rounds_pad(entry, game, total=_total(game))


def _total(game: Game[Any]) -> str:
    return _("Rounds won") if isinstance(game, RoundsWon) else ""
