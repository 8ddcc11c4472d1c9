"""The app's clock at the table: a game's timer, and bots that buzz in human time."""

from dataclasses import replace
from time import monotonic

from truhla.app.session.seated_match import SeatedMatch
from truhla.app.storage.records import Stopwatch
from truhla.app.ui.context import Context
from truhla.bots.bot import Effort, Reaction
from truhla.scenes.scene import Scene

PAUSE_MS = 500
"""Before anything that nobody tapped for, so that a child can follow."""
ANSWER_MS = 6000
"""How long bots wait for a person who has buzzed."""

_SECOND = 1000
_REACTION_NODES = 2000


class Clock:
    """Counts the time that passes while the table is open. It never reads the time of day.

    The stored watch holds only the time spent so far, so a reload carries on from there.
    """

    def __init__(self, context: Context, session: SeatedMatch) -> None:
        self._context, self._session = context, session
        self._buzzed: int | None = None
        self._started: tuple[Stopwatch, int] | None = None
        """The watch that is running, and from when its time is still to be added."""

    @property
    def now(self) -> int:
        """In milliseconds, by a count that setting the device's clock does not move."""
        return round(monotonic() * _SECOND)

    @property
    def buzzed(self) -> int | None:
        """When a person began the answer that they are still making. Setting it notes `now`."""
        return self._buzzed

    @buzzed.setter
    def buzzed(self, began: int | None) -> None:
        self._buzzed = None if began is None else self.now

    @property
    def watch(self) -> Stopwatch:
        """The stored watch, or a new one if the game has moved on to another timer."""
        timer, stored = self._session.timer, self._session.saved.watch
        if timer is None:
            return Stopwatch()
        if stored.name != timer.name:
            return Stopwatch(timer.name, paused=timer.waits)
        return Stopwatch(timer.name, stored.spent, paused=stored.paused)

    @property
    def seconds(self) -> int:
        timer = self._session.timer
        return min(self._spent(self.now) // _SECOND, timer.seconds) if timer else 0

    def pause(self) -> None:
        """Stop it for the players, or let it run on."""
        self.stop()
        self._set(replace(self.watch, paused=not self.watch.paused))

    def stop(self) -> None:
        self._set(replace(self.watch, spent=self._spent(self.now)))
        self._started = None

    def run(self, scene: Scene) -> float | None:
        """Run once the scene's motion is over. Says in how many milliseconds to look again."""
        pace, coming = self._context.pace, self._coming()
        if coming is None or self.watch.paused or self._held:
            self.stop()
            return None
        now, since, watch = self.now, self._since, self.watch
        spent = self._spent(now)
        if since is None:
            since = now + (round(scene.clock / pace) if pace else 0)
        elif spent // _SECOND > watch.spent // _SECOND:
            watch, since = replace(watch, spent=spent), now
        self._set(watch)
        self._started = (watch, since)
        if self._need_not_wait(coming, scene):
            return (scene.clock + PAUSE_MS) / pace if pace else 0
        then = min(coming.seconds * _SECOND, spent - spent % _SECOND + _SECOND)
        return max(0, then - spent) + max(0, since - now)

    def due(self, scene: Scene) -> str | None:
        """A bot's call or the timer's end, if its time has come."""
        coming = self._coming()
        if coming is None or self._since is None:
            return None
        late = self._spent(self.now) >= coming.seconds * _SECOND
        return coming.action if late or self._need_not_wait(coming, scene) else None

    @property
    def _since(self) -> int | None:
        """None while the watch stands."""
        return self._started[1] if self._started and self._started[0] == self.watch else None

    def _spent(self, now: int) -> int:
        since = self._since
        return self.watch.spent + (0 if since is None else max(0, now - since))

    @property
    def _held(self) -> bool:
        """A timer that people start by hand also stands while they put its result in."""
        timer = self._session.timer
        return timer is not None and timer.waits and self.buzzed is not None

    def _coming(self) -> Reaction | None:
        """The first thing that time alone will bring."""
        session, match, timer = self._session, self._session.match, self._session.timer
        if timer is None:
            return None
        coming = [Reaction(timer.seconds, timer.expiry)]
        answering = self.buzzed is not None and self.now - self.buzzed < ANSWER_MS
        if session.buzzing and not answering:
            bot, legal = match.entry.bot(match.game), match.legal()
            for seat in set(range(match.players)) - set(session.people):
                # Seeded by the timer, so that neither a reload nor another's call changes its mind.
                effort = Effort(session.participant(seat).level, nodes=_REACTION_NODES)
                effort.random.seed(f"{match.seed} {timer.name} {seat}")
                reaction = bot.react(match.view(seat), effort)
                if reaction and reaction.action in legal:
                    coming.append(reaction)
        return min(coming)

    def _need_not_wait(self, coming: Reaction, scene: Scene) -> bool:
        """Whether buzzers are open that no person can press, with no bot to be waited for."""
        timer = self._session.timer
        if not (timer and self._session.buzzing):
            return False
        idle = all(target.aside for target in scene.targets.values())
        return idle and (self._context.instant or coming.action == timer.expiry)

    def _set(self, watch: Stopwatch) -> None:
        session = self._session
        if watch != session.saved.watch:
            session.saved = replace(session.saved, watch=watch)
            self._context.store.keep(session.record(self._context.now))
