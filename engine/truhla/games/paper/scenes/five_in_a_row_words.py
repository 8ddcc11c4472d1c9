"""What is said at the table of Five in a Row."""

from collections.abc import Mapping

from truhla.core.events import Event
from truhla.core.options import Value
from truhla.games.paper.rules.five_in_a_row import FiveInARow, Marked, State
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, Words, as_usual
from truhla.text import Texts, all_of

_ = Texts(__name__)


class FiveInARowWords(Words[FiveInARow, State]):
    def presets(self) -> Mapping[str, Label]:
        return {
            "book": as_usual(_("Five in a row on a large sheet.")),
            "three": Label(_("Three in a row"), _("On 3 × 3 squares, for the smallest.")),
        }

    def house_rules(self) -> Mapping[str, Label]:
        sizes: dict[Value, str] = {it: f"{it} × {it}" for it in FiveInARow.size.range}
        return {
            "size": Label(_("Size of the sheet"), _("How many squares it has."), sizes),
            "row": Label(_("Length of a line"), _("How many marks in a row win.")),
            "exact": Label(_("No longer lines"), _("A line with a mark too many does not win.")),
        }

    def tell(self, event: Event, at: Moment[State]) -> str | None:
        if not isinstance(event, Marked):
            return super().tell(event, at)
        name = at.name(event.seat)
        if event.seat:
            return _("{name} draws a nought on {square}", name=name, square=event.square)
        return _("{name} draws a cross on {square}", name=name, square=event.square)

    def outcome(self, at: Moment[State]) -> str:
        if not at.state.won:
            return _("The sheet is full, and nobody has a line.")
        line = self.game.grid.names_of(at.state.won[0])
        return _("{n} in a row, from {start} to {end}.", n=len(line), start=line[0], end=line[-1])

    def standing(self, at: Moment[State], seat: int) -> str:
        return _("noughts") if seat else _("crosses")

    def whereabouts(self, state: State, seat: int) -> str:
        squares = all_of(sorted(self.game.grid.names_of(state.marks[seat])))
        return _("On {squares}.", squares=squares) if squares else _("No marks yet.")

    def advice(self, at: Moment[State], aimed: str) -> str:
        if aimed:
            return _("Tap {square} again to mark it", square=aimed)
        if (latest := at.latest(Marked)) and latest.overlong:
            return _("That line is too long to win")
        if not at.legal:
            return ""
        return _("Tap an empty square, and make a line of {n}", n=self.game.row)
