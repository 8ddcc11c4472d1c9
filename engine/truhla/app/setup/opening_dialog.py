"""The dialog in which the players throw for who starts."""

from truhla.app.setup.opening_throw import OpeningThrow
from truhla.app.setup.state import SetUpState
from truhla.app.setup.table_picture import likenesses, seat_names
from truhla.app.ui.dice import die_face
from truhla.app.ui.elements import Node, do, el, icon
from truhla.app.ui.parts import dialog
from truhla.scenes.props.dice import PIPS
from truhla.text import Texts

_ = Texts(__name__)

ROUNDS_SHOWN = 3


def draw(state: SetUpState, throw: OpeningThrow) -> Node:
    names, rounds = seat_names(state), throw.rounds
    rows = (
        el(
            "li.lit" if place in (throw.thrower, throw.winner) else "li",
            likeness,
            el("b", name),
            *(_die(nth, it.get(place)) for nth, it in list(enumerate(rounds))[-ROUNDS_SHOWN:]),
            key=place,
        )
        for place, (name, likeness) in enumerate(zip(names, likenesses(state), strict=True))
    )
    erase = el("button.link", icon("erase"), _("Take back the last die"), onClick=do("erase"))
    return dialog(
        _("Who starts"),
        f"#/game/{state.tile}",
        el("ul.opening-throw", *rows),
        el("p.opening-news", _news(throw, names), role="status"),
        _way_on(throw),
        erase if throw.may_erase else None,
    )


def _die(nth: int, face: int | None) -> Node:
    """A face of 0 is still to be thrown, and None is out of that round."""
    if not face:
        return el("i.slot" if face == 0 else "i", key=f"empty-{nth}")
    return el("i.fallen", die_face(face), el("span.unseen", str(face)), key=f"fallen-{nth}")


def _news(throw: OpeningThrow, names: list[str]) -> str:
    if throw.winner is not None:
        return _("First to play: {name}", name=names[throw.winner])
    rule = _("A tie, so throw again.") if len(throw.rounds) > 1 else _("The highest throw starts.")
    return rule + " " + _("Next to throw: {name}", name=names[throw.thrower or 0])


def _way_on(throw: OpeningThrow) -> Node:
    """Each control names the throw that it is for, so that a double tap makes only one."""
    if throw.winner is not None:
        return el("guarded.big", _("Play"), onClick=do("start"), data_testid="thrown", key="play")
    if not throw.asks_for_a_face:
        command = do("throw", throw.count, 0)
        return el(
            "button.big",
            icon("dices"),
            _("Throw"),
            onClick=command,
            data_testid="throw",
            key="throw",
        )
    keys = (
        el(
            "button",
            die_face(face),
            aria_label=_("Thrown: {face}", face=face),
            onClick=do("throw", throw.count, face),
            data_face=face,
        )
        for face in PIPS
    )
    return el("div.opening-keys", *keys, role="group", aria_label=_("What came up?"), key="keys")
