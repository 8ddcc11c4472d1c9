"""The table: the flow of taps, throws and bots' turns, and the frames that show them."""

from dataclasses import replace
from itertools import count
from time import perf_counter
from typing import Any

from truhla.app.play import panels
from truhla.app.play.aids.aid import Aid
from truhla.app.play.aids.coach import Coach
from truhla.app.play.aids.fair_play import FairPlay, subtitle
from truhla.app.play.aids.lessons import Lessons
from truhla.app.play.aids.night import NightAid
from truhla.app.play.aids.pre_readers import PreReaders
from truhla.app.play.aids.real_dice import RealDice
from truhla.app.play.aids.sharing import Sharing
from truhla.app.play.aids.truncated_save import TruncatedSave
from truhla.app.play.result import result_sheet
from truhla.app.session.bests import note_bests
from truhla.app.session.clock import PAUSE_MS, Clock
from truhla.app.session.decks import draw_from
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.seating import new_game
from truhla.app.settings.screen import change_setting
from truhla.app.setup.house_rules import HouseRules
from truhla.app.setup.our_rules import OurRules
from truhla.app.storage.players import profiles_of
from truhla.app.storage.records import SavedGame
from truhla.app.ui.announcing import announcement, live_region
from truhla.app.ui.context import Context, Message, Screen
from truhla.app.ui.elements import Node, el, lines, round_link
from truhla.app.ui.parts import bar, notice
from truhla.bots.bot import Thinking
from truhla.core.game import CHANCE
from truhla.core.refusal import IllegalAction
from truhla.registry import TILES
from truhla.scenes.frame import Framer
from truhla.scenes.moment import Moment
from truhla.scenes.scene import Scene
from truhla.scenes.table import Question
from truhla.scenes.taps import THROW, Confirm, Does, Draft, Hurry, Pause, Play, Say
from truhla.text import Texts, explain, language

_ = Texts(__name__)

HURRIED_SHARE = 0.4
"""Of each pause, while the dice throw themselves."""
BOT_SECONDS = 1.2
INSTANT_BOT_SECONDS = 0.02
SLICE_SECONDS = 0.025

AIDS: tuple[type[Aid], ...] = (
    FairPlay,
    Coach,
    RealDice,
    Lessons,
    PreReaders,
    TruncatedSave,
    Sharing,
    NightAid,
)

_serials = count(1)


def open_table(context: Context, saved: SavedGame) -> Screen:
    try:
        return TableScreen(context, SeatedMatch(saved))
    except ValueError as cause:
        return UnreadableGame(context, saved.tile, str(cause))


