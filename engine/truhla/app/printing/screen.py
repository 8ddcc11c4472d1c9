"""What can be printed, and a game's score sheet. The rules and the rulebook are static pages."""

from truhla.app.printing.score_sheets import score_sheet
from truhla.app.setup.our_rules import OurRules
from truhla.app.ui.context import Context, Screen
from truhla.app.ui.elements import Node, el, page
from truhla.app.ui.parts import bar, print_button
from truhla.registry import TILES
from truhla.text import Texts, language

_ = Texts(__name__)


def open_printout(context: Context, what: str) -> Screen | None:
    if what not in TILES:
        known = what in ("", "book")
        return Printout(context, page("print", what or "index")) if known else None
    ours = OurRules(context.store, what)
    house = ours.preferred()
    if not (titled := score_sheet(house)):
        return None
    kind, sheet = titled
    rules = " · ".join(filter(None, [kind, ours.name_of(house), *house.changes()]))
    head = bar(house.tile.name(language()), f"#/rules/{what}", print_button(), subtitle=rules)
    paper = el("div.paper", page(what, "gist"), sheet, data_testid="sheet")
    return Printout(context, el("main.page.narrow.printed", head, paper))


class Printout(Screen):
    def __init__(self, context: Context, tree: Node) -> None:
        super().__init__(context)
        self.tree = tree

    def render(self) -> Node:
        return self.tree
