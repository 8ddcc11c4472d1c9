"""The dialogs over set-up: house rules, head starts, and a new player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from truhla.app.setup import handicap
from truhla.app.setup.table_picture import likenesses, seat_names
from truhla.app.storage.choices import BY_THROW, LOTS
from truhla.app.ui.elements import Child, Node, do, el, icon
from truhla.app.ui.parts import dialog
from truhla.app.ui.portraits import portrait
from truhla.text import Texts

if TYPE_CHECKING:
    from truhla.app.setup.new_player import NewPlayer
    from truhla.app.setup.state import SetUpState
    from truhla.app.storage.roster import Profile

_ = Texts(__name__)


def rules_title(state: SetUpState) -> str:
    has_rules = state.house.options or len(state.house.presets) > 1
    return _("House rules") if has_rules else _("Who starts")


def house_rules(state: SetUpState, *cards: Child, saving: Node | None) -> Node:
    plain = el("button.link", icon("undo"), _("Take the changes back"), onClick=do("plain"))
    return _dialog(
        state,
        rules_title(state),
        *cards,
        _starters(state),
        state.chosen.controls(len(state.participants)),
        plain if state.has_no_card(state.chosen) else None,
        saving,
    )


def _starters(state: SetUpState) -> Node | None:
    if len(state.participants) < 2 or not state.table.rotates:
        return None
    starter = state.starter
    chips = [
        el(
            "button.chip.with-face",
            likeness,
            el("span", name),
            aria_pressed=place == starter,
            onClick=do("starter", place),
        )
        for place, (name, likeness) in enumerate(
            zip(seat_names(state), likenesses(state), strict=True)
        )
    ]
    lots = el(
        "button.chip",
        icon("shuffle"),
        _("Draw lots"),
        aria_pressed=starter is None and not state.throws_to_start,
        onClick=do("starter", LOTS),
    )
    throw = el(
        "button.chip",
        icon("dices"),
        _("Throw for it"),
        aria_pressed=state.throws_to_start,
        onClick=do("starter", BY_THROW),
    )
    return el("section", el("h3", _("Who starts")), el("div.row", *chips, lots, throw))


def head_starts(state: SetUpState) -> Node:
    line = el("p", _("So that the smallest have a fair chance too."))
    rows = handicap.controls(
        state.house.game, seat_names(state), likenesses(state), state.head_starts
    )
    return _dialog(state, _("Head start"), line, *rows)


def _dialog(state: SetUpState, title: str, *content: Child) -> Node:
    here = f"#/game/{state.tile}"
    return dialog(title, here, *content, el("a.big", _("Done"), href=here, data_back=True))


def new_player(tile: str, asked: NewPlayer, added: list[Profile], *, several: bool) -> Node:
    """`added` are those who have been made since the dialog was opened."""
    so_far = (el("span.tag", portrait(it.look, it.picture), el("b", it.name)) for it in added)
    more = el("button.chip", icon("person"), _("One more"), onClick=do("new player"))
    done = el("button.big", _("Done"), onClick=do("done"), data_testid="done")
    return dialog(
        _("New player") if several else _("Take a name"),
        f"#/game/{tile}",
        el("div.row", *so_far, role="status", key="added") if added else None,
        asked.form(more if several else None, done),
    )
