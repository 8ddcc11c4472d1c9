"""A measured figure, its 95% interval, and its target."""

from collections.abc import Mapping
from typing import NamedTuple

from truhla.cli.arena.intervals import Estimate, share


def exactly(value: float) -> Estimate:
    return Estimate(value, value, value)


def share_of(results: Mapping[str, int]) -> Estimate:
    """Of the points, from the numbers of games "won", "drawn" and "lost"."""
    return share(results.get("won", 0) + results.get("drawn", 0) / 2, sum(results.values()))


def tally(results: Mapping[str, int]) -> str:
    return ", ".join(f"{results.get(it, 0)} {it}" for it in ("won", "drawn", "lost"))


class Figure(NamedTuple):
    what: str
    estimate: Estimate
    at_least: float | None = None
    at_most: float | None = None
    form: str = "{:.1%}"
    """How its numbers are written, such as "{:.0f} ms"."""
    note: str = ""
    """The sample and the method, in a few words."""
    failed: bool = False
    """Whether it falls short in a way that no target expresses. The note says how."""

    @property
    def met(self) -> bool:
        value = self.estimate.value
        too_low = self.at_least is not None and value < self.at_least
        too_high = self.at_most is not None and value > self.at_most
        return not (too_low or too_high or self.failed)

    def __str__(self) -> str:
        value, low, high = map(self.form.format, self.estimate)
        parts = [f"{self.what:<44} {value:>8}", f"({low} to {high})" if low != high else ""]
        for words, target in (("at least", self.at_least), ("at most", self.at_most)):
            if target is not None:
                parts.append(f"target {words} {self.form.format(target)}")
        parts += [self.note, "" if self.met else "MISSED"]
        return "  ".join(filter(None, parts))
