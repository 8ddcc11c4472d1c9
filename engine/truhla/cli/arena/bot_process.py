"""Runs a bot's file in a process of its own, so that nothing that it does can stop the arena."""

import multiprocessing
import os
import random
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from types import ModuleType
from typing import Any

from truhla.core.refusal import quoted
from truhla.match import Match

SPAWNING = multiprocessing.get_context("spawn")
"""Windows and macOS start processes in this way, so all systems do."""
LOADING_SECONDS = 30.0
LONGEST_REASON = 200
_MODULE = "arena_bot"


class Forfeit(Exception):
    """Why a bot loses the game, such as "raises KeyError: 'hand' (bot.py, line 3)"."""


class BotProcess:
    """The process starts when it is first needed, and again after it has stalled or ended."""

    def __init__(self, file: Path, timeout: float, *, prints: bool) -> None:
        self.file, self.timeout, self.prints = file, timeout, prints
        self._running: tuple[BaseProcess, Connection] | None = None

    def start(self) -> None:
        if not self._running:
            ours, theirs = SPAWNING.Pipe()
            process = SPAWNING.Process(target=_serve, args=(theirs, self.file, self.prints))
            process.start()
            theirs.close()
            self._running = process, ours

    def begin(self, seed: str) -> None:
        """Run the file afresh, so that a game does not depend on those before it."""
        self.start()
        self._ask(seed, max(self.timeout, LOADING_SECONDS))

    def __call__(self, match: Match) -> str:
        legal = match.legal()
        action = self._ask((match.observe(match.actor), legal), self.timeout)
        if action not in legal:
            raise Forfeit(_line(f"plays {quoted(action)}, which is not one of {legal}"))
        return action

    def stop(self) -> None:
        running, self._running = self._running, None
        if running:
            running[0].kill()
            running[0].join()

    def _ask(self, question: object, seconds: float) -> str:
        assert self._running
        process, pipe = self._running
        try:
            pipe.send(question)
            if not pipe.poll(seconds):
                self.stop()
                raise Forfeit(f"gives no answer within {seconds:g} s")
            fine, answer = pipe.recv()
        except (EOFError, OSError):
            process.join(1)
            self.stop()
            raise Forfeit(f"ends its process, with the code {process.exitcode}") from None
        if not fine:
            raise Forfeit(_line(answer))
        return str(answer)


def _line(reason: str) -> str:
    """One short line, with nothing in it that a terminal would obey."""
    words = "".join(it if it.isprintable() else " " for it in reason[: LONGEST_REASON + 1])
    return words if len(words) <= LONGEST_REASON else words[:LONGEST_REASON] + "..."


def _serve(pipe: Connection, file: Path, prints: bool) -> None:
    """The bot's process. A text is a new game's seed, and a pair is a view and its actions."""
    threading.Thread(target=_end_with_parent, daemon=True).start()
    output = os.dup(2) if prints else os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(output, stream)
    sys.stdout = sys.stderr = os.fdopen(output, "w", 1, "utf-8", "backslashreplace")
    sys.path.insert(0, str(file.parent))
    module = ModuleType(_MODULE)
    with suppress(EOFError, OSError):
        while True:
            question = pipe.recv()
            try:
                if isinstance(question, str):
                    module, answer = _loaded(file, question), ""
                else:
                    answer = _action(module.choose(*question))
            except BaseException as error:  # noqa: BLE001 - sys.exit() must lose a game too
                pipe.send((False, _reason(error, file)))
            else:
                pipe.send((True, answer))


def _loaded(file: Path, seed: str) -> ModuleType:
    random.seed(seed)
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = str(file)
    exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    if not callable(getattr(module, "choose", None)):
        raise Forfeit("has no function choose(view, legal)")
    return module


def _action(answer: Any) -> str:
    if not isinstance(answer, str):
        raise Forfeit(f"returns {answer!r:.60}, which is not an action's text")
    return str.__str__(answer)


def _reason(error: BaseException, file: Path) -> str:
    if isinstance(error, Forfeit):
        return str(error)
    own = [it for it in traceback.extract_tb(error.__traceback__) if it.filename == str(file)]
    place = f" ({file.name}, line {own[-1].lineno})" if own else ""
    if isinstance(error, SystemExit):
        return f"exits{place}"
    words = f"{type(error).__name__}: {error!s:.120}".removesuffix(": ")
    return f"raises {words}{place}"


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
