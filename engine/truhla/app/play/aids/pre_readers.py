"""For players who cannot read yet: refusals on the board, pictures to mime, and a voice."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from truhla.app.play.aids.aid import Aid
from truhla.app.play.aids.lessons import Lessons
from truhla.app.play.panels import hand_over
from truhla.app.play.result import headline
from truhla.app.session.decks import draw_from
from truhla.app.ui.context import Message
from truhla.app.ui.elements import Node, el
from truhla.core.game import CHANCE
from truhla.scenes.geometry import Point
from truhla.scenes.moment import Moment
from truhla.scenes.refusal_marks import show_refusal
from truhla.scenes.scene import Scene
from truhla.text import language

if TYPE_CHECKING:
    from truhla.app.play.table import TableScreen


class PreReaders(Aid):
    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.tap: tuple[Point, str | None] | None = None
        """Where the tap that is being answered fell, and what was picked up."""
        self.refusals = 0

    def _is_small(self, seat: int | None) -> bool:
        return seat is not None and self.session.players[seat].cannot_read

    def tapped(self, message: Message) -> None:
        target = self.screen.scene.targets.get(message.get("target", ""))
        if target:
            self.tap = target.box.centre, target.when
        else:
            zone = self.screen.scene.zones[message["zone"]].box
            self.tap = Point(*message.get("at", zone.centre)), message["picked"]

    def tick(self) -> bool:
        session, match = self.session, self.session.match
        if match.actor != CHANCE or not self._is_small(match.turn):
            return False
        if deck := session.table.pictures():
            self.screen.play(draw_from(deck, session, self.context.store))
        return deck is not None

    def draw(self, scene: Scene, at: Moment[Any]) -> None:
        if self.tap and at.note and self._is_small(self.session.awaited):
            self.refusals += 1
            show_refusal(scene, *self.tap)
        self.tap = None

    def over(self, at: Moment[Any]) -> Node | None:
        """What the page is to read aloud."""
        screen, context = self.screen, self.context
        silent = screen.panel or not screen.size or not context.store.settings.sound
        if silent or not any(it.cannot_read for it in at.players):
            return None
        lesson = (word for it in screen.aids if isinstance(it, Lessons) for word in it.words())
        return el(
            "spoken",
            *lesson,
            self._prompt(at),
            lang=language(),
            delay=screen.scene.clock / context.pace if context.pace else 0,
            nth=self.refusals,
            key="spoken",
        )

    def _prompt(self, at: Moment[Any]) -> str:
        session, match, scene = self.session, self.session.match, self.screen.scene
        if at.over:
            return headline(at)
        if session.covered:
            return hand_over(at.players[session.acting]) if self._is_small(session.taker) else ""
        if not (session.waits_for_tap and self._is_small(session.awaited)):
            return ""
        if not match.game.has_secrets:
            return at.note or scene.status
        # A prompt or a refusal may speak of the hand, so the voice gets an onlooker's table.
        public, seen = match.view(None), Scene(scene.box.width, scene.box.height)
        plain = replace(at, viewer=None, legal=(), draft=(), note="", events=())
        session.table.draw(
            seen, replace(plain, state=public.state, before=public.state, log=public.events)
        )
        return seen.status
