"""Portable Draughts Notation, in which clubs and programs exchange games."""

import re
from collections.abc import Sequence
from typing import Any

from truhla.core.notation import trimmed
from truhla.core.record_format import Format, Reader, Variant, Wanted
from truhla.core.referee import Referee
from truhla.games.board.common.rules.notation import FEN_SHAPE
from truhla.games.board.draughts.records.reading import PdnReader
from truhla.games.board.draughts.records.syntax import divided
from truhla.games.board.draughts.records.variants import AMERICAN, CZECH
from truhla.games.board.draughts.records.writing import written


class Pdn(Format):
    suffix = ".pdn"
    is_loose = True

    def reader(self, text: str, wanted: Wanted) -> Reader | None:
        sections = divided(text)
        return PdnReader(sections, wanted) if sections else None

    def position_in(self, text: str) -> Variant | None:
        fen = FEN_SHAPE.fullmatch(trimmed(text))
        if not fen or re.search(r":[Hh]\d+,\d", fen[1]):
            return None
        return CZECH if re.search(r"(?i)(?::[wb]|,)k?[a-h]\d", fen[1]) else AMERICAN

    def objection(self, match: Referee[Any]) -> None:
        return None

    def write(self, matches: Sequence[Referee[Any]]) -> str:
        return "\n".join(map(written, matches))


FORMAT = Pdn()
