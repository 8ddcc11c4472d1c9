"""Set-up: who plays, and by which rules."""

import os
from dataclasses import replace
from typing import Any

from truhla.app.session.seating import fitted, level_names, names, new_game, usual_name
from truhla.app.setup import handicap
from truhla.app.setup.favourite import heart, turn_heart
from truhla.app.setup.house_rules import HouseRules
from truhla.app.setup.night_note import night_note
from truhla.app.setup.our_rules import OurRules
from truhla.app.setup.party import faces, toggled
from truhla.app.setup.real_dice import dice_switch
from truhla.app.storage.night import NIGHT, Night
from truhla.app.storage.players import (
    bring_back,
    enrol,
    everyone,
    looks_at,
    named,
    party,
    profiles_of,
)
from truhla.app.storage.records import LONGEST_NAME, Participant, Party, SavedGame
from truhla.app.storage.roster import folded
from truhla.app.storage.store import PLAYING, REPLACED
from truhla.app.ui.context import Context, Screen
from truhla.app.ui.elements import Binding, Node, do, el, icon, page, select, setting
from truhla.app.ui.messages import Do
from truhla.app.ui.parts import dialog, notice
from truhla.app.ui.portraits import portrait
from truhla.app.ui.saved_games import ago, resume, state_of, unfinished_link
from truhla.scenes.table import Table
from truhla.text import Texts

_ = Texts(__name__)

LOTS = "lots"
MOST_REPLACED = 2
"""How many are offered here. The rest are in the list of unfinished games."""


