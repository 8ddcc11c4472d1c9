"""Learning by playing: each lesson is given once, in a note beside what it is about."""

from dataclasses import replace
from math import ceil
from typing import Any

from truhla.app.play.aids.aid import Aid, Display, Tapped
from truhla.app.storage.learnt import LEARNT, Learnt
from truhla.app.ui.elements import Child, Node, do, el, icon, page, switch
from truhla.app.ui.messages import Do
from truhla.core.game import CHANCE
from truhla.lessons import lessons_of
from truhla.lessons.lesson import AIM, OPENING, Lesson, Now
from truhla.scenes.geometry import Point
from truhla.scenes.moment import Moment
from truhla.scenes.note_placement import Spot, extent, find_spot, subject, tail
from truhla.scenes.scene import Scene
from truhla.text import Texts, unbroken

_ = Texts(__name__)

GIST_LETTERS = 75
"""About as long as a line of a gist, whose words only the page has."""
LETTER_MS = 60
WIDEST, BUTTON, PADDING = 400, 52, 20
LETTER, LINE, TABLET = 7.6, 20, 600
"""In pixels, as in the style sheet."""


class Lessons(Aid):
    def __init__(self, display: Display) -> None:
        super().__init__(display)
        self.given = ""
        """The key of the lesson on show. It stays until a tap, or until the game moves on."""
        self.subject: list[str] = []
        self.spot: Spot | None = None
        self.tail: list[Point] = []
        self.delay = 0.0
        self.fresh = True
        main_id = self.context.store.roster.main_id
        people = [main_id(self.session.participant(seat).player) for seat in self.session.people]
        if not set(people) <= set(self.learnt.people):
            self.learnt = Learnt(tuple(dict.fromkeys([*self.learnt.people, *people])))

    @property
    def learnt(self) -> Learnt:
        return self.context.store.get(f"{LEARNT}/{self.tile}", Learnt())

    @learnt.setter
    def learnt(self, learnt: Learnt) -> None:
        self.context.store.put(f"{LEARNT}/{self.tile}", learnt)

    def changed(self) -> None:
        self.given, self.fresh = "", True

    def tapped(self, tap: Tapped) -> None:
        self.given = ""

    def command(self, command: list[Any], message: Do) -> bool:
        if command[0] != "explain":
            return False
        self.learnt = Learnt(self.learnt.people, stopped=not command[1])
        self.changed()
        return True

    def _lessons(self) -> list[Lesson]:
        match = self.session.match
        lessons = lessons_of(match.entry, match.game)
        if changes := self.display.house.changes():
            words = _("House rules in this game: {rules}.", rules="; ".join(changes))
            lessons.insert(1, Lesson("house rules", (words,)))
        return lessons

    def _due(self, at: Moment[Any]) -> Lesson | None:
        session, match, told = self.session, self.session.match, self.learnt.told
        shuffling = match.actor == CHANCE and not match.dice_due
        heeded = session.waits_for_tap or not (session.people or shuffling)
        if at.over or session.changing_hands or not (heeded or OPENING in told):
            return None
        since = self.display.since
        choosing = heeded and (at.actor or 0) >= 0 and session.unconfirmed is None
        now = Now(
            match.game.view(match.state, None),
            () if since is None else match.events_since(since, None),
            choosing,
            match.legal() if choosing and not match.game.has_secrets else (),
        )
        return next((it for it in self._lessons() if it.key not in told and it.cue(now)), None)

    @property
    def lesson(self) -> Lesson | None:
        return (
            next((it for it in self._lessons() if it.key == self.given), None)
            if self.given
            else None
        )

    def draw(self, scene: Scene, at: Moment[Any]) -> None:
        if self.fresh and not self.learnt.stopped and (due := self._due(at)):
            self.learnt = replace(self.learnt, told=(*self.learnt.told, due.key))
            self.given, self.subject = due.key, subject(scene, due.near)
            self.delay = scene.clock / self.context.pace if self.context.pace else 0
        self.fresh = False
        if self.session.asked:
            self.given = ""
        self.display.lesson = self.words()
        if not (lesson := self.lesson) or not self.display.size:
            return
        letters = sum(len(it) if isinstance(it, str) else GIST_LETTERS for it in lesson.words)
        pixel = scene.box.width / self.display.size[0]
        width = min(WIDEST * self._zoom, self.display.size[0] - 12)
        lines = ceil(letters * LETTER * self._zoom / (width - BUTTON - PADDING))
        height = max(BUTTON, lines * LINE * self._zoom + PADDING)
        thing = extent(scene, self.subject)
        self.spot = find_spot(scene, thing, width * pixel, height * pixel, BUTTON * pixel)
        self.tail = tail(self.spot, thing, BUTTON * pixel) if thing else []
        scene.linger = max(scene.linger, letters * LETTER_MS)

    @property
    def _zoom(self) -> float:
        """A tablet is read from further away."""
        return 1.2 if min(self.display.size or (0,)) >= TABLET else 1

    def words(self) -> list[Child]:
        """The words of the lesson on show."""
        parts = self.lesson.words if self.lesson else ()
        said: list[Child] = []
        for part in parts:
            words = unbroken(part) if isinstance(part, str) else page(self.tile, f"gist-{part}")
            said += [el("b", words) if part == AIM and len(parts) > 1 else words, " "]
        return said

    def over(self, at: Moment[Any]) -> Node | None:
        """Taps go through the note. Its button is left out where it could catch the game's taps."""
        note = self._note(self.spot) if self.given and self.spot else None
        return el("div.lessons", note, aria_live="polite", key="lessons")

    def _note(self, spot: Spot) -> Node:
        box, whole = spot.box, self.display.scene.box
        edge = ("top", box.y) if spot.hangs else ("bottom", whole.bottom - box.bottom)
        stop = el(
            "button",
            icon("close"),
            _("Enough"),
            aria_label=_("Enough: stop explaining this game"),
            onClick=do("explain", False),
            data_testid="enough",
        )
        pointer = el(
            "svg",
            el("polygon", points=" ".join(f"{x:.0f},{y:.0f}" for x, y in self.tail)),
            viewBox=f"0 0 {whole.width} {whole.height}",
            aria_hidden="true",
        )
        note = el(
            "div.lesson" if spot.hangs else "div.lesson.stands",
            el("p", *self.display.lesson),
            stop if spot.button and self.session.people else None,
            style={
                "left": f"{box.x / whole.width:.2%}",
                "width": f"{box.width / whole.width:.2%}",
                edge[0]: f"{edge[1] / whole.height:.2%}",
                "font-size": f"{self._zoom}rem",
            },
            data_testid="lesson",
        )
        late = {"animation-delay": f"{self.delay:.0f}ms"}
        return el("div.pointed", pointer, note, style=late, key=self.given)

    def menu(self, at: Moment[Any]) -> Node | None:
        on, line = not self.learnt.stopped, _("Each rule once, when it first comes up.")
        return switch(_("Explain as we play"), line, do("explain", not on), on=on)
