"""Set-up: who plays, and by which rules."""

import os
from dataclasses import replace
from typing import Any

from truhla.app.cupboard import PLAYING, REPLACED
from truhla.app.elements import Node, do, el, icon, page, select, setting
from truhla.app.night import NIGHT, Night
from truhla.app.players import bring_back, enrol, everyone, looks_at, named, party, profiles_of
from truhla.app.portraits import portrait
from truhla.app.real_dice import dice_switch
from truhla.app.records import LONGEST_NAME, KeptGame, Party, Sitter
from truhla.app.roster import folded
from truhla.app.screens import handicap
from truhla.app.screens.home import ago, resume, state_of, unfinished_link
from truhla.app.screens.hosting import heart, night_note, turn_heart
from truhla.app.screens.house_rules import HouseRules
from truhla.app.screens.our_rules import OurRules
from truhla.app.screens.parts import dialog, notice
from truhla.app.screens.party import faces, toggled
from truhla.app.seating import fitted, level_names, names, new_game, usual_name
from truhla.app.visit import Message, Screen, Visit
from truhla.scenes.table import Table
from truhla.text import Texts

_ = Texts("app")

LOTS = "lots"
MOST_REPLACED = 2
"""How many are offered here. The rest are in the list of unfinished games."""


class SetUp(Screen):
    def __init__(self, visit: Visit, tile: str) -> None:
        super().__init__(visit)
        self.tile = tile
        self.ours = OurRules(visit.cupboard, tile)
        self.house = self.ours.preferred()
        last = party(visit.cupboard, tile)
        self.house = self.house.with_room_for(len(last)) or self.house
        self.sitters = fitted(last, self.house.seats, bots=self.house.entry.table.has_bots)
        night = visit.cupboard.get(NIGHT, Night())
        tonight = night.is_next(tile, self.sitters, visit.cupboard.roster)
        self.starter = str(len(night.points) % len(self.sitters) if tonight else 0)
        self.real_dice = False
        self.head_starts: dict[int, int] = {}
        """By place. They last until the rows move or the rules change."""
        self.shuffles = 0
        """Counts the times that rows moved. Name fields are made anew only then."""
        self.typed: set[str] = set()
        """The players whose names were typed here, which brings back one who is off the list."""
        self.refusal = ""

    def command(self, command: list[Any], message: Message) -> None:
        value, self.refusal = message.get("value", ""), ""
        match command:
            case ["start"]:
                self._start()
            case ["resume", str(game)]:
                resume(self.visit, game, leaving_no_trail=True)
            case ["real dice"]:
                self.real_dice = not self.real_dice
            case ["favourite"]:
                turn_heart(self.visit, self.tile)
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
            case ["add", str(level)] if house := self.house.with_room_for(len(self.sitters) + 1):
                self.sitters.append(Sitter(level=level))
                self._choose(house)
                self._remember_party()
            case ["player", str(key)] if player := self.visit.cupboard.roster.get(key):
                self._toggle(player.sitter())
            case [str(change), int(place)] if place < len(self.sitters):
                self._change_sitter(change, place, value)
                self._remember_party()

    def _change_sitter(self, change: str, place: int, value: Any) -> None:
        sitter = self.sitters[place]
        if change == "name":
            self.sitters[place] = named(self.visit.cupboard, sitter, value[:LONGEST_NAME])
            self.typed.add(self.sitters[place].player)
        elif change == "level":
            self.sitters[place] = replace(sitter, level=value)
        elif change == "open":
            self.sitters[place] = replace(sitter, open_hand=value)
        elif change == "remove" and len(self.sitters) > self.house.seats[0]:
            del self.sitters[place]
            self.head_starts = {}
            self.shuffles += 1
            self.starter = "0"

    def _toggle(self, player: Sitter) -> None:
        room = self.house.with_room_for(len(self.sitters) + 1) is not None
        sitters = toggled(self.sitters, player, room=room)
        if len(sitters) < self.house.seats[0]:
            sitters.append(Sitter())
        self.sitters, self.head_starts, self.starter = sitters, {}, "0"
        self.shuffles += 1
        self._choose(self.house.with_room_for(len(sitters)) or self.house)
        self._remember_party()

    def _remember_party(self) -> None:
        # Only on a change, so that a game for two does not make the app forget the third.
        self.visit.cupboard.put("party", Party(tuple(self.sitters)))

    def _choose(self, house: HouseRules) -> None:
        if house is not self.house:
            self.visit.cupboard.put(f"rules/{self.tile}", house.rules)
            self.head_starts = {}
        self.house = house
        if len(self.sitters) not in house.seats:
            self.sitters = fitted(self.sitters, house.seats, bots=house.entry.table.has_bots)
            self.shuffles += 1
            self.starter = "0"

    def _start(self) -> None:
        visit, count = self.visit, len(self.sitters)
        if visit.opening:  # a second finger, before the table is shown
            return
        if twice := self._named_twice():
            self.refusal = _(
                "Two players are called {name}. Add a letter to tell them apart.", name=twice
            )
            return
        enrol(visit.cupboard, self.sitters)
        for sitter in self.sitters:
            if sitter.player in self.typed and not sitter.level:
                bring_back(visit.cupboard, sitter.player)
        starter = int.from_bytes(os.urandom(4)) if self.starter == LOTS else int(self.starter)
        game = new_game(
            self.tile,
            self.house.rules,
            visit.cupboard.roster.labelled(self.sitters),
            starter % count,
            visit.seed,
            visit.now,
            handicap=self._handicap,
        )
        visit.effects["persist"] = True
        visit.play(visit.cupboard.begin(replace(game, real_dice=self.real_dice)), replace=True)

    def _named_twice(self) -> str:
        called = [it.name.strip() for it in self.sitters if it.name.strip()]
        plain = list(map(folded, called))
        return next((it for it in called if plain.count(folded(it)) > 1), "")

    @property
    def _handicap(self) -> list[int]:
        return [self.head_starts.get(place, 0) for place in range(len(self.sitters))]

    def render(self) -> Node:
        cupboard, here = self.visit.cupboard, f"#/game/{self.tile}"
        playing = cupboard.games(PLAYING, self.tile)
        replaced, group = cupboard.games(REPLACED, self.tile), cupboard.roster.group
        replaces = any(
            group(it.sitters) == group(self.sitters) for it in playing if not it.practice
        )
        count = len(self.house.changes())
        link = _("House rules ({n})", n=count) if count else self._dialog_title()
        form = el(
            "div.form",
            heart(cupboard, self.tile),
            night_note(cupboard, self.tile, self.sitters),
            *(self._kept(game, _("Continue")) for game in playing),
            el(
                "section",
                el("h2", _("Who is playing?")),
                faces(everyone(cupboard), {it.player for it in self.sitters if not it.level}),
                self._sitters(),
                self._adders(),
                self._head_starts(here),
            ),
            self._rules(el("a.link", icon("sliders"), link, href=f"{here}/house-rules")),
            dice_switch(self.tile, on=self.real_dice),
            *(self._kept(game, _("Bring back"), old=True) for game in replaced[:MOST_REPLACED]),
            unfinished_link(self.visit) if replaced else None,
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
        if len(self.sitters) < 2 or not self.house.game.most_handicap:
            return None
        given = handicap.head_starts(self.house.game, names(self.sitters), self._handicap)
        words = " · ".join(given) or _("Give someone a head start")
        return el("a.link", icon("rabbit"), words, href=f"{here}/head-start")

    def _dialog_title(self) -> str:
        has_rules = self.house.options or len(self.house.presets) > 1
        return _("House rules") if has_rules else _("Who starts")

    def _dialog(self, here: str) -> Node:
        done = el("a.big", _("Done"), href=here, data_back=True)
        if self.panel == "head-start":
            line = el("p", _("So that the smallest have a fair chance too."))
            rows = handicap.controls(self.house.game, names(self.sitters), self._handicap)
            return dialog(_("Head start"), here, line, rows, done)
        starters = {
            **{str(place): it for place, it in enumerate(names(self.sitters))},
            LOTS: _("Draw lots"),
        }
        starter = setting(_("Who starts"), "", select(starters, self.starter, do("starter")))
        return dialog(
            self._dialog_title(),
            here,
            self.house.cards(every=True, named=self.ours.named),
            el("div.settings", starter)
            if len(self.sitters) > 1 and self._table().rotates
            else None,
            self.house.controls(),
            self.ours.editor(self.house),
            done,
        )

    def _kept(self, game: KeptGame, action: str, *, old: bool = False) -> Node:
        state = state_of(game, replaced=old)
        words = el(
            "span.words",
            el("small", f"{state} · {ago(self.visit, game.time)}"),
            el("b", ", ".join(names(game.sitters))),
        )
        tag = "button.banner.small.old" if old else "button.banner.small"
        return el(tag, words, el("span.pill", action), onClick=do("resume", game.id), key=game.id)

    def _table(self) -> Table[Any, Any]:
        entry, rules = self.house.entry, self.house.rules
        return entry.table(entry.rules(len(self.sitters), rules.preset, rules.options))

    def _sitters(self) -> Node:
        house, count, table = self.house, len(self.sitters), self._table()
        hands = table.has_hands and sum(not it.level for it in self.sitters) > 1
        rows = []
        profiles = profiles_of(self.visit.cupboard, self.sitters)
        for place, look in enumerate(looks_at(table, profiles)):
            sitter, profile, called = (
                self.sitters[place],
                profiles[place],
                names(self.sitters)[place],
            )
            name = el(
                "input",
                type="text",
                defaultValue=sitter.name,
                placeholder=usual_name(sitter, place),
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
                    who_plays(sitter, called, do("level", place), table),
                    remove if len(house.seats) > 1 else None,
                    open_hand(sitter, do("open", place)) if hands and not sitter.level else None,
                    key=f"{self.shuffles}-{place}",
                )
            )
        return el("ul.sitters", *rows)

    def _adders(self) -> Node | None:
        if not self.house.with_room_for(len(self.sitters) + 1):
            return None
        person = el("button.chip", icon("person"), _("Add a person"), onClick=do("add", ""))
        robot = el("button.chip", icon("robot"), _("Add a robot"), onClick=do("add", "medium"))
        return el("div.row", person, robot if self.house.entry.table.has_bots else None)


def who_plays(sitter: Sitter, called: str, command: Message, table: Table[Any, Any]) -> Node | None:
    """A choice between a person and a bot, at each level if the game has any."""
    if not table.has_bots:
        return None
    levels = table.has_choices
    bots = {level: _("Robot: {level}", level=name) for level, name in level_names().items()}
    choices = {"": _("Person"), **(bots if levels else {sitter.level or "medium": _("Robot")})}
    return select(choices, sitter.level, command, _("Person or robot: {name}", name=called))


def open_hand(sitter: Sitter, command: Message) -> Node:
    box = el("input", type="checkbox", checked=sitter.open_hand, onChange=command)
    return el("label.open-hand", box, _("Plays with an open hand"))