class SetUp(Screen):
    def __init__(self, context: Context, tile: str) -> None:
        super().__init__(context)
        self.tile = tile
        self.ours = OurRules(context.store, tile)
        self.house = self.ours.preferred()
        last = party(context.store, tile)
        self.house = self.house.with_room_for(len(last)) or self.house
        self.participants = fitted(last, self.house.seats, bots=self.house.entry.table.has_bots)
        night = context.store.get(NIGHT, Night())
        tonight = night.is_next(tile, self.participants, context.store.roster)
        self.starter = str(len(night.points) % len(self.participants) if tonight else 0)
        self.real_dice = False
        self.head_starts: dict[int, int] = {}
        """By place. They last until the rows move or the rules change."""
        self.shuffles = 0
        """Counts the times that rows moved. Name fields are made anew only then."""
        self.typed: set[str] = set()
        """The players whose names were typed here, which brings back one who is off the list."""
        self.refusal = ""

    def command(self, command: list[Any], message: Do) -> None:
        value, self.refusal = message.get("value", ""), ""
        match command:
            case ["start"]:
                self._start()
            case ["resume", str(game)]:
                resume(self.context, game, leaving_no_trail=True)
            case ["real dice"]:
                self.real_dice = not self.real_dice
            case ["favourite"]:
                turn_heart(self.context, self.tile)
            case ["starter"]:
                self.starter = value
            case ["handicap", int(place)] if int(value) <= self.house.game.most_handicap:
                self.head_starts[place] = int(value)
            case ["preset", str(preset)]:
                self._choose(self.house.with_preset(preset))
            case ["ours", *rest]:
                self._choose(self.ours.command(rest, value, self.house))
            case ["option", str(name)]:
                self._choose(self.house.with_option(name, value))
            case ["add", str(level)] if house := self.house.with_room_for(
                len(self.participants) + 1
            ):
                self.participants.append(Participant(level=level))
                self._choose(house)
                self._remember_party()
            case ["player", str(key)] if player := self.context.store.roster.get(key):
                self._toggle(player.participant())
            case [str(change), int(place)] if place < len(self.participants):
                self._change_participant(change, place, value)
                self._remember_party()

    def _change_participant(self, change: str, place: int, value: Any) -> None:
        participant = self.participants[place]
        if change == "name":
            self.participants[place] = named(self.context.store, participant, value[:LONGEST_NAME])
            self.typed.add(self.participants[place].player)
        elif change == "level":
            self.participants[place] = replace(participant, level=value)
        elif change == "open":
            self.participants[place] = replace(participant, open_hand=value)
        elif change == "remove" and len(self.participants) > self.house.seats[0]:
            del self.participants[place]
            self.head_starts = {}
            self.shuffles += 1
            self.starter = "0"

    def _toggle(self, player: Participant) -> None:
        room = self.house.with_room_for(len(self.participants) + 1) is not None
        participants = toggled(self.participants, player, room=room)
        if len(participants) < self.house.seats[0]:
            participants.append(Participant())
        self.participants, self.head_starts, self.starter = participants, {}, "0"
        self.shuffles += 1
        self._choose(self.house.with_room_for(len(participants)) or self.house)
        self._remember_party()

    def _remember_party(self) -> None:
        # Only on a change, so that a game for two does not make the app forget the third.
        self.context.store.put("party", Party(tuple(self.participants)))

    def _choose(self, house: HouseRules) -> None:
        if house is not self.house:
            self.context.store.put(f"rules/{self.tile}", house.rules)
            self.head_starts = {}
        self.house = house
        if len(self.participants) not in house.seats:
            self.participants = fitted(
                self.participants, house.seats, bots=house.entry.table.has_bots
            )
            self.shuffles += 1
            self.starter = "0"

    def _start(self) -> None:
        context, count = self.context, len(self.participants)
        if context.opening:  # a second finger, before the table is shown
            return
        if twice := self._named_twice():
            self.refusal = _(
                "Two players are called {name}. Add a letter to tell them apart.", name=twice
            )
            return
        enrol(context.store, self.participants)
        for participant in self.participants:
            if participant.player in self.typed and not participant.level:
                bring_back(context.store, participant.player)
        starter = int.from_bytes(os.urandom(4)) if self.starter == LOTS else int(self.starter)
        game = new_game(
            self.tile,
            self.house.rules,
            context.store.roster.labelled(self.participants),
            starter % count,
            context.seed,
            context.now,
            handicap=self._handicap,
        )
        context.effects["persist"] = True
        context.play(context.store.begin(replace(game, real_dice=self.real_dice)), replace=True)

    def _named_twice(self) -> str:
        called = [it.name.strip() for it in self.participants if it.name.strip()]
        plain = list(map(folded, called))
        return next((it for it in called if plain.count(folded(it)) > 1), "")

    @property
    def _handicap(self) -> list[int]:
        return [self.head_starts.get(place, 0) for place in range(len(self.participants))]

    def render(self) -> Node:
        store, here = self.context.store, f"#/game/{self.tile}"
        playing = store.games(PLAYING, self.tile)
        replaced, group = store.games(REPLACED, self.tile), store.roster.group
        replaces = any(
            group(it.participants) == group(self.participants) for it in playing if not it.practice
        )
        count = len(self.house.changes())
        link = _("House rules ({n})", n=count) if count else self._dialog_title()
        form = el(
            "div.form",
            heart(store, self.tile),
            night_note(store, self.tile, self.participants),
            *(self._kept(game, _("Continue")) for game in playing),
            el(
                "section",
                el("h2", _("Who is playing?")),
                faces(everyone(store), {it.player for it in self.participants if not it.level}),
                self._participants(),
                self._adders(),
                self._head_starts(here),
            ),
            self._rules(el("a.link", icon("sliders"), link, href=f"{here}/house-rules")),
            dice_switch(self.tile, on=self.real_dice),
            *(
                self._kept(game, _.within("setup", "Bring back"), old=True)
                for game in replaced[:MOST_REPLACED]
            ),
            unfinished_link(self.context) if replaced else None,
            el(
                "div.launch",
                notice(self.refusal, bad=True) if self.refusal else None,
                el(
                    "button.big",
                    _("New game") if replaces else _("Play"),
                    onClick=do("start"),
                    data_testid="start",
                ),
            ),
        )
        return page(self.tile, "setup", form, self._dialog(here) if self.panel else None)

    def _rules(self, link: Node) -> Node:
        cards = self.house.cards(every=False, named=self.ours.named)
        return el("section", el("h2", _("Which rules?")) if cards else None, cards, link)

    def _head_starts(self, here: str) -> Node | None:
        if len(self.participants) < 2 or not self.house.game.most_handicap:
            return None
        given = handicap.head_starts(self.house.game, names(self.participants), self._handicap)
        words = " · ".join(given) or _("Give someone a head start")
        return el("a.link", icon("rabbit"), words, href=f"{here}/head-start")

    def _dialog_title(self) -> str:
        has_rules = self.house.options or len(self.house.presets) > 1
        return _("House rules") if has_rules else _("Who starts")

    def _dialog(self, here: str) -> Node:
        done = el("a.big", _("Done"), href=here, data_back=True)
        if self.panel == "head-start":
            line = el("p", _("So that the smallest have a fair chance too."))
            rows = handicap.controls(self.house.game, names(self.participants), self._handicap)
            return dialog(_("Head start"), here, line, rows, done)
        starters = {
            **{str(place): it for place, it in enumerate(names(self.participants))},
            LOTS: _("Draw lots"),
        }
        starter = setting(_("Who starts"), "", select(starters, self.starter, do("starter")))
        return dialog(
            self._dialog_title(),
            here,
            self.house.cards(every=True, named=self.ours.named),
            el("div.settings", starter)
            if len(self.participants) > 1 and self._table().rotates
            else None,
            self.house.controls(),
            self.ours.editor(self.house),
            done,
        )

    def _kept(self, game: SavedGame, action: str, *, old: bool = False) -> Node:
        state = state_of(game, replaced=old)
        words = el(
            "span.words",
            el("small", f"{state} · {ago(self.context, game.time)}"),
            el("b", ", ".join(names(game.participants))),
        )
        tag = "button.banner.small.old" if old else "button.banner.small"
        return el(tag, words, el("span.pill", action), onClick=do("resume", game.id), key=game.id)

    def _table(self) -> Table[Any, Any]:
        entry, rules = self.house.entry, self.house.rules
        return entry.table(entry.rules(len(self.participants), rules.preset, rules.options))

    def _participants(self) -> Node:
        house, count, table = self.house, len(self.participants), self._table()
        hands = table.has_hands and sum(not it.level for it in self.participants) > 1
        rows = []
        profiles = profiles_of(self.context.store, self.participants)
        for place, look in enumerate(looks_at(table, profiles)):
            participant, profile, called = (
                self.participants[place],
                profiles[place],
                names(self.participants)[place],
            )
            name = el(
                "input",
                type="text",
                defaultValue=participant.name,
                placeholder=usual_name(self.participants, place),
                maxLength=LONGEST_NAME,
                autocomplete="off",
                spellcheck=False,
                enterkeyhint="done",
                aria_label=_("Name of player {n}", n=place + 1),
                onInput=do("name", place),
            )
            remove = el(
                "button.round",
                icon("close"),
                aria_label=_("Remove: {name}", name=called),
                disabled=count <= house.seats[0],
                onClick=do("remove", place),
            )
            rows.append(
                el(
                    "li",
                    portrait(look, profile.picture if profile else ""),
                    name,
                    who_plays(participant, called, do("level", place), table),
                    remove if len(house.seats) > 1 else None,
                    open_hand(participant, do("open", place))
                    if hands and not participant.level
                    else None,
                    key=f"{self.shuffles}-{place}",
                )
            )
        return el("ul.sitters", *rows)

    def _adders(self) -> Node | None:
        if not self.house.with_room_for(len(self.participants) + 1):
            return None
        person = el("button.chip", icon("person"), _("Add a person"), onClick=do("add", ""))
        robot = el("button.chip", icon("robot"), _("Add a robot"), onClick=do("add", "medium"))
        return el("div.row", person, robot if self.house.entry.table.has_bots else None)


def who_plays(
    participant: Participant, called: str, command: Binding, table: Table[Any, Any]
) -> Node | None:
    """A choice between a person and a bot, at each level if the game has any."""
    if not table.has_bots:
        return None
    levels = table.has_choices
    bots = {level: _("Robot: {level}", level=name) for level, name in level_names().items()}
    choices = {"": _("Person"), **(bots if levels else {participant.level or "medium": _("Robot")})}
    return select(choices, participant.level, command, _("Person or robot: {name}", name=called))


def open_hand(participant: Participant, command: Binding) -> Node:
    box = el("input", type="checkbox", checked=participant.open_hand, onChange=command)
    return el("label.open-hand", box, _("Plays with an open hand"))
