"""The table: the flow of taps, throws and bots' turns, and the frames that show them."""

from dataclasses import replace
from itertools import count
from time import perf_counter
from typing import Any

from truhla.app.aide import Aide
from truhla.app.announcing import announcement, live_region
from truhla.app.bests import note_bests
from truhla.app.children import Children
from truhla.app.coaching.aide import Coach
from truhla.app.decks import draw_from
from truhla.app.elements import Node, el, lines, round_link
from truhla.app.night_aide import NightAide
from truhla.app.players import profiles_of
from truhla.app.real_dice import RealDice
from truhla.app.records import KeptGame
from truhla.app.screens import table_panels as panels
from truhla.app.screens.fair_play import FairPlay, subtitle
from truhla.app.screens.house_rules import HouseRules
from truhla.app.screens.mending import Mending
from truhla.app.screens.our_rules import OurRules
from truhla.app.screens.parts import bar, notice
from truhla.app.screens.result import result_sheet
from truhla.app.screens.settings import change_setting
from truhla.app.screens.sharing import Sharing
from truhla.app.seating import new_game
from truhla.app.sitting import Sitting
from truhla.app.teacher import Teacher
from truhla.app.timing import PAUSE_MS, Clock
from truhla.app.visit import Message, Screen, Visit
from truhla.bots.bot import Thinking
from truhla.catalogue import TILES
from truhla.core.game import CHANCE
from truhla.core.refusal import IllegalAction
from truhla.scenes.frame import Framer
from truhla.scenes.moment import Moment
from truhla.scenes.scene import Scene
from truhla.scenes.table import Question
from truhla.scenes.taps import THROW, Confirm, Does, Draft, Hurry, Pause, Play, Say
from truhla.text import Texts, explain, language

_ = Texts("app")

HURRIED_SHARE = 0.4
"""Of each pause, while the dice throw themselves."""
BOT_SECONDS = 1.2
INSTANT_BOT_SECONDS = 0.02
SLICE_SECONDS = 0.025

AIDES: tuple[type[Aide], ...] = (
    FairPlay,
    Coach,
    RealDice,
    Teacher,
    Children,
    Mending,
    Sharing,
    NightAide,
)

_serials = count(1)


def open_table(visit: Visit, kept: KeptGame) -> Screen:
    try:
        return TableScreen(visit, Sitting(kept))
    except ValueError as cause:
        return UnreadableGame(visit, kept.tile, str(cause))


