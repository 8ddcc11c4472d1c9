"""A progress bar on standard error. It is silent unless that is a terminal."""

import shutil
import sys
from time import monotonic

_BAR = 30
_REDRAW_SECONDS = 0.1


class Progress:
    def __init__(self, whole: int) -> None:
        self.whole, self.began = whole, monotonic()
        self.drawn, self.width = self.began, 0

    def show(self, done: int) -> None:
        now = monotonic()
        if done and now - self.drawn < _REDRAW_SECONDS:
            return
        self.drawn, bar = now, "#" * (_BAR * done // self.whole)
        line = f"[{bar:.<{_BAR}}] {done}/{self.whole}"
        if done:
            minutes, seconds = divmod(round((now - self.began) * (self.whole / done - 1)), 60)
            line += f", {minutes}:{seconds:02} left"
        self._write(line[: shutil.get_terminal_size().columns - 1])

    def clear(self) -> None:
        self._write("")

    def _write(self, line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:<{self.width}}", end="\r", file=sys.stderr, flush=True)
            self.width = len(line)
