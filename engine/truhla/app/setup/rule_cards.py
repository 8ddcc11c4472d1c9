"""The cards that a game's rules are chosen from."""

from typing import NamedTuple

from truhla.app.setup.house_rules import HouseRules
from truhla.app.setup.state import SetUpState
from truhla.app.ui.elements import Binding, Node, do, el, icon
from truhla.scenes.words import by_the_book
from truhla.text import Texts

_ = Texts(__name__)


class Card(NamedTuple):
    name: str
    line: str
    house: HouseRules
    command: Binding
    preset: str | None = None
    for_a_child: bool = False


def offered(state: SetUpState, *, every: bool) -> list[Card]:
    """The family's rules, then the presets: unless `every`, only the usual and the chosen one."""
    chosen, usual = state.chosen, HouseRules.usual(state.tile)
    cards = [
        Card(name, _changes(house), house, do("ours", "choose", name))
        for name, house in state.ours.named.items()
    ]
    short = usual.short_version()
    if not (short and (state.has_child or short.same_as(chosen))):
        short = None
    wanted = (usual.rules.preset, short and short.rules.preset, chosen.rules.preset)
    presets = dict.fromkeys((usual.rules.preset, *usual.presets))
    cards += [_preset_card(state, it, short) for it in presets if every or it in wanted]
    if short and short.rules.options:
        cards.append(
            Card(_("Quick game"), _changes(short), short, do("short"), None, state.has_child)
        )
    for rules in state.choices.unsaved:
        house = HouseRules.read(state.tile, rules)
        if house and state.has_no_card(house) and not house.same_as(chosen):
            cards.append(
                Card(_("Your changes"), _changes(house), house, do("unsaved", rules.preset))
            )
    return cards if len(cards) > 1 else []


def _preset_card(state: SetUpState, preset: str, short: HouseRules | None) -> Card:
    """Unnamed changes show on the card of the preset that they were made to."""
    chosen = state.chosen
    label, house = chosen.presets[preset], chosen.with_preset(preset)
    name = label.name if len(chosen.presets) > 1 else _("The usual game")
    if preset == chosen.rules.preset and state.has_no_card(chosen):
        return Card(name, _changes(chosen), chosen, do("preset", preset), preset)
    for_a_child = state.has_child and short is not None and short.same_as(house)
    return Card(name, label.line, house, do("preset", preset), preset, for_a_child)


def _changes(house: HouseRules) -> str:
    return " · ".join(house.changes()) or house.name()


def mentions_the_book(cards: list[Card]) -> bool:
    return any(it.preset and it.name == by_the_book("").name for it in cards)


def about_the_book() -> Node:
    words = _(
        "“The book” is the printed collection of games that this one comes from. "
        "Its rules may differ from the ones that you know."
    )
    return el("p.aside", icon("book"), el("span", words), data_testid="book")


def draw(state: SetUpState, cards: list[Card]) -> Node | None:
    buttons = [
        el(
            "button.choice",
            el("b", it.name),
            el("small", it.line),
            el("span.for-a-child", _("Just right for a child")) if it.for_a_child else None,
            aria_pressed=it.house.same_as(state.chosen),
            onClick=it.command,
            data_preset=it.preset,
            key=str(it.command["command"]),
        )
        for it in cards
    ]
    return el("div.choices", *buttons, role="group", aria_label=_("Which rules")) if cards else None


def larger_board(state: SetUpState) -> Node | None:
    """Says so when the players are too many for the preset that is chosen."""
    if state.house is state.chosen:
        return None
    name = state.house.presets[state.house.rules.preset].name
    words = _("So that everyone has a seat, these rules go with: {name}", name=name)
    return el("p.aside", icon("person"), el("span", words))
