"""The score sheet of the card games."""

from typing import Any

from truhla.core.game import Game
from truhla.entry import Entry
from truhla.score_sheets import Pad, rounds_pad
from truhla.text import Texts

_ = Texts(__name__)


def score_sheet(entry: Entry, game: Game[Any]) -> Pad | None:
    return rounds_pad(entry, game, heading=_("Deal"))
