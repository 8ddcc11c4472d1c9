"""Shares the games out among processes, and ends them all when the arena stops."""

import os
import signal
import threading
import traceback
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait

from truhla.cli.arena.bot_process import SPAWNING, BotProcess
from truhla.cli.arena.contest import Contest, Played, play
from truhla.cli.errors import CommandError

MOST_JOBS = 60
"""Windows cannot wait for more at once."""
_POLL_SECONDS = 0.2
"""On Windows, Ctrl+C does not cut a wait short."""


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


@contextmanager
def starting_processes() -> Iterator[None]:
    """Those started within leave Ctrl+C to this one, and go through sets in one order."""
    hashing = os.environ.get("PYTHONHASHSEED")
    os.environ["PYTHONHASHSEED"] = hashing or "0"
    interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, interrupt)
        if hashing is None:
            del os.environ["PYTHONHASHSEED"]


def play_all(contest: Contest, games: int, jobs: int) -> Generator[Played, None, None]:
    """Each game as it ends. Closing the generator ends the processes."""
    numbers = iter(range(1, games + 1))
    watched, lifeline = SPAWNING.Pipe(duplex=False)
    workers = {}
    try:
        with starting_processes():
            for _ in range(min(jobs, games, MOST_JOBS)):
                ours, theirs = SPAWNING.Pipe()
                worker = SPAWNING.Process(target=_work, args=(contest, theirs, watched))
                worker.start()
                workers[ours] = worker
                theirs.close()
                ours.send(next(numbers))
        busy = list(workers)
        while busy:
            ready = wait(busy, _POLL_SECONDS)
            for pipe in [it for it in busy if it in ready]:
                played = _received(pipe)
                if number := next(numbers, None):
                    pipe.send(number)
                else:
                    busy.remove(pipe)
                yield played
    finally:
        lifeline.close()
        for each in workers.values():
            each.join()


def _received(pipe: Connection) -> Played:
    try:
        answer = pipe.recv()
    except (EOFError, OSError):
        raise CommandError("one of the arena's processes has been ended from outside") from None
    if not isinstance(answer, Played):
        raise CommandError(answer)
    return answer


def _work(contest: Contest, pipe: Connection, lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    processes = contest.processes()
    watch = threading.Thread(target=_end_with, args=(lifeline, list(processes.values())))
    watch.start()
    with suppress(EOFError, OSError):
        while number := pipe.recv():
            try:
                pipe.send(play(contest, number, processes))
            except Exception:  # noqa: BLE001 - an added game's rules may raise anything
                fault = traceback.format_exc()
                pipe.send(f"game {number} has failed in the rules or in a level's bot:\n{fault}")
    watch.join()


def _end_with(lifeline: Connection, processes: list[BotProcess]) -> None:
    """The lifeline closes when the arena is done, is interrupted or dies."""
    try:
        with suppress(EOFError, OSError):
            lifeline.recv()
        for process in processes:
            process.stop()
    finally:
        os._exit(0)
