"""Finds the taps that play a hint, by drawing the table as a player would see it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import zip_longest
from typing import Any, NamedTuple

from truhla.bots.bot import Thinking
from truhla.coach.adviser import Adviser, Hint
from truhla.core.game import View
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.scene import Scene
from truhla.scenes.table import Table
from truhla.scenes.taps import THROW, Draft, PickUp, Play, Target

MOST_DRAFTS = 400


class Tap(NamedTuple):
    """One of the taps that play a hint, with the scene in which it is made."""

    draft: tuple[str, ...]
    """The half-made choice that is on the table before the tap."""
    target: Target
    scene: Scene

    @property
    def piece(self) -> Target | None:
        """What must be picked up first."""
        return self.scene.targets.get(self.target.when or "")

    @property
    def plays(self) -> tuple[str, ...]:
        does = self.target.does
        return tuple(it for it in does.actions if it != THROW) if isinstance(does, Play) else ()


class Guide:
    """Advice for one moment. Where one tap plays several actions, it holds a hint for each."""

    def __init__(
        self,
        table: Table[Any, Any],
        adviser: Adviser[Any, Any],
        view: View[Any],
        history: Sequence[str],
        hint: Hint,
    ) -> None:
        self._history = history
        self._table, self._adviser, self._view = table, adviser, view
        self.hints = [hint]
        self._taps: list[Tap] = []
        self._searched: tuple[Box, tuple[str, ...]] | None = None

    @property
    def actions(self) -> tuple[str, ...]:
        return tuple(hint.action for hint in self.hints)

    def taps(self, room: Box, draft: tuple[str, ...]) -> list[Tap] | None:
        """The taps still to make from this draft, or None if `look` has yet to find them."""
        for nth, tap in enumerate(self._taps):
            if (tap.scene.box, tap.draft) == (room, draft):
                return self._taps[nth:]
        return [] if self._searched == (room, draft) else None

    def look(self, room: Box, at: Moment[Any]) -> Thinking[None]:
        """Find the taps from the moment's draft on."""
        scenes: dict[tuple[str, ...], Scene] = {}

        def drawn(draft: tuple[str, ...]) -> Scene:
            if draft not in scenes:
                scenes[draft] = Scene(room.width, room.height)
                self._table.draw(
                    scenes[draft], replace(at, draft=draft, before=at.state, events=())
                )
            return scenes[draft]

        taps = yield from _search(drawn, at.draft, self.actions)
        while taps and len(taps[-1].plays) > len(self.hints):
            view = self._view
            for action in self.actions:
                state, events = self._adviser.consequences(view, action)
                view = View(view.seat, state, (*view.events, *events))
            effort = self._adviser.effort((*self._history, *self.actions))
            self.hints.append((yield from self._adviser.hint(view, effort)))
            taps = yield from _search(drawn, at.draft, self.actions)
        self._taps, self._searched = taps, (room, at.draft)


def _search(
    drawn: Callable[[tuple[str, ...]], Scene], draft: tuple[str, ...], actions: tuple[str, ...]
) -> Thinking[list[Tap]]:
    """Find the taps that play the actions.

    Drafts that offer something like them are tried first.
    """
    ways: dict[tuple[str, ...], list[Tap]] = {draft: []}
    waiting: list[tuple[int, tuple[str, ...]]] = []
    reached = [draft]
    while True:
        for parts in reached:
            yield
            plays = [it for it in _offered(parts, drawn(parts)) if it.plays]
            if ends := [it for it in plays if it.plays[: len(actions)] == actions]:
                return [*ways[parts], min(ends, key=lambda it: (len(it.plays), bool(it.piece)))]
            unlike = min((_unlike(it.plays, actions) for it in plays), default=0)
            heappush(waiting, (3 * unlike + len(ways[parts]), parts))
        if not waiting or len(ways) > MOST_DRAFTS:
            return []
        _cost, parts = heappop(waiting)
        reached = []
        for tap in _offered(parts, drawn(parts)):
            if isinstance(does := tap.target.does, Draft) and does.parts not in ways:
                ways[does.parts] = [*ways[parts], tap]
                reached.append(does.parts)


def _offered(draft: tuple[str, ...], scene: Scene) -> Iterator[Tap]:
    """The targets that take a tap, at once or after picking a piece up. None needs dragging."""
    for target in scene.targets.values():
        tap = Tap(draft, target, scene)
        if tap.piece is None or isinstance(tap.piece.does, PickUp):
            yield tap


def _unlike(plays: Sequence[str], actions: Sequence[str]) -> int:
    """In how many words two series of actions differ."""
    differ = 0
    for one, other in zip_longest(plays, actions, fillvalue=""):
        words = Counter(one.split())
        words.subtract(other.split())
        differ += sum(map(abs, words.values()))
    return differ
