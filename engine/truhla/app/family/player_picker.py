"""Saying who is here, before there is a game to sit at. The answer is the stored party."""

from dataclasses import replace
from typing import Any

from truhla.app.session.seating import level_names, names
from truhla.app.setup.party import faces, toggled
from truhla.app.storage.players import bring_back, create, everyone, party
from truhla.app.storage.records import LONGEST_NAME, Participant, Party
from truhla.app.storage.roster import Profile
from truhla.app.ui.context import Context
from truhla.app.ui.elements import Binding, Node, do, el, icon, select
from truhla.app.ui.messages import Do
from truhla.app.ui.parts import notice
from truhla.text import Texts

_ = Texts(__name__)

MOST = 8


class NameField:
    """A name to type and add."""

    def __init__(self, context: Context) -> None:
        self.context, self.typed, self.added = context, "", 0
        self.former: Profile | None = None
        """A player off the list who has the name, while people are asked whether it is them."""

    def command(self, command: list[Any], message: Do) -> Participant | None:
        """The player, once the name is given."""
        store, former = self.context.store, self.former
        self.former = None
        if command == ["typing"]:
            self.typed = " ".join(message["value"][:LONGEST_NAME].split())
        elif command == ["new player"] and self.typed:
            known = store.roster.called(self.typed)
            if not (known and known.hidden):
                return self._given(known or create(store, self.typed))
            self.former = known
        elif command == ["same player"] and former:
            bring_back(store, former.id)
            return self._given(former)
        elif command == ["other player"] and former:
            return self._given(create(store, self.typed))
        return None

    def _given(self, player: Profile) -> Participant:
        self.typed, self.added = "", self.added + 1
        return player.participant()

    def draw(self) -> Node:
        label = _("New player’s name")
        box = name_box(label, do("typing"), placeholder=label, key=self.added)
        add = el("button.chip", icon("person"), _("Add"), onClick=do("new player"))
        form = el("form.naming", box, add, method="dialog")
        return el("div.stack", form, self._question(self.former) if self.former else None)

    def _question(self, former: Profile) -> Node:
        words = _("{name} has played here before, and is off the list.", name=former.name)
        same = el("button.chip", _("Bring back"), onClick=do("same player"))
        other = el("button.chip", _("This is someone else"), onClick=do("other player"))
        return el("div.notice.asking", el("p", words, role="alert"), el("div.row", same, other))


def name_box(label: str, command: Binding, **attributes: Any) -> Node:
    return el(
        "input",
        type="text",
        maxLength=LONGEST_NAME,
        autocomplete="off",
        spellcheck=False,
        enterkeyhint="done",
        aria_label=label,
        onInput=command,
        **attributes,
    )


class PlayerPicker:
    def __init__(self, context: Context) -> None:
        self.context, self.field = context, NameField(context)
        self.participants = party(context.store)[:MOST]
        self.left_out: list[str] = []
        """The names of those for whom there has just been no room."""

    def command(self, command: list[Any], message: Do) -> bool:
        """Whether the party has changed."""
        before, room = self.participants, len(self.participants) < MOST
        match command:
            case ["player", str(key)] if player := self.context.store.roster.get(key):
                self._toggle(player.participant())
            case ["guest", str(level)] if room:
                self.participants = [*before, Participant(level=level)]
            case ["leave", int(place)]:
                self.participants = before[:place] + before[place + 1 :]
            case ["robots"]:
                level = message["value"]
                self.participants = [replace(it, level=level) if it.level else it for it in before]
            case _:
                new = self.field.command(command, message)
                if new and all(it.player != new.player for it in before):
                    self._toggle(new)
        if self.participants and self.participants != before:
            self.left_out = []
            self.store()
        return self.participants != before

    def _toggle(self, player: Participant) -> None:
        others = [
            it for it in self.participants if it.player not in ("", player.player) and not it.level
        ]
        if len(others) < MOST:
            self.participants = toggled(
                self.participants, player, room=len(self.participants) < MOST
            )
        elif player.name not in self.left_out:
            self.left_out.append(player.name)

    def store(self) -> None:
        self.context.store.put("party", Party(tuple(self.participants)))

    def draw(self, *, levels: bool = True) -> Node:
        known, called = everyone(self.context.store), names(self.participants)
        others = [
            el(
                "button.who.guest",
                icon("robot" if participant.level else "guest"),
                el("span", called[place]),
                icon("close"),
                aria_label=_("Remove: {name}", name=called[place]),
                onClick=do("leave", place),
            )
            for place, participant in enumerate(self.participants)
            if participant.level or all(it.id != participant.player for it in known)
        ]
        full = len(self.participants) >= MOST
        level = next((it.level for it in self.participants if it.level), "")
        choices = {it: _("Robots: {level}", level=name) for it, name in level_names().items()}
        more = el(
            "div.row",
            el("button.chip", icon("plus"), _("Guest"), onClick=do("guest", ""), disabled=full),
            el(
                "button.chip",
                icon("plus"),
                _("Robot"),
                onClick=do("guest", level or "medium"),
                disabled=full,
            ),
            select(choices, level, do("robots"), _("The robots’ level"))
            if level and levels
            else None,
        )
        here = {it.player for it in self.participants if not it.level}
        heading = el("h2", _("Who is here?"))
        crowded = _(
            "At most {n} can play together. No room is left for: {names}",
            n=MOST,
            names=", ".join(self.left_out),
        )
        return el(
            "section.card",
            heading,
            faces(known, here, *others),
            notice(crowded, bad=True) if self.left_out else None,
            self.field.draw(),
            more,
        )
