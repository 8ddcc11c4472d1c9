"""A small neural network that judges modern backgammon. `build/generate/backgammon.py` trains it.

Its weights are whole numbers, and a row of them is packed side by side into one long integer.
Adding two rows is then a single addition, which is what makes plain Python fast enough.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import compress, islice
from math import tanh
from operator import getitem, mul
from struct import Struct
from typing import NamedTuple

from truhla.bots.bot import Thinking
from truhla.core.resources import read_resource
from truhla.games.backgammon.bots.features import SIZES, Features, extra_inputs
from truhla.games.backgammon.rules.board import BAR, MEN, OFF, Position, Side, pips, rearmost

WEIGHTS = "backgammon.weights"
"""Layer by layer, a row for each input and then the bias, as little-endian 32-bit integers."""
UNIT = 1 << 16
"""The stored weight that means 1."""
PLACES = BAR + 1
UNITS = tuple((men == 1, men >= 2, men >= 3, max(0, men - 3) / 2) for men in range(MEN + 1))
"""The inputs of a place, by the number of men there."""
LAYERS = (2 * PLACES * len(UNITS[0]) + len(SIZES), 128, 32, 3)

_HALVES = tuple(tuple(int(2 * unit) for unit in units) for units in UNITS)
"""The first layer counts in halves, to stay whole."""
_CERTAINTY = 2 * UNIT ** (len(LAYERS) - 1)
"""The sum of the last layer that means 1."""
_ANY, _LONE, _CLOSED = (
    bytes.maketrans(bytes(range(MEN + 1)), digits.ljust(MEN + 1, digits[-1:]))
    for digits in (b"01", b"010", b"001")
)


class Chances(NamedTuple):
    """A side's chances. A gammon counts as a win too, and a backgammon as a gammon."""

    win: float
    gammon: float
    lost_gammon: float

    def turned(self) -> "Chances":
        """The same chances from the other side's point of view."""
        return Chances(1 - self.win, self.lost_gammon, self.gammon)


class Layer:
    def __init__(self, width: int) -> None:
        self.rows: list[int] = []
        self.bias = 0
        self._stored, self._lanes = Struct(f"<{width}i"), Struct(f"<{width}q")
        self._sign_bits = int.from_bytes(self._lanes.pack(*[-1 << 63] * width), "little")

    def read(self, stored: Iterator[int]) -> int:
        """The next row of the file's bytes, packed."""
        weights = self._stored.unpack(bytes(islice(stored, self._stored.size)))
        lanes = int.from_bytes(self._lanes.pack(*weights), "little")
        return (lanes ^ self._sign_bits) - self._sign_bits

    def sums(self, packed: int) -> tuple[int, ...]:
        lanes = (packed + self.bias + self._sign_bits) ^ self._sign_bits
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self) -> None:
        self._layers: list[Layer] = []
        self._places: list[list[int]] = []
        """The first layer's rows added up, by place and by the number of men there."""

    def load(self) -> Thinking[None]:
        """Read the weights, unless that is done. It may safely be interrupted."""
        if self._layers:
            return
        stored = iter(read_resource(__package__, WEIGHTS))
        layers = [Layer(width) for width in LAYERS[1:]]
        for depth, layer in enumerate(layers):
            for _ in range(LAYERS[depth]):
                layer.rows.append(layer.read(stored))
                yield
            layer.bias = 2 * UNIT**depth * layer.read(stored)
        rows, places = iter(layers[0].rows), []
        for _ in range(2 * PLACES):
            of_place = list(islice(rows, len(UNITS[0])))
            places.append([sum(map(mul, halves, of_place)) for halves in _HALVES])
            yield
        layers[0].rows = [2 * row for row in rows]
        self._layers, self._places = layers, places

    def chances(self, position: Position) -> Chances:
        """The chances of the side that has just moved."""
        mine, theirs = position
        if mine[OFF] == MEN:
            return Chances(1, not theirs[OFF], 0)
        first, *others = self._layers
        told = extra_inputs(_features(mine, theirs), _features(theirs, mine))
        counted: Iterable[int] = map(getitem, self._places, mine[:PLACES] + theirs[:PLACES])
        sums = first.sums(sum(counted) + sum(map(mul, told, first.rows)))
        for layer in others:
            firing = [it > 0 for it in sums]
            sums = layer.sums(sum(map(mul, compress(sums, firing), compress(layer.rows, firing))))
        win, gammon, lost_gammon = ((1 + tanh(it / _CERTAINTY / 2)) / 2 for it in sums)
        return Chances(win, 0 if theirs[OFF] else gammon, 0 if mine[OFF] else lost_gammon)


@cache
def network() -> Network:
    """The one network that all bots share."""
    return Network()


def _features(men: Side, foes: Side) -> Features:
    return Features(
        men=int(men[BAR:OFF:-1].translate(_ANY), 2) << 1,
        blots=int(foes[1:BAR].translate(_LONE), 2) << 1,
        closed=int(foes[1:BAR].translate(_CLOSED), 2) << 1,
        waiting=men[BAR],
        rear=rearmost(men),
        pips=pips(men),
    )