class TableScreen(Screen):
    def __init__(self, visit: Visit, sitting: Sitting) -> None:
        super().__init__(visit)
        self.tile = sitting.kept.tile
        self.key = next(_serials)
        self.framer = Framer()
        self.size: tuple[float, float] | None = None
        self.scene = Scene(0, 0)
        self.serial = 0
        """Names the frame on show. A tap or a tick that was meant for another is dropped."""
        self.only_time_passed = False
        self._sit(sitting)

    def _sit(self, sitting: Sitting) -> None:
        self.sitting, self.clock = sitting, Clock(self.visit, sitting)
        sitting.profiles = profiles_of(self.visit.cupboard, sitting.kept.sitters)
        self.house = HouseRules.of(self.tile, sitting.match.game)
        ours = OurRules(self.visit.cupboard, self.tile)
        self.rules_name = ours.name_of(self.house) or self.house.name()
        self.result = "shown" if sitting.match.actor is None else "due"
        self.ending = ""
        """An early end that waits to be confirmed."""
        self.aides = [aide(self) for aide in self._aide_kinds()]
        sitting.put_down()
        self.changed(cut=True)

    def _aide_kinds(self) -> tuple[type[Aide], ...]:
        return AIDES

    @property
    def address(self) -> str:
        return f"#/play/{self.tile}"

    def changed(self, since: int | None = None, *, cut: bool = False) -> None:
        """The game has moved on from so many actions or, with `cut`, is to be shown anew."""
        self.since, self.cut = since, cut
        self.news: Node | None = None
        self.draft: tuple[str, ...] = ()
        self.clock.buzzed = None
        self.note = self.typed = ""
        self.asked: Question | None = None
        self.thinking: Thinking[str] | None = None
        for aide in self.aides:
            aide.changed()

    def open(self, panel: str) -> None:
        super().open(panel)
        self.ending = ""
        self.thinking = None

    def close(self) -> None:
        self.clock.stop()

    def board(self, message: Message) -> None:
        target = self.scene.targets.get(message.get("target", ""))
        zones = self.scene.zones
        if message["type"] == "size":
            self.size, self.cut = (message["width"], message["height"]), True
            self.thinking = None
        elif message["serial"] != self.serial and not (target and target.buzzer):
            self.visit.effects["unchanged"] = True
        elif action := self.clock.due(self.scene):
            self.play(action)
        elif message["type"] == "alarm":
            self.only_time_passed = True
        elif message["type"] == "tick":
            self._tick()
        elif target or message.get("zone") in range(len(zones)):
            for aide in self.aides:
                aide.tapped(message)
            self._obey(target.does if target else zones[message["zone"]].does(message["picked"]))

    def _obey(self, does: Does | None) -> None:
        match does:
            case Play(actions=actions, draft=draft):
                try:
                    self.play(*actions)
                    self._draft(draft)
                except IllegalAction as refused:
                    self.note = explain(refused.reason)
            case Draft(parts):
                self._draft(parts)
            case Say(words):
                self.note = words
            case Confirm():
                self.sitting.unconfirmed = None
                self.changed()
            case Pause():
                self.clock.pause()
            case Hurry():
                self._hurry()

    def _draft(self, parts: tuple[str, ...]) -> None:
        if not (parts and self.draft):
            self.clock.buzzed = self.visit.now if parts else None
        self.draft, self.note = parts, ""

    def _hurry(self) -> None:
        kept = self.sitting.kept
        self.sitting.kept = replace(kept, hurried=not kept.hurried)
        self.store()

    def play(self, *actions: str) -> None:
        since = self.sitting.match.length
        self.sitting.play(actions)
        self.store()
        note_bests(self.visit.cupboard, self.sitting)
        self.changed(since)
        for aide in self.aides:
            aide.played(since)

    def store(self) -> None:
        self.visit.cupboard.keep(self.sitting.record(self.visit.now))

    def _tick(self) -> None:
        """Take the next step that needs no tap."""
        sitting = self.sitting
        if any(aide.tick() for aide in self.aides):
            return
        if sitting.match.actor is None:
            self.result = "new"
        elif sitting.taker is not None:
            sitting.put_down()
            self.changed(cut=True)
        elif sitting.waits_for_tap:
            return
        elif asked := self._question():
            self.asked = asked
        elif sitting.match.actor == CHANCE:
            self._leave_to_chance()
        elif action := sitting.automatic() or self._think():
            self.play(action)

    def _leave_to_chance(self) -> None:
        deck = self.sitting.table.deck(self.sitting.moment().state)
        self.play(draw_from(deck, self.sitting, self.visit.cupboard) if deck else THROW)

    def _question(self) -> Question | None:
        sitting = self.sitting
        due = sitting.match.actor == CHANCE and not sitting.match.dice_due
        return sitting.table.question(sitting.moment()) if due else None

    def _answer(self, command: str, value: str) -> None:
        if command == "typing":
            self.typed = value
        elif self.asked and command == "no answer":
            self._leave_to_chance()
        elif self.asked and self.typed.strip():
            self._obey(Play(f"{self.asked.verb} {' '.join(self.typed.split())}"))

    def _think(self) -> str | None:
        """One slice of a bot's thought. Between slices the page can undo or leave."""
        if self.thinking is None:
            seconds = INSTANT_BOT_SECONDS if self.visit.instant else BOT_SECONDS
            self.thinking = self.sitting.think(seconds)
        pause = perf_counter() + SLICE_SECONDS
        try:
            while perf_counter() < pause:
                next(self.thinking)
        except StopIteration as done:
            return str(done.value)
        self.visit.effects |= {"unchanged": True, "again": True}
        return None

    def command(self, command: list[Any], message: Message) -> None:
        sitting, value = self.sitting, message.get("value", "")
        match command:
            case ["take", int(seat)] if seat == sitting.taker:
                sitting.holder = seat
                self.changed(cut=True)
            case ["undo", *meant] if (length := sitting.undo_point()) is not None:
                if meant in ([], [length]):
                    self._undo(length)
            case ["typing" | "answer" | "no answer" as step]:
                self._answer(step, value)
            case ["hurry"] if sitting.match.actor is not None:
                self._hurry()
            case ["again"] if sitting.match.actor is None:
                self._rematch()
            case ["result", str(state)] if sitting.match.actor is None:
                self.result = state
            case ["ask", str(action)]:
                self.ending = action
            case ["end"] if self.ending in sitting.match.anytime():
                ending, self.ending = self.ending, ""
                self.play(ending)
                self.visit.go(f"#/play/{self.tile}", replace=True)
            case _ if not any(aide.command(command, message) for aide in self.aides):
                change_setting(self.visit, command, message)

    def _undo(self, length: int) -> None:
        self.sitting.rewind(length)
        self.store()
        if self.sitting.taker is not None:
            self.sitting.put_down()
        self.changed(cut=self.sitting.covered)

    def _rematch(self) -> None:
        visit, last = self.visit, self.sitting.kept
        starter = (last.starter + 1) % len(last.sitters)
        game = new_game(
            self.tile,
            self.house.rules,
            last.sitters,
            starter,
            visit.seed,
            visit.now,
            handicap=self.sitting.handicap,
        )
        game = replace(game, real_dice=last.real_dice)
        visit.cupboard.clear_finished()
        self._sit(Sitting(visit.cupboard.begin(game)))

    def render(self) -> Node | None:
        if self.visit.effects.pop("unchanged", False):
            return None
        sitting, at = self.sitting, self._moment()
        if self.size:
            self._draw(at, self.size)
        if told := panels.told(sitting, at, at.events):
            self.news = announcement(told, self.serial)
        return el(
            f"main.table.{sitting.table.surface}",
            self._bar(at),
            el("div.middle", self._stage(at), *self._lines(at)),
            live_region(self.news, self.scene.status),
            lines("ul.unseen", self.scene.descriptions),
            panels.rules(self.house, sitting, self.address) if self.panel == "rules" else None,
            panels.menu(self.visit, sitting, at, self.ending, self.aides)
            if self.panel == "menu"
            else None,
        )

    def _bar(self, at: Moment[Any]) -> Node:
        return bar(
            self.house.tile.name(language()),
            "#/",
            *(aide.tool(at) for aide in self.aides),
            panels.first_tool(self.sitting),
            round_link("help", _("Rules"), f"{self.address}/rules"),
            round_link("menu", _("More"), f"{self.address}/menu"),
            subtitle=subtitle(self.sitting.kept, self.rules_name),
        )

    def _lines(self, at: Moment[Any]) -> list[Node | None]:
        return [aide.line(at) for aide in self.aides]

    def _stage(self, at: Moment[Any]) -> Node:
        sitting = self.sitting
        return el(
            "div.stage",
            el("board", key=self.key, aria_label=_("The table")),
            panels.question(self.asked) if self.asked else None,
            panels.cover(sitting, at, self.scene) if sitting.covered and self.size else None,
            result_sheet(self.visit, sitting, at, self.result, self.aides)
            if self.result != "due" and self.size
            else None,
            *(aide.over(at) for aide in self.aides),
        )

    def _moment(self) -> Moment[Any]:
        sitting, settings = self.sitting, self.visit.cupboard.settings
        opposite = sitting.table.sits_opposite(sitting.place(sitting.acting))
        shared = len(sitting.people) > 1 and not sitting.table.has_hands
        return replace(
            sitting.moment(self.since),
            draft=self.draft,
            note=self.note,
            german_suits=settings.german_suits,
            turned=settings.flat and shared and opposite and sitting.awaited is not None,
            seconds=self.clock.seconds,
            paused=self.clock.watch.paused,
        )

    def _draw(self, at: Moment[Any], size: tuple[float, float]) -> None:
        sitting, scene = self.sitting, Scene.fitting(*size)
        sitting.table.draw(scene, at)
        for aide in self.aides:
            aide.draw(scene, at)
        if self.result == "new":
            scene.sound("win")
            self.result = "shown"
        self.scene = scene
        if not self.only_time_passed:
            self.serial = next(_serials)
        waits = sitting.waits_for_tap or sitting.buzzing or sitting.covered or self.result != "due"
        paused = self.panel in ("rules", "menu", "share") or self.asked is not None
        busy = any(aide.busy for aide in self.aides)
        stands = paused or sitting.taker is not None
        if stands:
            self.clock.stop()
        self.visit.effects["frame"] = {
            **self.framer.frame(scene),
            "serial": self.serial,
            "actions": sitting.match.length,
            "room": size,
            "cut": self.cut,
            "pause": 0 if busy else None if waits or paused else self._pause(),
            "alarm": None if stands else self.clock.run(scene),
        }
        self.since, self.cut, self.only_time_passed = None, False, False

    def _pause(self) -> float:
        hurried = self.sitting.kept.hurried and self.sitting.table.hurry == "throws"
        return (PAUSE_MS + self.scene.linger) * (HURRIED_SHARE if hurried else 1)


class UnreadableGame(Screen):
    """The record stays as it is, and goes into backups."""

    def __init__(self, visit: Visit, tile: str, cause: str) -> None:
        super().__init__(visit)
        self.tile, self.cause = tile, cause

    def render(self) -> Node:
        return el(
            "main.page.narrow",
            bar(TILES[self.tile][1].name(language()), "#/"),
            notice(
                _("This game cannot be opened. It is still stored, and nothing has been changed."),
                bad=True,
            ),
            el("pre", self.cause),
            el("a.big", _("New game"), href=f"#/game/{self.tile}"),
        )
