"""What the two children's races share: runners that never block each other, and are held up."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from truhla.core.events import Event, Tell
from truhla.core.tuples import replaced


class Runner(NamedTuple):
    """A horse or a pawn."""

    seat: int
    field: int
    waits: bool = False
    """Whether it stays until no other is behind it."""
    misses: int = 0
    """Throws that it has still to miss."""


Runners = tuple[Runner, ...]


@dataclass(frozen=True, slots=True)
class Ran(Event):
    runner: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Sent(Event):
    """The field that a runner landed on has sent it on, or back."""

    runner: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    """A runner has landed on the field that lets the others by."""

    runner: int
    waits: bool


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    runner: int
    waits: bool


def run(
    runners: Runners, number: int, die: int, finish: int, jumps: Mapping[int, int], tell: Tell
) -> Runner:
    """The runner after its move, and after any jump from the field that it reached."""
    runner = runners[number]
    end = min(runner.field + die, finish)
    tell(Ran(runner.seat, number, runner.field, end))
    if end in jumps:
        tell(Sent(runner.seat, number, end, jumps[end]))
    return runner._replace(field=jumps.get(end, end))


def anyone_behind(runners: Runners, field: int) -> bool:
    return any(runner.field < field for runner in runners)


def next_up(runners: Runners, number: int, tell: Tell) -> tuple[Runners, int]:
    """Who throws after that runner. The hindmost never waits, so someone always does."""
    while True:
        number = (number + 1) % len(runners)
        runner = runners[number]
        if runner.misses:
            runners = replaced(runners, number, runner._replace(misses=runner.misses - 1))
        elif not (runner.waits and anyone_behind(runners, runner.field)):
            return replaced(runners, number, runner._replace(waits=False)), number
        tell(Skipped(runner.seat, number, runner.waits))
