"""The app's clock at the table: a game's timer, and bots that buzz in human time."""

from dataclasses import replace

from truhla.app.records import Watch
from truhla.app.sitting import Sitting
from truhla.app.visit import Visit
from truhla.bots.bot import Effort, Reaction
from truhla.scenes.scene import Scene

PAUSE_MS = 500
"""Before anything that nobody tapped for, so that a child can follow."""
ANSWER_MS = 6000
"""How long bots wait for a person who has buzzed."""

_SECOND = 1000
_REACTION_NODES = 2000


class Clock:
    def __init__(self, visit: Visit, sitting: Sitting) -> None:
        self._visit, self._sitting = visit, sitting
        self.buzzed: int | None = None
        """When a person began the answer that they are still making."""

    @property
    def watch(self) -> Watch:
        """The stored watch, or a new one if the game has moved on to another timer."""
        timer, stored = self._sitting.timer, self._sitting.kept.watch
        if timer is None:
            return Watch()
        return stored if stored.name == timer.name else Watch(timer.name, paused=timer.waits)

    @property
    def seconds(self) -> int:
        timer = self._sitting.timer
        return min(self.watch.elapsed(self._visit.now) // _SECOND, timer.seconds) if timer else 0

    def pause(self) -> None:
        """Stop it for the players, or let it run on."""
        self._set(replace(self.watch, paused=not self.watch.paused))

    def stop(self) -> None:
        self._set(self.watch.stopped(self._visit.now))

    def run(self, scene: Scene) -> float | None:
        """Run once the scene's motion is over. Says in how many milliseconds to look again."""
        now, pace, coming = self._visit.now, self._visit.pace, self._coming()
        if coming is None or self.watch.paused:
            self.stop()
            return None
        watch = self.watch.started(now + (round(scene.clock / pace) if pace else 0))
        self._set(watch)
        if self._need_not_wait(coming, scene):
            return (scene.clock + PAUSE_MS) / pace if pace else 0
        elapsed = watch.elapsed(now)
        then = min(coming.seconds * _SECOND, elapsed - elapsed % _SECOND + _SECOND)
        return max(0, then - elapsed) + max(0, watch.since - now)

    def due(self, scene: Scene) -> str | None:
        """A bot's call or the timer's end, if its time has come."""
        coming, watch = self._coming(), self.watch
        if coming is None or not watch.since:
            return None
        late = watch.elapsed(self._visit.now) >= coming.seconds * _SECOND
        return coming.action if late or self._need_not_wait(coming, scene) else None

    def _coming(self) -> Reaction | None:
        """The first thing that time alone will bring."""
        sitting, match, timer = self._sitting, self._sitting.match, self._sitting.timer
        if timer is None:
            return None
        coming = [Reaction(timer.seconds, timer.expiry)]
        answering = self.buzzed is not None and self._visit.now - self.buzzed < ANSWER_MS
        if sitting.buzzing and not answering:
            bot, legal = match.entry.bot(match.game), match.legal()
            for seat in set(range(match.players)) - set(sitting.people):
                # Seeded by the timer, so that neither a reload nor another's call changes its mind.
                effort = Effort(sitting.sitter(seat).level, nodes=_REACTION_NODES)
                effort.random.seed(f"{match.seed} {timer.name} {seat}")
                reaction = bot.react(match.view(seat), effort)
                if reaction and reaction.action in legal:
                    coming.append(reaction)
        return min(coming)

    def _need_not_wait(self, coming: Reaction, scene: Scene) -> bool:
        """Whether buzzers are open that no person can press, with no bot to be waited for."""
        timer = self._sitting.timer
        if not (timer and self._sitting.buzzing):
            return False
        idle = all(target.aside for target in scene.targets.values())
        return idle and (self._visit.instant or coming.action == timer.expiry)

    def _set(self, watch: Watch) -> None:
        sitting = self._sitting
        if watch != sitting.kept.watch:
            sitting.kept = replace(sitting.kept, watch=watch)
            self._visit.cupboard.keep(sitting.record(self._visit.now))
