"""A small neural network that judges modern backgammon. `build/generate/backgammon.py` trains it.

Its weights are whole numbers, and a row of them is packed side by side into one long integer.
Adding two rows is then a single addition, which is what makes plain Python fast enough.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from itertools import compress, islice
from math import tanh
from operator import getitem, mul
from struct import Struct
from typing import NamedTuple

from truhla.bots.bot import Thinking
from truhla.core.resources import read_resource
from truhla.games.backgammon.bots.features import SIZES, Features, extra_inputs
from truhla.games.backgammon.rules.backgammon import BACKGAMMON, GAMMON, stake_times
from truhla.games.backgammon.rules.board import BAR, HOME, MEN, OFF, Position, Side, pips, rearmost

WEIGHTS = "backgammon.weights"
"""Layer by layer, a row for each input and then the bias, as little-endian 32-bit integers."""
BITS = 16
UNIT = 1 << BITS
"""The stored weight that means 1."""
PLACES = BAR + 1
UNITS = tuple((men == 1, men >= 2, men >= 3, max(0, men - 3) / 2) for men in range(MEN + 1))
"""The inputs of a place, by the number of men there."""
LAYERS = (2 * PLACES * len(UNITS[0]) + len(SIZES), 256, 64, 32, 5)

_HALVES = tuple(tuple(int(2 * unit) for unit in units) for units in UNITS)
"""The first layer counts in halves, to stay whole."""
_CERTAINTY = 2 * UNIT**2
"""The sum that means 1, in each layer after the first."""
_DISTANCES = range(1, BAR + 1)
_ANY, _LONE, _CLOSED = (
    bytes.maketrans(bytes(range(MEN + 1)), digits.ljust(MEN + 1, digits[-1:]))
    for digits in (b"01", b"010", b"001")
)


class Chances(NamedTuple):
    """A side's chances. A gammon counts as a win too, and a backgammon as a gammon."""

    win: float
    gammon: float = 0
    backgammon: float = 0
    lost_gammon: float = 0
    lost_backgammon: float = 0

    def turned(self) -> "Chances":
        """The same chances from the other side's point of view."""
        win, gammon, backgammon, lost_gammon, lost_backgammon = self
        return Chances(1 - win, lost_gammon, lost_backgammon, gammon, backgammon)


class Layer:
    def __init__(self, width: int, lane: str) -> None:
        """`lane` is the `struct` code of a number that holds any of the layer's sums."""
        self.rows: list[int] = []
        self.bias = 0
        self._stored, self._lanes = Struct(f"<{width}i"), Struct(f"<{width}{lane}")
        lowest = -1 << 8 * self._lanes.size // width - 1
        self._sign_bits = int.from_bytes(self._lanes.pack(*[lowest] * width), "little")

    def read(self, stored: BytesIO) -> int:
        """The next row of the file, packed."""
        weights = self._stored.unpack(stored.read(self._stored.size))
        lanes = int.from_bytes(self._lanes.pack(*weights), "little")
        return (lanes ^ self._sign_bits) - self._sign_bits

    def sums(self, packed: int) -> tuple[int, ...]:
        lanes = (packed + self.bias + self._sign_bits) ^ self._sign_bits
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little"))

    def weigh(self, signals: Sequence[int]) -> tuple[int, ...]:
        """The sums, from those of the layer before. Only the positive ones count."""
        firing = [it > 0 for it in signals]
        return self.sums(sum(map(mul, compress(signals, firing), compress(self.rows, firing))))


class Network:
    def __init__(self) -> None:
        self._layers: list[Layer] = []
        self._places: list[list[int]] = []
        """The first layer's rows added up, by place and by the number of men there."""

    def load(self) -> Thinking[None]:
        """Read the weights, unless that is done. It may safely be interrupted."""
        if self._layers:
            return
        stored = BytesIO(read_resource(__package__, WEIGHTS))
        layers = [Layer(LAYERS[1], "i"), *(Layer(width, "q") for width in LAYERS[2:])]
        for depth, layer in enumerate(layers):
            for _ in range(LAYERS[depth]):
                layer.rows.append(layer.read(stored))
                yield
            layer.bias = 2 * (UNIT if depth else 1) * layer.read(stored)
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
            times = stake_times(theirs)
            return Chances(1, times >= GAMMON, times == BACKGAMMON)
        first, second, *others = self._layers
        rear, other_rear = rearmost(mine), rearmost(theirs)
        told = extra_inputs(
            _features(mine, theirs, rear, other_rear), _features(theirs, mine, other_rear, rear)
        )
        counted: Iterable[int] = map(getitem, self._places, mine[:PLACES] + theirs[:PLACES])
        sums = second.weigh(first.sums(sum(counted) + sum(map(mul, told, first.rows))))
        for layer in others:
            sums = layer.weigh([it >> BITS for it in sums])
        win, *more = [(1 + tanh(it / _CERTAINTY / 2)) / 2 for it in sums]
        contact = rear + other_rear > BAR
        gammon = 0 if theirs[OFF] else min(win, more[0])
        lost_gammon = 0 if mine[OFF] else min(1 - win, more[2])
        return Chances(
            win,
            gammon,
            min(gammon, more[1]) if contact or other_rear >= BAR - HOME else 0,
            lost_gammon,
            min(lost_gammon, more[3]) if contact or rear >= BAR - HOME else 0,
        )


@cache
def network() -> Network:
    """The one network that all bots share."""
    return Network()


def _features(men: Side, foes: Side, rear: int, foes_rear: int) -> Features:
    return Features(
        men=int(men[BAR:OFF:-1].translate(_ANY), 2) << 1,
        blots=int(foes[1:BAR].translate(_LONE), 2) << 1,
        closed=int(foes[1:BAR].translate(_CLOSED), 2) << 1,
        waiting=men[BAR],
        rear=rear,
        pips=pips(men),
        behind=sum(map(mul, men[PLACES - foes_rear : PLACES], _DISTANCES)),
        off=men[OFF],
    )
