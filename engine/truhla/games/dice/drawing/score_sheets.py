"""The slips on which players draw and cross out."""

from typing import Any

from truhla.core.game import Game
from truhla.entry import Entry
from truhla.games.dice.common.score_sheets import dice_pad
from truhla.games.dice.drawing.scenes.sheets import SheetsTable
from truhla.score_sheets import Pad, Slips


def score_sheet(entry: Entry, game: Game[Any]) -> Pad | Slips | None:
    table = entry.table(game)
    return Slips(table.blank) if isinstance(table, SheetsTable) else dice_pad(entry, game)
