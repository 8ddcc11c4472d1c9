"""The app's clock at the table: a game's timer, and bots that buzz in human time."""

from dataclasses import replace
from math import inf

from truhla.app.records import Watch
from truhla.app.sitting import Sitting
from truhla.bots.bot import Effort, Reaction

_SECOND = 1000
_REACTION_NODES = 2000


def watch_of(sitting: Sitting) -> Watch:
    """The stored watch, or a new one if the game has moved on to another timer."""
    name = timer.name if (timer := sitting.timer) else ""
    return sitting.kept.watch if sitting.kept.watch.name == name else Watch(name)


def set_watch(sitting: Sitting, watch: Watch) -> bool:
    """Returns whether that is a change, which is to be stored."""
    changed = watch != sitting.kept.watch
    sitting.kept = replace(sitting.kept, watch=watch)
    return changed


def next_by_clock(sitting: Sitting, *, bots_wait: bool) -> Reaction | None:
    """The first thing that time alone will bring: a bot's call, or else the timer's end."""
    timer, match = sitting.timer, sitting.match
    if timer is None:
        return None
    coming = [Reaction(timer.seconds, timer.expiry)]
    if sitting.buzzing and not bots_wait:
        bot, legal = match.entry.bot(match.game), match.legal()
        for seat in set(range(match.players)) - set(sitting.people):
            # Seeded by the timer, so that neither a reload nor another's call changes its mind.
            effort = Effort(sitting.sitter(seat).level, nodes=_REACTION_NODES)
            effort.random.seed(f"{match.seed} {timer.name} {seat}")
            reaction = bot.react(match.view(seat), effort)
            if reaction and reaction.action in legal:
                coming.append(reaction)
    return min(coming)


def is_due(watch: Watch, reaction: Reaction, now: float) -> bool:
    return bool(watch.since) and watch.elapsed(now) >= reaction.seconds * _SECOND


def until_alarm(watch: Watch, reaction: Reaction, now: int) -> float:
    """Milliseconds to the reaction, or to the next whole second if that comes first."""
    elapsed = watch.elapsed(now)
    then = min(reaction.seconds * _SECOND, elapsed - elapsed % _SECOND + _SECOND)
    return max(0, then - elapsed) + max(0, watch.since - now)


FOREVER = inf
"""As the time now, it makes whatever comes next due."""
