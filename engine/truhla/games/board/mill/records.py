"""Tells Mill's positions from those of other games. Mill has no usual format for files."""

import re

from truhla.core.notation import trimmed
from truhla.core.record_format import Format, Variant
from truhla.games.board.common.rules.notation import FEN_SHAPE


class MillPositions(Format):
    def position_in(self, text: str) -> Variant | None:
        text = trimmed(text)
        has_hands = FEN_SHAPE.fullmatch(text) and re.search(r":[Hh]\d+,\d", text)
        return Variant("mill", "standard") if has_hands else None


FORMAT = MillPositions()
