"""Work that a screen does after it has appeared, in slices, so that taps get in between."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Generator, Iterator
from contextlib import suppress
from time import perf_counter
from typing import Any, TypeAlias

from truhla.app.cupboard import FINISHED, PLAYING
from truhla.app.elements import Node
from truhla.app.fields import Unreadable
from truhla.app.players import enrol
from truhla.app.records import KeptGame
from truhla.app.tally import OUTCOME, TALLY, Outcome, Tally
from truhla.app.visit import Screen, Visit

Ask: TypeAlias = tuple[str, str]
"""What is wanted of the records that begin with a prefix: `texts`, `keys` or `count`."""
Chore: TypeAlias = Generator[Ask, Any, None]

BREATH: Ask = ("count", "-")
"""Asks for nothing, and so only lets the page be heard."""
BATCH = 100
SLICE_SECONDS = 0.04


class Counting(Screen):
    """A screen that shows the tally at once, and then adds any finished games that it lacks."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.uncounted = 0
        self.news = False
        """Set by a chore that has something to show."""
        self._quiet = False
        self._asked: Ask | None = None
        self._chores: Chore | None = None

    @abstractmethod
    def draw(self) -> Node:
        """The screen's tree."""

    def chores(self) -> Chore:
        cupboard = self.visit.cupboard
        for game in cupboard.games(PLAYING):
            enrol(cupboard, game.sitters, unhide=False)
        counts = {(yield "count", f"{FINISHED}/"), (yield "count", f"{OUTCOME}/")}
        if counts != {self.tally.counted}:
            yield from self._catch_up()

    @property
    def tally(self) -> Tally:
        return self.visit.cupboard.get(TALLY, Tally())

    def _catch_up(self) -> Chore:
        finished = _ids((yield "keys", f"{FINISHED}/"))
        known = set(_ids((yield "keys", f"{OUTCOME}/"))) & set(finished)
        if len(known) != self.tally.counted:
            yield from self._add_up(known, finished)
        missing = set(finished) - known
        for prefix in _batches(missing, finished):
            self.uncounted, self.news = len(missing), True
            texts = yield "texts", f"{FINISHED}/{prefix}"
            wanted = {it for it in missing if it.startswith(prefix)}
            yield from self._replay({it: texts.get(f"{FINISHED}/{it}", "") for it in wanted})
            missing -= wanted
        self.uncounted, self.news = 0, True

    def _add_up(self, known: set[str], finished: list[str]) -> Chore:
        """Make the tally anew from the outcomes. One that cannot be read is no longer known."""
        tally, left = Tally(), set(known)
        for prefix in _batches(left, finished):
            texts = yield "texts", f"{OUTCOME}/{prefix}"
            outcomes = []
            for game in {it for it in left if it.startswith(prefix)}:
                left.remove(game)
                try:
                    outcomes.append(Outcome.loads(texts.get(f"{OUTCOME}/{game}", "")))
                except Unreadable:
                    known.remove(game)
            tally = tally.with_games(outcomes)
        self.visit.cupboard.put(TALLY, tally)

    def _replay(self, texts: dict[str, str]) -> Chore:
        from truhla.app.outcomes import count, replayed

        outcomes, pause = [], perf_counter() + SLICE_SECONDS
        for game_id, text in sorted(texts.items()):
            outcome = Outcome(game_id)
            with suppress(Unreadable):
                if (game := KeptGame.loads(text)).id == game_id:
                    outcome = replayed(game)
                    enrol(self.visit.cupboard, game.sitters, unhide=False)
            outcomes.append(outcome)
            if perf_counter() > pause:
                yield BREATH
                pause = perf_counter() + SLICE_SECONDS
        count(self.visit.cupboard, outcomes)

    def received(self, prefix: str, records: dict[str, str]) -> None:
        self._answered(("texts", prefix), records)

    def indexed(self, prefix: str, found: list[str] | int) -> None:
        self._answered(("count" if isinstance(found, int) else "keys", prefix), found)

    def _answered(self, ask: Ask, found: object) -> None:
        if ask == self._asked:
            self._go_on(found)
        self._quiet, self.news = not self.news, False

    def _go_on(self, found: object) -> None:
        self._chores = self._chores or self.chores()
        try:
            what, prefix = self._asked = self._chores.send(found)
        except StopIteration:
            self._asked = None
            return
        if what == "texts":
            self.visit.read(prefix)
        else:
            self.visit.index(prefix, count=what == "count")

    def render(self) -> Node | None:
        if self._chores is None:
            self._go_on(None)
        quiet, self._quiet = self._quiet, False
        return None if quiet else self.draw()


def _ids(keys: list[str]) -> list[str]:
    return sorted(key.partition("/")[2] for key in keys)


def _batches(wanted: set[str], ids: list[str]) -> Iterator[str]:
    """Prefixes of at most a batch of the sorted ids each, while any is still wanted."""
    for first in sorted(wanted):
        if first in wanted:
            for length in range(len(first) + 1):
                prefix = first[:length]
                if bisect_left(ids, prefix + "\uffff") - bisect_left(ids, prefix) <= BATCH:
                    break
            yield prefix
