"""One hint, from the thinking until its last tap."""

from __future__ import annotations

from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING, Any

from truhla.app.ui.slices import think_a_slice
from truhla.bots.bot import Thinking
from truhla.coach import marks
from truhla.coach.guide import Guide
from truhla.scenes.taps import Hold
from truhla.text import Texts

if TYPE_CHECKING:
    from truhla.app.play.table import TableScreen
    from truhla.coach.adviser import Adviser
    from truhla.scenes.moment import Moment
    from truhla.scenes.scene import Scene

_ = Texts(__name__)


class Hinting:
    def __init__(self, screen: TableScreen, adviser: Adviser[Any, Any]) -> None:
        self._screen, self._adviser = screen, adviser
        self._seat = screen.session.awaited
        self.guide: Guide | None = None
        self._thinking: Thinking[None] | None = None

    @property
    def busy(self) -> bool:
        return self._thinking is not None

    def tick(self) -> bool:
        screen = self._screen
        if self._thinking is None:
            return False
        if think_a_slice(self._thinking):
            self._thinking = None
            # The targets stay as they are, so a finger that is already down still counts.
            screen.only_time_passed = not any(aid.busy for aid in screen.aids)
        else:
            screen.context.effects |= {"unchanged": True, "again": True}
        return True

    def goes_on(self, since: int) -> bool:
        """Whether the hint was followed, and was only a part of the player's move."""
        match = self._screen.session.match
        followed = self.guide is not None and match.history[since:] == self.guide.actions
        return followed and match.actor == self._seat and not match.game.has_secrets

    def draw(self, scene: Scene, at: Moment[Any]) -> None:
        taps = self.guide.taps(scene.box, at.draft) if self.guide else None
        if self.guide is None or taps is None:
            if self._thinking is None:
                self._thinking, self._screen.only_time_passed = self._think(scene, at), False
            if not at.note:
                words = self.guide.hints[0].reason if self.guide else _("Let me think…")
                marks.draw_reason(scene, words, turned=at.turned, when=self._peek(scene))
            return
        reason = self.guide.hints[-1 if len(taps) == 1 else 0].reason
        said = _("Hint: {advice}", advice=". ".join(filter(None, (marks.spoken(taps), reason))))
        peek = self._peek(scene)
        if taps:
            marks.mark(scene, taps, peek)
        if peek:
            held = scene.targets[peek]
            tells = held.does.tells if isinstance(held.does, Hold) else ""
            scene.targets[peek] = replace(held, does=Hold(f"{tells}. {said}"))
            said = _("The hint is secret: it shows while you peek")
            marks.draw_reason(scene, said, turned=at.turned)
        if not at.note:
            marks.draw_reason(scene, reason, turned=at.turned, when=peek)
        scene.status = ". ".join(filter(None, (at.note, said)))

    def _peek(self, scene: Scene) -> str | None:
        """Where others watch the screen, advice that rests on a secret is peeked at with it."""
        held = (it.id for it in scene.targets.values() if isinstance(it.does, Hold))
        return next(held, None) if len(self._screen.session.people) > 1 else None

    def _think(self, scene: Scene, at: Moment[Any]) -> Thinking[None]:
        if self.guide:
            yield from self.guide.look(scene.box, at)
            return
        session, guides = self._screen.session, []
        match, expiry = session.match, session.timer and session.timer.expiry
        for seat in session.people if session.buzzing else [self._seat]:
            view, history = match.view(seat), match.history
            hint = yield from self._adviser.hint(view, self._adviser.effort(history))
            guides.append(Guide(session.table, self._adviser, view, history, hint))
        # Anybody may buzz, so the hint is for whoever is the fewest taps from a call.
        calling = [it for it in guides if it.actions != (expiry,)] or guides[:1]
        for guide in calling:
            yield from guide.look(scene.box, at)
        self.guide = min(calling, key=lambda it: len(it.taps(scene.box, at.draft) or ()) or inf)
