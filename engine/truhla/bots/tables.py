"""Tables that are filled, or read from a file, only as far as a search asks for them."""

import lzma
from collections.abc import Callable, Sequence
from functools import lru_cache
from io import BytesIO
from struct import unpack_from
from typing import TypeVar
from zipfile import ZipFile

from truhla.core.resources import read_resource

T = TypeVar("T")

BLOCK_BITS = 18
"""A file is a zip of blocks of so many bits' length, and one unpacks in a few milliseconds."""
_MOST_KEPT = 30_000


class Memo(dict[int, T]):
    """A function of a number that remembers its latest results, and is called by indexing."""

    __slots__ = ("_function",)

    def __init__(self, function: Callable[[int], T]) -> None:
        self._function = function

    def __missing__(self, key: int) -> T:
        if len(self) >= _MOST_KEPT:
            self.clear()
        found = self[key] = self._function(key)
        return found


class Table:
    """A long row of bytes in a package's file, as build/generate/_tables.py writes it."""

    def __init__(self, package: str, name: str) -> None:
        archive = ZipFile(BytesIO(read_resource(package, name)))
        self._blocks = Memo(lambda block: lzma.decompress(archive.read(str(block))))

    def byte(self, index: int) -> int:
        return self._blocks[index >> BLOCK_BITS][index & (1 << BLOCK_BITS) - 1]

    def weights(self, start: int, count: int) -> tuple[int, ...]:
        """Some entries of a table whose entries are signed numbers of two bytes."""
        first, last = 2 * start >> BLOCK_BITS, 2 * (start + count) - 1 >> BLOCK_BITS
        data = b"".join(self._blocks[it] for it in range(first, last + 1))
        return unpack_from(f"<{count}h", data, 2 * start - (first << BLOCK_BITS))


@lru_cache(maxsize=2)
def table(package: str, name: str) -> Table:
    return Table(package, f"{name}.bin")


def pattern(pieces: int, places: Sequence[int]) -> int:
    """Which of those places a side holds, as a number in base three with the first place lowest.

    The mover's number plus twice the other's tells all that stands there.
    """
    return sum(3**nth for nth, place in enumerate(places) if pieces & place)


def patterns(windows: Sequence[Sequence[int]]) -> Callable[[int], int]:
    """A function that gives a side's `pattern` in every window at once, in two bytes each."""
    places = sorted({place for window in windows for place in window})
    units = {it: lanes([pattern(it, window) for window in windows]) for it in places}
    part = Memo(lambda pieces: sum(unit for place, unit in units.items() if pieces & place))
    third = len(places) // 3
    low, middle, high = sum(places[:third]), sum(places[third:-third]), sum(places[-third:])
    return lambda pieces: part[pieces & low] + part[pieces & middle] + part[pieces & high]


def lanes(numbers: Sequence[int]) -> int:
    """The numbers side by side in one, in two bytes each, so that one addition adds them all."""
    return sum(number << 16 * nth for nth, number in enumerate(numbers))
