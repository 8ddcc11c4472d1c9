"""Why a file, or one of its games, cannot be opened, in the user's language."""

from truhla.core.record_format import RecordError
from truhla.text import Texts, explain

_ = Texts(__name__)


def cause_of(error: RecordError, *, numbered: bool = False) -> str:
    game = _("Game {number}", number=error.number) if numbered else ""
    where = ", ".join(filter(None, (game, explain(error.place) if error.place else "")))
    words = ": ".join(filter(None, (where, explain(error.reason))))
    return words[:1].upper() + words[1:]
