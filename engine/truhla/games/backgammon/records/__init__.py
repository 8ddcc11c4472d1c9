"""The .mat files in which backgammon programs and servers exchange matches."""

from collections.abc import Sequence
from typing import Any

from truhla.core.notation import trimmed
from truhla.core.record_format import Format, Reader, Variant, Wanted
from truhla.core.referee import Referee
from truhla.core.refusal import Refusal, Refusals
from truhla.games.backgammon.records.reading import MODERN, MatReader
from truhla.games.backgammon.records.syntax import divided
from truhla.games.backgammon.records.writing import written
from truhla.games.backgammon.rules.backgammon import Backgammon
from truhla.games.backgammon.rules.ids import GNUBG_ID, XGID

refuse = Refusals(__name__)


class Mat(Format):
    suffix = ".mat"

    def reader(self, text: str, wanted: Wanted) -> Reader | None:
        sections = divided(text)
        return MatReader(sections, wanted) if sections else None

    def position_in(self, text: str) -> Variant | None:
        bare = trimmed(text)
        # Without its colon, any 14 letters would pass for an id.
        is_id = (
            bare.lower().startswith("xgid=")
            or XGID.fullmatch(bare)
            or (":" in bare and GNUBG_ID.fullmatch(bare))
        )
        return MODERN if is_id else None

    def objection(self, match: Referee[Any]) -> Refusal | None:
        game, first = match.game, match.state_after(0)
        if not isinstance(game, Backgammon) or not game.modern:
            return refuse("A .mat file holds only Backgammon by the international rules")
        if not game.unbegun(first):
            return refuse("A .mat file cannot hold a game from a position that was set up")
        return None

    def write(self, matches: Sequence[Referee[Any]]) -> str:
        return written(matches)


FORMAT = Mat()
