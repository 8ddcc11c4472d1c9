"""Score sheets as plain data."""

from truhla.core.notation import Data, Notation
from truhla.games.dice.sheets.rules.sheet import Sheets, State


class SheetsNotation(Notation[Sheets, State]):
    def table(self, state: State) -> Data:
        table = super().table(state)
        sheets = [dict(zip(self.game.boxes, sheet, strict=True)) for sheet in table.pop("shared")]
        return {"sheets": sheets, **table}
