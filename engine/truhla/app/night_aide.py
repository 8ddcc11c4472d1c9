"""Game night at the table: on the result's sheet, how the night stands and the way on."""

from typing import Any

from truhla.app.aide import Aide
from truhla.app.elements import Node, el
from truhla.app.night import NIGHT, Night
from truhla.app.outcomes import ranks_by_place
from truhla.app.seating import names
from truhla.scenes.moment import Moment
from truhla.text import Texts

_ = Texts("family")


class NightAide(Aide):
    def result(self, at: Moment[Any]) -> Node | None:
        night, kept = self.visit.cupboard.get(NIGHT, Night()), self.sitting.kept
        roster = self.visit.cupboard.roster
        if night.awaits(kept, roster):
            night = night.after(kept, ranks_by_place(self.sitting), roster)
        elif night.last != kept.id:
            return None
        called, totals = names(roster.labelled(night.sitters)), night.totals
        line = " · ".join(
            f"{called[it]}\N{NO-BREAK SPACE}{totals[it]}" for _rank, it in night.standings()
        )
        action = _("On to the next game") if night.coming else _("To the podium")
        return el(
            "div.night-on",
            el("p", el("b", _("Game night")), el("br"), line),
            el("a.big", action, href="#/night", data_back=True, data_testid="night"),
        )