class TableScreen(Screen):
    def __init__(self, context: Context, session: SeatedMatch) -> None:
        super().__init__(context)
        self.tile = session.saved.tile
        self.key = next(_serials)
        self.framer = Framer()
        self.size: tuple[float, float] | None = None
        self.scene = Scene(0, 0)
        self.serial = 0
        """Names the frame on show. A tap or a tick that was meant for another is dropped."""
        self.only_time_passed = False
        self._sit(session)

    def _sit(self, session: SeatedMatch) -> None:
        self.session, self.clock = session, Clock(self.context, session)
        session.profiles = profiles_of(self.context.store, session.saved.participants)
        self.house = HouseRules.of(self.tile, session.match.game)
        ours = OurRules(self.context.store, self.tile)
        self.rules_name = ours.name_of(self.house) or self.house.name()
        self.result = "shown" if session.match.actor is None else "due"
        self.ending = ""
        """An early end that waits to be confirmed."""
        self.aids = [aid(self) for aid in self._aid_kinds()]
        session.put_down()
        self.changed(cut=True)

    def _aid_kinds(self) -> tuple[type[Aid], ...]:
        return AIDS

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
        for aid in self.aids:
            aid.changed()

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
            self.context.effects["unchanged"] = True
        elif action := self.clock.due(self.scene):
            self.play(action)
        elif message["type"] == "alarm":
            self.only_time_passed = True
        elif message["type"] == "tick":
            self._tick()
        elif target or message.get("zone") in range(len(zones)):
            for aid in self.aids:
                aid.tapped(message)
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
                self.session.unconfirmed = None
                self.changed()
            case Pause():
                self.clock.pause()
            case Hurry():
                self._hurry()

    def _draft(self, parts: tuple[str, ...]) -> None:
        if not (parts and self.draft):
            self.clock.buzzed = self.context.now if parts else None
        self.draft, self.note = parts, ""

    def _hurry(self) -> None:
        saved = self.session.saved
        self.session.saved = replace(saved, hurried=not saved.hurried)
        self.store()

    def play(self, *actions: str) -> None:
        since = self.session.match.length
        self.session.play(actions)
        self.store()
        note_bests(self.context.store, self.session)
        self.changed(since)
        for aid in self.aids:
            aid.played(since)

    def store(self) -> None:
        self.context.store.keep(self.session.record(self.context.now))

    def _tick(self) -> None:
        """Take the next step that needs no tap."""
        session = self.session
        if any(aid.tick() for aid in self.aids):
            return
        if session.match.actor is None:
            self.result = "new"
        elif session.taker is not None:
            session.put_down()
            self.changed(cut=True)
        elif session.waits_for_tap:
            return
        elif asked := self._question():
            self.asked = asked
        elif session.match.actor == CHANCE:
            self._leave_to_chance()
        elif action := session.automatic() or self._think():
            self.play(action)

    def _leave_to_chance(self) -> None:
        deck = self.session.table.deck(self.session.moment().state)
        self.play(draw_from(deck, self.session, self.context.store) if deck else THROW)

    def _question(self) -> Question | None:
        session = self.session
        due = session.match.actor == CHANCE and not session.match.dice_due
        return session.table.question(session.moment()) if due else None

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
            seconds = INSTANT_BOT_SECONDS if self.context.instant else BOT_SECONDS
            self.thinking = self.session.think(seconds)
        pause = perf_counter() + SLICE_SECONDS
        try:
            while perf_counter() < pause:
                next(self.thinking)
        except StopIteration as done:
            return str(done.value)
        self.context.effects |= {"unchanged": True, "again": True}
        return None

    def command(self, command: list[Any], message: Message) -> None:
        session, value = self.session, message.get("value", "")
        match command:
            case ["take", int(seat)] if seat == session.taker:
                session.holder = seat
                self.changed(cut=True)
            case ["undo", *meant] if (length := session.undo_point()) is not None:
                if meant in ([], [length]):
                    self._undo(length)
            case ["typing" | "answer" | "no answer" as step]:
                self._answer(step, value)
            case ["hurry"] if session.match.actor is not None:
                self._hurry()
            case ["again"] if session.match.actor is None:
                self._rematch()
            case ["result", str(state)] if session.match.actor is None:
                self.result = state
            case ["ask", str(action)]:
                self.ending = action
            case ["end"] if self.ending in session.match.anytime():
                ending, self.ending = self.ending, ""
                self.play(ending)
                self.context.go(f"#/play/{self.tile}", replace=True)
            case _ if not any(aid.command(command, message) for aid in self.aids):
                change_setting(self.context, command, message)

    def _undo(self, length: int) -> None:
        self.session.rewind(length)
        self.store()
        if self.session.taker is not None:
            self.session.put_down()
        self.changed(cut=self.session.covered)

    def _rematch(self) -> None:
        context, last = self.context, self.session.saved
        starter = (last.starter + 1) % len(last.participants)
        game = new_game(
            self.tile,
            self.house.rules,
            last.participants,
            starter,
            context.seed,
            context.now,
            handicap=self.session.handicap,
        )
        game = replace(game, real_dice=last.real_dice)
        context.store.clear_finished()
        self._sit(SeatedMatch(context.store.begin(game)))

    def render(self) -> Node | None:
        if self.context.effects.pop("unchanged", False):
            return None
        session, at = self.session, self._moment()
        if self.size:
            self._draw(at, self.size)
        if told := panels.told(session, at, at.events):
            self.news = announcement(told, self.serial)
        return el(
            f"main.table.{session.table.surface}",
            self._bar(at),
            el("div.middle", self._stage(at), *self._lines(at)),
            live_region(self.news, self.scene.status),
            lines("ul.unseen", self.scene.descriptions),
            panels.rules(self.house, session, self.address) if self.panel == "rules" else None,
            panels.menu(self.context, session, at, self.ending, self.aids)
            if self.panel == "menu"
            else None,
        )

    def _bar(self, at: Moment[Any]) -> Node:
        return bar(
            self.house.tile.name(language()),
            "#/",
            *(aid.tool(at) for aid in self.aids),
            panels.first_tool(self.session),
            round_link("help", _("Rules"), f"{self.address}/rules"),
            round_link("menu", _("More"), f"{self.address}/menu"),
            subtitle=subtitle(self.session.saved, self.rules_name),
        )

    def _lines(self, at: Moment[Any]) -> list[Node | None]:
        return [aid.line(at) for aid in self.aids]

    def _stage(self, at: Moment[Any]) -> Node:
        session = self.session
        return el(
            "div.stage",
            el("board", key=self.key, aria_label=_("The table")),
            panels.question(self.asked) if self.asked else None,
            panels.cover(session, at, self.scene) if session.covered and self.size else None,
            result_sheet(self.context, session, at, self.result, self.aids)
            if self.result != "due" and self.size
            else None,
            *(aid.over(at) for aid in self.aids),
        )

    def _moment(self) -> Moment[Any]:
        session, settings = self.session, self.context.store.settings
        opposite = session.table.sits_opposite(session.place(session.acting))
        shared = len(session.people) > 1 and not session.table.has_hands
        return replace(
            session.moment(self.since),
            draft=self.draft,
            note=self.note,
            german_suits=settings.german_suits,
            turned=settings.flat and shared and opposite and session.awaited is not None,
            seconds=self.clock.seconds,
            paused=self.clock.watch.paused,
        )

    def _draw(self, at: Moment[Any], size: tuple[float, float]) -> None:
        session, scene = self.session, Scene.fitting(*size)
        session.table.draw(scene, at)
        for aid in self.aids:
            aid.draw(scene, at)
        if self.result == "new":
            scene.sound("win")
            self.result = "shown"
        self.scene = scene
        if not self.only_time_passed:
            self.serial = next(_serials)
        waits = session.waits_for_tap or session.buzzing or session.covered or self.result != "due"
        paused = self.panel in ("rules", "menu", "share") or self.asked is not None
        busy = any(aid.busy for aid in self.aids)
        stands = paused or session.taker is not None
        if stands:
            self.clock.stop()
        self.context.effects["frame"] = {
            **self.framer.frame(scene),
            "serial": self.serial,
            "actions": session.match.length,
            "room": size,
            "cut": self.cut,
            "pause": 0 if busy else None if waits or paused else self._pause(),
            "alarm": None if stands else self.clock.run(scene),
        }
        self.since, self.cut, self.only_time_passed = None, False, False

    def _pause(self) -> float:
        hurried = self.session.saved.hurried and self.session.table.hurry == "throws"
        return (PAUSE_MS + self.scene.linger) * (HURRIED_SHARE if hurried else 1)


class UnreadableGame(Screen):
    """The record stays as it is, and goes into backups."""

    def __init__(self, context: Context, tile: str, cause: str) -> None:
        super().__init__(context)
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
