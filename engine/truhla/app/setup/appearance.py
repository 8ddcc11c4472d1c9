"""The controls for a player's name, animal and colour, and for what they cannot do yet."""

from dataclasses import replace
from typing import Any

from truhla.app.storage.records import LONGEST_NAME
from truhla.app.storage.roster import Profile
from truhla.app.ui.elements import Binding, Node, badge, do, el, switch
from truhla.app.ui.messages import Do
from truhla.app.ui.portraits import portrait
from truhla.scenes.palette import SEATS
from truhla.scenes.props.animals import ANIMALS, animal_names
from truhla.text import Texts

_ = Texts(__name__)


def name_box(label: str, command: Binding, **attributes: Any) -> Node:
    return el(
        "input",
        type="text",
        maxLength=LONGEST_NAME,
        autocomplete="off",
        autocapitalize="words",
        spellcheck=False,
        enterkeyhint="done",
        aria_label=label,
        onInput=command,
        **attributes,
    )


def changed(player: Profile, command: list[Any], message: Do) -> Profile | None:
    """The player after a command from one of the `controls`. None for any other."""
    match command:
        case ["picture", str(picture)] if picture in ANIMALS:
            return replace(player, picture=picture)
        case ["look", int(look)] if look in range(len(SEATS)):
            return replace(player, look=look)
        case ["cannot read"]:
            return replace(player, cannot_read=message["value"])
        case ["learns to count"]:
            return replace(player, learns_to_count=message["value"])
    return None


def controls(player: Profile, *more: Node) -> list[Node]:
    pictures = (
        _choice(portrait(player.look, it), name, do("picture", it), on=it == player.picture)
        for it, name in animal_names().items()
    )
    colours = (
        _choice(badge(look), name, do("look", look), on=look == player.look)
        for look, name in enumerate(_colour_names())
    )
    reading = _("Goes by their picture, and is offered simpler games.")
    counting = _("Does the sums in dice games, and the app waits for the answer.")
    return [
        el("div.swatches", *pictures, role="group", aria_label=_("Picture")),
        el("div.swatches.colours", *colours, role="group", aria_label=_("Colour")),
        el(
            "div.settings",
            switch(_("Cannot read yet"), reading, do("cannot read"), on=player.cannot_read),
            switch(
                _("Is learning to count"),
                counting,
                do("learns to count"),
                on=player.learns_to_count,
            ),
            *more,
        ),
    ]


def _choice(sign: Node, name: str, command: Binding, *, on: bool) -> Node:
    return el(
        "button", sign, type="button", aria_label=name, title=name, aria_pressed=on, onClick=command
    )


def _colour_names() -> tuple[str, ...]:
    first = (_("Red"), _("Blue"), _("Yellow"), _("Green"))
    return (*first, _("Purple"), _("Orange"), _("Turquoise"), _("Pink"))
