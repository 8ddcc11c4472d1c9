"""At set-up: keeping house rules under a name, and making them the family's default."""

from dataclasses import replace
from typing import Any

from truhla.app.setup.house_rules import HouseRules
from truhla.app.storage.choices import CHOICES, Choices
from truhla.app.storage.named_rules import NAMED, NamedRules
from truhla.app.storage.records import LONGEST_NAME
from truhla.app.storage.store import Store
from truhla.app.ui.elements import Node, do, el, icon, switch
from truhla.text import Texts

_ = Texts(__name__)


class OurRules:
    def __init__(self, store: Store, tile: str) -> None:
        self.store, self.tile, self.key = store, tile, f"{NAMED}/{tile}"
        self.typed = ""

    @property
    def _stored(self) -> NamedRules:
        return self.store.get(self.key, NamedRules())

    @property
    def named(self) -> dict[str, HouseRules]:
        """The default comes first."""
        stored = self._stored
        names = sorted(stored.sets, key=lambda name: (name != stored.default, name.casefold()))
        return {it: house for it in names if (house := HouseRules.read(self.tile, stored.sets[it]))}

    def preferred(self) -> HouseRules:
        """Those chosen for the next game, or the family's default, or the last, or the usual."""
        usual = HouseRules.usual(self.tile)
        last = HouseRules.read(self.tile, self.store.get(f"rules/{self.tile}", usual.rules))
        chosen = self.store.get(f"{CHOICES}/{self.tile}", Choices()).own_rules and last
        return chosen or self.named.get(self._stored.default) or last or usual

    def name_of(self, house: HouseRules) -> str:
        return next((name for name, it in self.named.items() if it.same_as(house)), "")

    def command(self, command: list[Any], value: Any, house: HouseRules) -> HouseRules:
        """Returns the rules that are now chosen."""
        stored, name = self._stored, self.name_of(house)
        match command:
            case ["choose", str(chosen)] if chosen in self.named:
                self.typed = chosen
                return self.named[chosen]
            case ["type"]:
                self.typed = value[:LONGEST_NAME]
            case ["save"]:
                name = self._new_name()
                default = stored.default if stored.sets else name
                self.store.put(self.key, NamedRules({**stored.sets, name: house.rules}, default))
            case ["default"]:
                self.store.put(self.key, replace(stored, default=name if value else ""))
            case ["forget"]:
                self.typed = name  # so that one tap saves them again
                sets = {it: rules for it, rules in stored.sets.items() if it != name}
                default = "" if stored.default == name else stored.default
                self.store.put(self.key, NamedRules(sets, default))
        return house

    def _new_name(self) -> str:
        """As typed, or as it is already stored in another case."""
        name = " ".join(self.typed.split()) or _("Our rules")
        return next((it for it in self._stored.sets if it.casefold() == name.casefold()), name)

    def editor(self, house: HouseRules) -> Node | None:
        if not house.options and len(house.presets) < 2:
            return None
        if name := self.name_of(house):
            line = _("Every new game begins with them chosen.")
            on = name == self._stored.default
            return el(
                "section.card.ours",
                el("h3", _("Saved as “{name}”", name=name)),
                switch(_("Our default rules"), line, do("ours", "default"), on=on),
                el("button.link", _("Delete these rules"), onClick=do("ours", "forget")),
                key="saved",
            )
        box = el(
            "input",
            type="text",
            defaultValue=self.typed,
            placeholder=_("Our rules"),
            maxLength=LONGEST_NAME,
            autocomplete="off",
            enterkeyhint="done",
            aria_label=_("A name for these rules"),
            onInput=do("ours", "type"),
        )
        verb = _("Replace") if self._new_name() in self._stored.sets else _("Save")
        save = el("button.chip", icon("check"), verb, onClick=do("ours", "save"))
        return el(
            "form.card.ours",
            el("h3", _("Keep these rules under a name")),
            el("div.row", box, save),
            key="unsaved",
        )
